"""The tiles that a foe may enter, and shortest walks over them."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.core.model.tiles import DIRECTIONS, Point, manhattan

_CACHED_TILES = 80_000_000  # over all cached flow fields, at five bits a tile


class _FlowField(NamedTuple):
    """A breadth-first search outwards from one goal, as far as it has got. It holds sets of tiles as bitboards."""

    frontier: int
    unreached: int
    distance: int  # of the frontier
    layers: tuple[int, ...]  # the tiles reached, by distance modulo 3, which is enough to tell nearer from farther


class Terrain:
    """Finds walks by breadth-first search on bitboards.

    A bitboard is one large integer with a bit for each tile, so one shift moves a whole frontier by a step.
    """

    def __init__(self, walls: NDArray[np.bool_], blocked: Iterable[Point]) -> None:
        walkable = np.pad(~walls, 1)  # with a border, no shift wraps round from one row to the next
        for x, y in blocked:
            walkable[y + 1, x + 1] = False
        self._row = int(walkable.shape[1])
        self._is_walkable = walkable.tobytes()
        self._walkable = int.from_bytes(np.packbits(walkable, bitorder="little").tobytes(), "little")
        # Each direction, with the bit of its tile on a bitboard that begins one row before the tile that is left.
        self._sides = [(dx, dy, 1 << (dy + 1) * self._row + dx) for dx, dy in DIRECTIONS.values()]
        self._fields: dict[object, _FlowField] = {}
        self.work = 0  # the tiles of a bitboard, summed over every step of every search so far

    def can_enter(self, tile: Point) -> bool:
        return self._is_walkable[self._index(tile)] == 1

    def first_step(self, start: Point, goal: Point) -> Point:
        """Return the next tile of a shortest walk, or `start` if there is no walk.

        Of equally good steps it takes the first of up, down, left, right.
        """
        x, y = start
        bit = 1 << (index := (y + 1) * self._row + x + 1)
        key = goal if self._is_walkable[index] else (goal, start)  # a gate can shut on a foe, which may still leave it
        field = self._fields.get(key)
        if not field or (field.frontier and field.unreached & bit):
            if len(self._fields) * len(self._is_walkable) > _CACHED_TILES:
                self._fields.clear()
            field = self._fields[key] = self._extend(field or self._begin(goal, bit), bit)
        first, second, third = field.layers
        nearer = third if first & bit else first if second & bit else second if third & bit else 0
        nearer >>= index - self._row
        for dx, dy, side in self._sides:
            if nearer & side:
                return x + dx, y + dy
        return start

    def is_within(self, start: Point, goal: Point, steps: int) -> bool:
        """Return whether a walk of at most this many steps reaches `goal`."""
        while 0 < manhattan(start, goal) <= steps:
            start, steps = self.first_step(start, goal), steps - 1
        return start == goal

    def _begin(self, goal: Point, also_walkable: int) -> _FlowField:
        origin = 1 << self._index(goal) & self._walkable
        return _FlowField(origin, (self._walkable | also_walkable) ^ origin, 0, (origin, 0, 0))

    def _extend(self, field: _FlowField, wanted: int) -> _FlowField:
        """Return the search continued until it reaches the tile of the bit `wanted`."""
        (frontier, unreached, distance, _), layers, row = field, list(field.layers), self._row
        while frontier and unreached & wanted:
            pair = frontier | frontier << row - 1  # two shifts of this reach all four sides
            frontier = (pair << 1 | pair >> row) & unreached
            unreached ^= frontier
            distance += 1
            layers[distance % 3] |= frontier
        self.work += (distance - field.distance) * len(self._is_walkable)
        return _FlowField(frontier, unreached, distance, tuple(layers))

    def _index(self, tile: Point) -> int:
        return (tile[1] + 1) * self._row + tile[0] + 1
