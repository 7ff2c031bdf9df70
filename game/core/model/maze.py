"""A maze: everything that the rules depend on, and nothing else."""

import hashlib
import math
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.core.model.errors import MazeError
from game.core.model.tiles import KIND_OF, Kind, Point, manhattan
from game.core.words import phrase, tr

Walls: TypeAlias = NDArray[np.bool_]
Patrol: TypeAlias = tuple[Point, ...]

MAX_GEMS = 8
MAX_DASHES = 3
MAX_PERIOD = 240
SENTRY_TICKS = 4
HUNTER_PACES, USUAL_PACE = range(2, 9), 4  # ticks a step

_BAD_START = (
    phrase("the start at {place} is off the grid of {width}x{height} tiles"),
    phrase("the start at {place} is on a wall"),
)
_BAD_EXIT = (
    phrase("the exit at {place} is off the grid of {width}x{height} tiles"),
    phrase("the exit at {place} is on a wall"),
)


class Route(NamedTuple):
    """A way to win: its time, and its commands."""

    ticks: int
    moves: str


@dataclass(frozen=True, eq=False)
class Maze:
    """Walls are an array, since there may be millions; the few things on the floor are a dict of glyphs.

    The ends stand apart from the things, so that any floor tile can be made one.
    """

    walls: Walls
    start: Point
    exits: tuple[Point, ...]
    things: Mapping[Point, str] = field(default_factory=dict)
    dashes: int = 0
    sentries: tuple[Patrol, ...] = ()
    hunter_pace: int = USUAL_PACE

    def __post_init__(self) -> None:
        self.walls.flags.writeable = False
        self._check_ends()
        self._check_things()
        self._check_sentries()
        self._check_hunter()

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
        """Where the things of a kind lie, in reading order."""
        found = (point for point, glyph in self.things.items() if KIND_OF[glyph] is kind)
        return sorted(found, key=lambda point: point[::-1])

    @cached_property
    def exit_set(self) -> frozenset[Point]:
        return frozenset(self.exits)

    @cached_property
    def gem_bits(self) -> dict[Point, int]:
        return {point: 1 << index for index, point in enumerate(self.places(Kind.GEM))}

    @cached_property
    def all_gems(self) -> int:
        return (1 << len(self.gem_bits)) - 1

    @cached_property
    def twins(self) -> dict[Point, Point]:
        """Where each portal leads."""
        portals = self.places(Kind.PORTAL)
        return {a: b for a in portals for b in portals if a != b and self.things[a] == self.things[b]}

    @cached_property
    def den(self) -> Point | None:
        """Where the hunter starts, if there is one."""
        return next(iter(self.places(Kind.DEN)), None)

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
        """Only walls and floor, so that a place is the whole state."""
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
        """In a maze without cells, every tile counts as one."""
        return not self.has_cells or bool(tile[0] % 2 and tile[1] % 2)

    @cached_property
    def fingerprint(self) -> str:
        """Names the content. Stored records hang on it, so it must never change."""
        rest = (
            [self.width, self.height, *self.start, self.dashes],
            sorted([*point] for point in self.exits),
            sorted([*point, ord(glyph)] for point, glyph in self.things.items()),
            sorted([[*point] for point in patrol] for patrol in self.sentries),
            *([self.hunter_pace] if self.den else []),
        )
        return hashlib.sha256(np.packbits(self.walls).tobytes() + str(rest).encode()).hexdigest()[:32]

    def with_ends(self, start: Point | None = None, goal: Point | None = None) -> "Maze":
        if start is None and goal is None:
            return self
        return replace(self, start=start or self.start, exits=(goal,) if goal else self.exits)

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
        portals = self.places(Kind.PORTAL)
        for digit in Kind.PORTAL.value:
            pair = [point for point in portals if self.things[point] == digit]
            if len(pair) == 1:
                raise MazeError(tr("portal {digit} at {place} has no twin", digit=digit, place=pair[0]))
            if len(pair) > 2:
                message = phrase("portal {digit} at {place} is a third: portals come in pairs")
                raise MazeError(tr(message, digit=digit, place=pair[2]))

    def _check_hunter(self) -> None:
        if len(dens := self.places(Kind.DEN)) > 1:
            raise MazeError(tr("the den at {place} is a second: a level has one hunter at most", place=dens[1]))
        if self.hunter_pace not in HUNTER_PACES:
            message = phrase("hunter_pace must be from {least} to {most}, not {value}")
            raise MazeError(tr(message, least=HUNTER_PACES[0], most=HUNTER_PACES[-1], value=self.hunter_pace))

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
    laps = math.lcm(*map(shortest_lap, sentries))
    return 1 if laps == 1 else laps * SENTRY_TICKS


def shortest_lap(patrol: Patrol) -> int:
    """A route may list the same lap several times."""
    laps = (lap for lap in range(1, len(patrol) + 1) if len(patrol) % lap == 0)
    return next(lap for lap in laps if patrol == patrol[lap:] + patrol[:lap])
