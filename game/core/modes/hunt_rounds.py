"""The mazes of a Hunt. People compare scores by seed, so what a seed gives must never change."""

from bisect import bisect_right
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from game.core.generate.place.hunter_spawn import has_an_easy_win
from game.core.generate.recipe import Recipe
from game.core.generate.rng import Rng
from game.core.i18n import phrase
from game.core.level import ROUND_NAME, Level, build
from game.core.model.errors import MazeError, stop_if_cancelled
from game.core.model.maze import Maze
from game.core.model.rules import TICKS_PER_SECOND, WAIT
from game.core.run.closeness import CLOSE, is_within
from game.core.run.run import Run
from game.core.search.heuristic import Heuristic

FIRST_PACE = 7
QUICKER_AT = (2, 7, 14, 23)  # the rounds from which the hunter takes a tick less for a step
TWO_DASHES_AT = 18  # with one dash, or a hunter any quicker, a fair maze is too rare to be found in time
THREAT_TICKS = 3 * TICKS_PER_SECOND  # with the countdown, under five seconds
LATE_START = TICKS_PER_SECOND // 2
_PLAIN_ROUNDS, _ROUNDS_A_WORLD = 3, 3
_WORLDS = (6, 1, 7, 8, 9, 2, 3, 4, 5, 10)
_SHAPES = ("diamond", "heart", "cross", "ring", "circle", "ghost")


class Twist(NamedTuple):
    keys: dict[str, Any]  # of the recipe
    news: str = ""  # a phrase, for the first round that has it


# A shape has narrow necks. With more gems or fewer dashes a fair one is rare, and takes seconds to find.
_SHAPED = Twist({"width": 15, "height": 9, "loops": 0.5, "gems": 3, "dashes": 3})
_TWISTS = (
    Twist({"portals": 1}, phrase("New: portals. The hunter cannot follow you through one.")),
    _SHAPED,
    Twist({"mud": 4}, phrase("New: mud. It slows you, but not the hunter.")),
    Twist({"chargers": 1}, phrase("New: a charger. It gives back all your dashes.")),
    Twist({"one_ways": 3}, phrase("New: one-ways. The hunter ignores them.")),
    _SHAPED,
    Twist({"width": 13, "height": 8, "ice": 1}, phrase("New: ice. You slide until something stops you.")),
    Twist({"keys": 1}, phrase("New: a key and its door. The hunter cannot pass a door.")),
    Twist({"gates": 1}, phrase("New: a switch flips the gates. A shut gate stops the hunter.")),
)


def hunt_level(seed: int, round: int) -> Level:
    """Return the first of this round's candidate mazes that is complete and fair. Rounds count from 0."""
    rng = Rng(f"hunt {round}", seed)
    while True:
        stop_if_cancelled()
        with suppress(MazeError):
            level = build(_recipe(round, rng), ROUND_NAME.format(number=round + 1))
            if not level.notes and (is_fair if round else makes_a_good_opening)(level.maze):
                break
    world = _WORLDS[round // _ROUNDS_A_WORLD % len(_WORLDS)]
    return replace(level, world=world, lesson=_lesson(round))


def pace_of(round: int) -> int:
    return FIRST_PACE - bisect_right(QUICKER_AT, round)


def is_fair(maze: Maze) -> bool:
    """Return whether a careful player provably wins, even after a late start."""
    late = Run(maze, WAIT * LATE_START).state
    return not late.ending and has_an_easy_win(maze, Heuristic(maze), late)


def makes_a_good_opening(maze: Maze) -> bool:
    """Return whether the hunter is soon close, yet the maze is fair to a player who never dashes."""
    return is_within(maze, Run(maze, WAIT * THREAT_TICKS).state, CLOSE) and is_fair(replace(maze, dashes=0))


def _lesson(round: int) -> str:
    if round < QUICKER_AT[0]:  # the first round may be over before it is read
        return phrase("Take every gem, then the exit. Hold {dash} and tap a direction to jump a wall.")
    if round < _PLAIN_ROUNDS + len(_TWISTS) and (news := _twist(round).news):
        return news
    if round == TWO_DASHES_AT:
        return phrase("You have one dash fewer now.")
    return phrase("The hunter is quicker now.") if round in QUICKER_AT else ""


def _twist(round: int) -> Twist:
    return Twist({}) if round < _PLAIN_ROUNDS else _TWISTS[(round - _PLAIN_ROUNDS) % len(_TWISTS)]


def _recipe(round: int, rng: Rng) -> Recipe:
    twist = _twist(round)
    plain = Recipe(
        algorithm="kruskal",
        width=min(13, 9 + round // 2),
        height=min(7, 5 + (round + 2) // 4),
        seed=rng.below(2**32),
        loops=0.4,
        ends="farthest",
        gems=min(5, 3 + (round + 3) // 5),
        dashes=3 if round < TWO_DASHES_AT else 2,
        hunter=1,
        hunter_pace=pace_of(round),
        shape=rng.pick(_SHAPES) if twist is _SHAPED else "",
    )
    return replace(plain, **twist.keys)
