"""The mazes of a Hunt. People compare scores by seed, so what a seed gives must never change."""

from bisect import bisect_right
from contextlib import suppress
from dataclasses import replace
from itertools import count
from typing import Any, NamedTuple

from game.core.generate.place.hunter_spawn import has_an_easy_win
from game.core.generate.recipe import Recipe
from game.core.generate.rng import Rng
from game.core.i18n import phrase
from game.core.level import ROUND_NAME, Level, build
from game.core.model.errors import MazeError, stop_if_cancelled
from game.core.model.foes import FOE_KINDS, GUARD, HUNTER, MINOTAUR, WRAITH, FoeKind
from game.core.model.maze import Maze
from game.core.model.rules import TICKS_PER_SECOND, WAIT
from game.core.run.closeness import CLOSE, is_within
from game.core.run.run import Run
from game.core.search.careful_graph import CarefulGraph
from game.core.search.heuristic import Heuristic

# Rounds count from 0. Each pack is the glyphs of one round's foes; the threes repeat.
_ONES = ("H", "H", "G", "W", "M")
_PAIRS = ("HW", "GW", "HG", "MW", "MG", "HM")
_THREES = ("HGW", "MGW", "HMW", "HMG")
FIRST_PAIR, FIRST_THREE = len(_ONES), len(_ONES) + len(_PAIRS)
FIRST_TWIST = 7
QUICKER_AT = (8, 14, 17, 21)
_PACES = {  # at first, and from each of those rounds; any quicker, and a fair maze takes seconds to find
    HUNTER: (8, 7, 6, 5, 4),
    MINOTAUR: (5, 4, 4, 3, 2),
    GUARD: (8, 7, 6, 5, 4),
    WRAITH: (8, 8, 7, 6, 5),
}
ONE_PELLET_AT, TWO_DASHES_AT = 19, 24
TRIES_BEFORE_EASING = 2
THREAT_TICKS = 4 * TICKS_PER_SECOND
FIRST_PELLET_STEPS = 12  # from the start, at most
LATE_START, FIRST_LATE_START = TICKS_PER_SECOND // 2, 3 * TICKS_PER_SECOND
_ROUNDS_A_WORLD = 3
_WORLDS = (6, 1, 7, 8, 9, 2, 3, 4, 5, 10)
_SHAPES = ("diamond", "heart", "cross", "ring", "circle", "ghost")

_LESSONS = {
    0: phrase("Take every gem, then the exit. Hold {dash} and tap a direction to jump a wall."),
    1: phrase("Take a power pellet. For five seconds foes flee, and you can knock them out."),
    2: phrase("The guard goes to the gem that you want next. Draw it off, then go round."),
    3: phrase("The wraith is slow, but walls do not stop it. Do not dawdle."),
    4: phrase("The minotaur is fast and stupid. Trap it behind a wall."),
    FIRST_PAIR: phrase("Two at once! Take a pellet: each further knockout scores double."),
    FIRST_THREE: phrase("Three at once! Save a pellet until they are all near."),
    ONE_PELLET_AT: phrase("There is only one pellet now."),
    TWO_DASHES_AT: phrase("You have one dash fewer now."),
    **dict.fromkeys(QUICKER_AT, phrase("The foes are quicker now.")),
}


class Twist(NamedTuple):
    """A change to a round's recipe, with the words that announce it."""

    keys: dict[str, Any]  # of the recipe
    news: str = ""  # a phrase, for the first round that has it


