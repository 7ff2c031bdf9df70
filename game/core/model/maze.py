"""A maze: everything that the rules depend on, and nothing else."""

import hashlib
import math
from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from typing import Any, NamedTuple, NoReturn, TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.core.i18n import phrase, tr
from game.core.model.errors import MazeError
from game.core.model.foes import FOE_KINDS, MAX_FOES, Foe, FoeKind, Paces
from game.core.model.terrain import Terrain
from game.core.model.tiles import KIND_OF, Kind, Point, is_shut, manhattan, reading_order

Walls: TypeAlias = NDArray[np.bool_]
Patrol: TypeAlias = tuple[Point, ...]  # a sentry's route

MAX_GEMS = 8
MAX_PELLETS = 2
MAX_DASHES = 3
MAX_PERIOD = 240
SENTRY_TICKS = 4

_BAD_START = (
    phrase("the start at {place} is off the grid of {width}x{height} tiles"),
    phrase("the start at {place} is on a wall"),
)
_BAD_EXIT = (
    phrase("the exit at {place} is off the grid of {width}x{height} tiles"),
    phrase("the exit at {place} is on a wall"),
)


class _ReadOnlyDict(dict[Point, str]):
    """A dict that cannot be changed. Unlike `MappingProxyType`, it can be pickled and sent to another process."""

    def _refuse(self, *_: Any, **__: Any) -> NoReturn:
        raise TypeError("this mapping is read-only; dict(it) makes a copy that can be changed")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (dict(self),)


class Route(NamedTuple):
    """A way to win: its time, and its commands."""

    ticks: int
    moves: str


