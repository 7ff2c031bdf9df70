"""Checks a level for its designer: its par, whether it is fair, which mechanics matter, or why it has no route."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial
from typing import NamedTuple

from game.core.i18n import phrase, tr
from game.core.model.errors import TooHardError
from game.core.model.foes import FOE_KINDS
from game.core.model.maze import Maze
from game.core.model.tiles import Kind
from game.core.search.astar import Answer
from game.core.search.solver import QUICK_TILES, Solver

_UNKNOWN = Answer(None, 0, proven=False)


class Mechanic(NamedTuple):
    """A kind of thing that a level may use, and a function that takes it out of a maze."""

    title: str
    remove: Callable[[Maze], Maze]


def _tiles(title: str, *kinds: Kind) -> Mechanic:
    return Mechanic(title, lambda maze: maze.without(*kinds))


# By the names that `mazedash check` prints. A tile that is removed becomes floor.
MECHANICS = {
    "gems": _tiles(phrase("Gems"), Kind.GEM),
    "keys": _tiles(phrase("Keys"), Kind.KEY, Kind.DOOR),
    "mud": _tiles(Kind.MUD.title, Kind.MUD),
    "one-ways": _tiles(phrase("One-ways"), Kind.ONE_WAY),
    "portals": _tiles(phrase("Portals"), Kind.PORTAL),
    "chargers": _tiles(phrase("Chargers"), Kind.CHARGER),
    "ice": _tiles(Kind.ICE.title, Kind.ICE),
    "gates": _tiles(phrase("Gates"), Kind.GATE, Kind.SWITCH),
    "pellets": _tiles(phrase("Pellets"), Kind.PELLET),
    "dashes": Mechanic(phrase("Dashes"), partial(replace, dashes=0)),
    "sentries": Mechanic(phrase("Sentries"), Maze.without_sentries),
    **{kind.name: _tiles(kind.tile.title, kind.tile) for kind in FOE_KINDS.values()},
}


class Findings(NamedTuple):
    """The result of a check. Whatever a search could not prove within its budget is marked so, and never guessed."""

    par: int | None  # None if there is no route, or if par is not proven
    is_par_proven: bool
    careful: int | None  # the careful player's best time; None if it cannot win, or if that time is not proven
    fair: bool | None  # whether the careful player wins; None if that is not proven
    unused: tuple[str, ...]  # the mechanics without which neither time changes
    undecided: tuple[str, ...]  # those that are proven neither used nor unused


def check(maze: Maze) -> Findings:
    """Return every finding on a maze."""
    times = BestTimes(Solver(maze))
    used = dict(times.mechanics_used())
    unused, undecided = (tuple(name for name in used if used[name] is answer) for answer in (False, None))
    return Findings(_ticks(times.best), times.best.proven, _ticks(times.careful), times.fair, unused, undecided)


def why_unwinnable(maze: Maze) -> str:
    """Return one sentence on what stops a maze that is known to have no route."""

    def can_win(variant: Maze) -> bool:
        return Solver(variant).solve().route is not None

    if maze.foes:
        alone = maze.without_foes()
        return tr("No way to escape the foes") if can_win(alone) else why_unwinnable(alone)
    unguarded = maze.without_sentries()
    if maze.sentries and can_win(unguarded):
        for patrol in maze.sentries:
            if not can_win(replace(maze, sentries=(patrol,))):
                return tr("No way past the sentry at {place}", place=patrol[0])
        return tr("No way past the sentries")
    others = {tile: glyph for tile, glyph in maze.things.items() if tile not in maze.gem_bits}
    unlocked = {tile: glyph for tile, glyph in others.items() if glyph not in Kind.DOOR.value}
    goals = {tr("No way to the gem at {place}", place=tile): (tile,) for tile in maze.gem_bits} | {
        tr("No way to the exit"): maze.exits
    }
    for no_way, tiles in goals.items():
        if not can_win(replace(unguarded, things=others, exits=tiles)):
            locked_out = can_win(replace(unguarded, things=unlocked, exits=tiles))
            return tr("{no_way}: a door's key is missing or out of reach", no_way=no_way) if locked_out else no_way
    return tr("No one route takes in every gem and then an exit")


def lacks_switch(maze: Maze) -> bool:
    """Return whether a maze has a gate, and no switch to flip it."""
    return bool(maze.places(Kind.GATE)) and not maze.places(Kind.SWITCH)


class BestTimes:
    """The best runs of a perfect and of a careful player on one maze. Each is searched for when it is first needed."""

    def __init__(self, solver: Solver) -> None:
        self._solver, self._maze = solver, solver.maze

    @cached_property
    def best(self) -> Answer:
        with suppress(TooHardError):
            return self._solver.best_found()
        return _UNKNOWN

    @cached_property
    def careful(self) -> Answer:
        if self.best.proven and not self.best.route:
            return self.best
        if self._maze.is_plain and self._maze.walls.size > QUICK_TILES:
            return _UNKNOWN  # no finding needs it, and the tables would take far longer than par did
        with suppress(TooHardError):
            return self._solver.careful()
        return _UNKNOWN

    @cached_property
    def fair(self) -> bool | None:
        """Whether the careful player wins, or None if that is not proven."""
        if self._maze.is_plain and self.best.route:
            return True  # pausing costs only time here, and the maze may be too large for the careful search
        with suppress(TooHardError):
            if self.best.route and self._solver.careful(enough=0).route:  # far sooner than the best is proven
                return True
        return True if self.careful.route else False if self.careful.proven else None

    def mechanics_used(self) -> Iterator[tuple[str, bool | None]]:
        """Yield each mechanic that the maze has, and whether removing it changes a time; None if that is not proven."""
        for name, mechanic in MECHANICS.items():
            if (bare := mechanic.remove(self._maze)).fingerprint != self._maze.fingerprint:
                yield name, self._differs_from(BestTimes(Solver(bare)))

    def _differs_from(self, other: "BestTimes") -> bool | None:
        if not (self.best.proven or self.careful.proven):
            return None
        if par_differs := _differ(self.best, other.best):
            return True
        careful_differs = _differ(self.careful, other.careful)
        return careful_differs or (None if None in (par_differs, careful_differs) else False)


def _ticks(answer: Answer) -> int | None:
    return answer.route.ticks if answer.route and answer.proven else None


def _differ(a: Answer, b: Answer) -> bool | None:
    """Return whether two searches' best times differ, or None if their answers leave that open."""
    if a.proven and b.proven:
        return _ticks(a) != _ticks(b)
    exact, bound = (a, b) if a.proven else (b, a)
    # An unproven route is still a real one, so the true best is no slower.
    if exact.proven and bound.route and (not exact.route or bound.route.ticks < exact.route.ticks):
        return True
    return None