# A shape has narrow necks. With more gems or fewer dashes a fair one is rare, and takes seconds to find.
_SHAPED = Twist({"width": 15, "height": 9, "loops": 0.5, "gems": 3, "dashes": 3})
# Those with no news fall on the rounds that have a lesson already.
_TWISTS = (
    Twist({"portals": 1}, phrase("New: portals. No foe can follow you through one.")),
    _SHAPED,
    Twist({"mud": 4}, phrase("New: mud. It slows you, but not your foes.")),
    Twist({"chargers": 1}, phrase("New: a charger. It gives back all your dashes.")),
    Twist({}),
    Twist({"one_ways": 3}, phrase("New: one-ways. Your foes ignore them.")),
    Twist({"width": 13, "height": 8, "ice": 1}, phrase("New: ice. You slide until something stops you.")),
    _SHAPED,
    Twist({"keys": 1}, phrase("New: a key and its door. Of your foes, only a wraith can pass a door.")),
    Twist({"gates": 1}, phrase("New: a switch flips the gates. A shut gate stops every foe but a wraith.")),
)


def hunt_level(seed: int, round: int) -> Level:
    """Return the first of this round's candidate mazes that is complete and fair."""
    rng = Rng(f"hunt {round}", seed)
    for failures in count():
        stop_if_cancelled()
        easing = failures // TRIES_BEFORE_EASING if round else 0  # an opening fails for other reasons
        with suppress(MazeError):
            level = build(_recipe(round, rng, easing), ROUND_NAME.format(number=round + 1))
            if not level.notes and (is_fair if round else makes_a_good_opening)(level.maze):
                break
    world = _WORLDS[round // _ROUNDS_A_WORLD % len(_WORLDS)]
    return replace(level, world=world, lesson=_lesson(round))


def _pack(round: int) -> list[FoeKind]:
    """Return a round's foes."""
    glyphs = (_ONES + _PAIRS)[round] if round < FIRST_THREE else _THREES[(round - FIRST_THREE) % len(_THREES)]
    return [FOE_KINDS[glyph] for glyph in glyphs]


def is_fair(maze: Maze, delay: int = LATE_START) -> bool:
    """Return whether a careful player provably wins, even after standing for `delay` ticks."""
    late = Run(maze, WAIT * delay).state
    return not late.ending and has_an_easy_win(CarefulGraph(maze, Heuristic.of(maze, keep=True)), late)


def makes_a_good_opening(maze: Maze) -> bool:
    """Return whether the hunter is soon close and a pellet is at hand, and a slow starter can win with no dash."""
    return (
        is_within(maze, Run(maze, WAIT * THREAT_TICKS).state, CLOSE)
        and any(maze.terrain(False).is_within(maze.start, pellet, FIRST_PELLET_STEPS) for pellet in maze.pellet_bits)
        and is_fair(replace(maze, dashes=0), FIRST_LATE_START)
    )


def _lesson(round: int) -> str:
    return _LESSONS.get(round, _twist(round).news if round < FIRST_TWIST + len(_TWISTS) else "")


def _twist(round: int) -> Twist:
    return Twist({}) if round < FIRST_TWIST else _TWISTS[(round - FIRST_TWIST) % len(_TWISTS)]


def _recipe(round: int, rng: Rng, easing: int) -> Recipe:
    """Return a candidate. Each step of `easing` slows the foes and opens more walls, so a fair one comes soon."""
    twist, pack, speed = _twist(round), _pack(round), max(0, bisect_right(QUICKER_AT, round) - easing)
    foes: dict[str, Any] = {kind.name: 1 for kind in pack} | {kind.pace_key: _PACES[kind][speed] for kind in pack}
    plain = Recipe(
        algorithm="kruskal",
        width=min(13, 9 + round // 3),
        height=min(7, 5 + round // 5),
        seed=rng.below(2**32),
        loops=0.35,
        ends="farthest",
        gems=min(5, 3 + round // 8),
        dashes=3 if round < TWO_DASHES_AT else 2,
        pellets=2 if 0 < round < ONE_PELLET_AT else 1,
        shape=rng.pick(_SHAPES) if twist is _SHAPED else "",
        **foes,
    )
    twisted = replace(plain, **twist.keys)
    return replace(twisted, loops=min(60, int(100 * twisted.loops + 0.5) + 10 * easing) / 100)