@dataclass(frozen=True, eq=False)
class Maze:
    """The walls, ends, things and foes of one level. Making one that breaks a rule raises `MazeError`.

    Walls are an array, since there may be millions; the few things on the floor are a dict of glyphs. The ends are
    kept apart from the things, so that any floor tile can be made one.
    """

    walls: Walls
    start: Point
    exits: tuple[Point, ...]
    things: Mapping[Point, str] = field(default_factory=dict)
    dashes: int = 0
    sentries: tuple[Patrol, ...] = ()
    paces: Paces = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.walls.flags.writeable = False
        object.__setattr__(self, "things", _ReadOnlyDict(self.things))
        self._check_ends()
        self._check_things()
        self._check_sentries()
        self._check_foes()

    def __reduce__(self) -> tuple[type["Maze"], tuple[object, ...]]:
        """Copy or pickle only the fields. The cached foes would be copied too, and lose their kinds' identity."""
        return Maze, tuple(getattr(self, each.name) for each in fields(self))

    @cached_property
    def width(self) -> int:
        return int(self.walls.shape[1])

    @cached_property
    def height(self) -> int:
        return int(self.walls.shape[0])

    def contains(self, point: Point) -> bool:
        return 0 <= point[0] < self.width and 0 <= point[1] < self.height

    def is_wall(self, point: Point) -> bool:
        x, y = point
        return not (0 <= x < self.width and 0 <= y < self.height) or self.walls.item(y, x)

    def places(self, kind: Kind) -> list[Point]:
        """Return the tiles that hold things of a kind, in reading order."""
        found = (point for point, glyph in self.things.items() if KIND_OF[glyph] is kind)
        return sorted(found, key=reading_order)

    @cached_property
    def exit_set(self) -> frozenset[Point]:
        return frozenset(self.exits)

    @cached_property
    def gem_bits(self) -> dict[Point, int]:
        """Each gem's bit in `State.gems`."""
        return {point: 1 << index for index, point in enumerate(self.places(Kind.GEM))}

    @cached_property
    def pellet_bits(self) -> dict[Point, int]:
        """Each pellet's bit in `FoeState.pellets`."""
        return {point: 1 << index for index, point in enumerate(self.places(Kind.PELLET))}

    @cached_property
    def all_gems(self) -> int:
        return (1 << len(self.gem_bits)) - 1

    def goals(self, gems: int) -> tuple[Point, ...]:
        """Return the gems that a runner holding these still needs or, with none left, the exits; in reading order."""
        return self._goals_by_gems[gems]

    @cached_property
    def _goals_by_gems(self) -> list[tuple[Point, ...]]:
        left = ([tile for tile, bit in self.gem_bits.items() if not gems & bit] for gems in range(self.all_gems))
        return [tuple(goals) for goals in (*left, sorted(self.exits, key=reading_order))]

    @cached_property
    def twins(self) -> dict[Point, Point]:
        """Where each portal leads."""
        portals = self.places(Kind.PORTAL)
        return {a: b for a in portals for b in portals if a != b and self.things[a] == self.things[b]}

    @cached_property
    def foes(self) -> tuple[Foe, ...]:
        """The foes, kind by kind, and within a kind in reading order."""
        kinds = FOE_KINDS.values()
        return tuple(Foe(kind, tile, kind.pace_in(self.paces)) for kind in kinds for tile in self.places(kind.tile))

    def foes_due(self, tick: int) -> list[tuple[int, FoeKind]]:
        """Return the index and the kind of each foe whose pace divides this tick."""
        return self._foes_by_phase[tick % len(self._foes_by_phase)]

    @cached_property
    def _foes_by_phase(self) -> list[list[tuple[int, FoeKind]]]:
        phases = range(math.lcm(*(foe.pace for foe in self.foes)))
        return [[(index, foe.kind) for index, foe in enumerate(self.foes) if tick % foe.pace == 0] for tick in phases]

    def terrain(self, flipped: bool) -> Terrain:
        """Return where foes can walk, given whether the gates have been flipped."""
        return self._terrains[flipped]

    @cached_property
    def _terrains(self) -> list[Terrain]:
        doors, gates = self.places(Kind.DOOR), self.places(Kind.GATE)
        shut = ([gate for gate in gates if is_shut(self.things[gate], flipped)] for flipped in (False, True))
        return [Terrain(self.walls, doors + blocked) for blocked in shut]

    @cached_property
    def period(self) -> int:
        """The ticks after which every sentry is back where it began; 1 if none moves."""
        return period_of(self.sentries)

    @cached_property
    def patrolled(self) -> frozenset[Point]:
        return frozenset(point for patrol in self.sentries for point in patrol)

    def sentries_at(self, tick: int) -> list[Point]:
        return self._sentries_by_phase[tick % self.period]

    @cached_property
    def _sentries_by_phase(self) -> list[list[Point]]:
        return [[patrol[tick // SENTRY_TICKS % len(patrol)] for patrol in self.sentries] for tick in range(self.period)]

    @property
    def is_plain(self) -> bool:
        """Whether there are only walls and floor, so that the runner's tile is the whole state."""
        return not (self.things or self.dashes or self.sentries)

    @cached_property
    def has_cells(self) -> bool:
        """Whether a post stands between each four cells, and each cell is floor or, outside a shape, walled in."""
        if not (self.width % 2 and self.height % 2 and min(self.width, self.height) >= 3):
            return False
        walls = self.walls
        walled_in = walls[:-1:2, 1::2] & walls[2::2, 1::2] & walls[1::2, :-1:2] & walls[1::2, 2::2]
        return bool(walls[::2, ::2].all() and not (walls[1::2, 1::2] & ~walled_in).any())

    def is_cell(self, tile: Point) -> bool:
        """Return whether a tile is a cell, and not a gap between two. In a maze without cells, every tile is one."""
        return not self.has_cells or bool(tile[0] % 2 and tile[1] % 2)

    @cached_property
    def fingerprint(self) -> str:
        """A hash of the content. Records are stored under it, so it must never change for a given maze."""
        rest = (
            [self.width, self.height, *self.start, self.dashes],
            sorted([*point] for point in self.exits),
            sorted([*point, ord(glyph)] for point, glyph in self.things.items()),
            sorted([[*point] for point in patrol] for patrol in self.sentries),
            *(foe.pace for foe in self.foes),
        )
        return hashlib.sha256(np.packbits(self.walls).tobytes() + str(rest).encode()).hexdigest()[:32]

    def with_ends(self, start: Point | None = None, goal: Point | None = None) -> "Maze":
        """Return the same maze with another start, or another single exit, or both."""
        if start is None and goal is None:
            return self
        return replace(self, start=start or self.start, exits=(goal,) if goal else self.exits)

    def without(self, *kinds: Kind) -> "Maze":
        """Return the same maze with floor in place of every thing of these kinds."""
        return replace(self, things={tile: glyph for tile, glyph in self.things.items() if KIND_OF[glyph] not in kinds})

    def without_foes(self) -> "Maze":
        return self.without(*(kind.tile for kind in FOE_KINDS.values()))

    def without_sentries(self) -> "Maze":
        return replace(self, sentries=())

    def _check_ends(self) -> None:
        if not self.exits:
            raise MazeError(tr("there is no exit"))
        for point, (off_the_grid, on_a_wall) in [(self.start, _BAD_START), *((goal, _BAD_EXIT) for goal in self.exits)]:
            if not self.contains(point):
                raise MazeError(tr(off_the_grid, place=point, width=self.width, height=self.height))
            if self.is_wall(point):
                raise MazeError(tr(on_a_wall, place=point))

    def _check_things(self) -> None:
        if not 0 <= self.dashes <= MAX_DASHES:
            raise MazeError(tr("dashes must be from 0 to {most}, not {value}", most=MAX_DASHES, value=self.dashes))
        gems = self.places(Kind.GEM)
        if len(gems) > MAX_GEMS:
            message = phrase("the gem at {place} is one too many: a level holds at most {most}")
            raise MazeError(tr(message, place=gems[MAX_GEMS], most=MAX_GEMS))
        if len(pellets := self.places(Kind.PELLET)) > MAX_PELLETS:
            message = phrase("the pellet at {place} is one too many: a level holds at most {most}")
            raise MazeError(tr(message, place=pellets[MAX_PELLETS], most=MAX_PELLETS))
        portals = self.places(Kind.PORTAL)
        for digit in Kind.PORTAL.value:
            pair = [point for point in portals if self.things[point] == digit]
            if len(pair) == 1:
                raise MazeError(tr("portal {digit} at {place} has no twin", digit=digit, place=pair[0]))
            if len(pair) > 2:
                message = phrase("portal {digit} at {place} is a third: portals come in pairs")
                raise MazeError(tr(message, digit=digit, place=pair[2]))

    def _check_foes(self) -> None:
        if len(starts := sorted((foe.start for foe in self.foes), key=reading_order)) > MAX_FOES:
            message = phrase("the foe at {place} is one too many: a level holds at most {most}")
            raise MazeError(tr(message, place=starts[MAX_FOES], most=MAX_FOES))
        for kind in FOE_KINDS.values():
            if (pace := kind.pace_in(self.paces)) not in kind.paces:
                message = phrase("{key} must be from {least} to {most}, not {value}")
                raise MazeError(tr(message, key=kind.pace_key, least=kind.paces[0], most=kind.paces[-1], value=pace))

    def _check_sentries(self) -> None:
        for number, patrol in enumerate(self.sentries, 1):
            if not patrol:
                raise MazeError(tr("sentry {number} has an empty route", number=number))
            for before, point in zip(patrol[-1:] + patrol, patrol, strict=False):
                if self.is_wall(point) or point in self.things:
                    raise MazeError(tr("sentry {number} leaves bare floor at {place}", number=number, place=point))
                if manhattan(before, point) > 1:
                    message = phrase("sentry {number} jumps from {before} to {place}")
                    raise MazeError(tr(message, number=number, before=before, place=point))
        if self.period > MAX_PERIOD:
            message = phrase("the sentries repeat after {period} ticks; the limit is {most}")
            raise MazeError(tr(message, period=self.period, most=MAX_PERIOD))


def period_of(sentries: tuple[Patrol, ...]) -> int:
    """Return the ticks after which these sentries are all back where they began; 1 if none moves."""
    laps = math.lcm(*map(shortest_lap, sentries))
    return 1 if laps == 1 else laps * SENTRY_TICKS


def shortest_lap(patrol: Patrol) -> int:
    """Return the steps after which a route repeats. It may list the same lap several times."""
    laps = (lap for lap in range(1, len(patrol) + 1) if len(patrol) % lap == 0)
    return next(lap for lap in laps if patrol == patrol[lap:] + patrol[:lap])
