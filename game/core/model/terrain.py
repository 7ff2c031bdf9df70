"""The tiles that a foe may enter, and shortest walks over them."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.core.model.tiles import Point, manhattan

_CACHED_TILES = 60_000_000  # over all cached flow fields, at six bits a tile


class _FlowField(NamedTuple):
    """A breadth-first search outwards from one goal, as far as it has got. Each field is a bitboard."""

    frontier: int
    unreached: int
    # The tiles from which the first step towards the goal goes this way.
    up: int = 0
    down: int = 0
    left: int = 0
    right: int = 0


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
        self._fields: dict[Point, _FlowField] = {}

    def can_enter(self, tile: Point) -> bool:
        return self._is_walkable[self._index(tile)] == 1

    def first_step(self, start: Point, goal: Point) -> Point:
        """Return the next tile of a shortest walk, or `start` if there is no walk.

        Of equally good steps it takes the first of up, down, left, right.
        """
        x, y = start
        bit = 1 << (y + 1) * self._row + x + 1
        field = self._fields.get(goal)
        if not field or (field.frontier and field.unreached & bit):
            field = self._extend(field, goal, bit)
        if field.up & bit:
            return x, y - 1
        if field.down & bit:
            return x, y + 1
        if field.left & bit:
            return x - 1, y
        return (x + 1, y) if field.right & bit else start

    def is_within(self, start: Point, goal: Point, steps: int) -> bool:
        """Return whether a walk of at most this many steps reaches `goal`."""
        while 0 < manhattan(start, goal) <= steps:
            start, steps = self.first_step(start, goal), steps - 1
        return start == goal

    def _extend(self, field: _FlowField | None, goal: Point, wanted: int) -> _FlowField:
        """Continue the search from `goal` until it reaches the tile of the bit `wanted`, and cache it."""
        if not field:
            origin, everywhere = 1 << self._index(goal), (1 << len(self._is_walkable)) - 1
            field = _FlowField(origin & self._walkable, everywhere ^ origin)
        (frontier, unreached, up, down, left, right), row = field, self._row
        while frontier and unreached & wanted:
            # Earlier directions claim a tile first. Blocked tiles get a step too, for a foe on a gate that has shut.
            unreached ^= (from_below := frontier << row & unreached)
            unreached ^= (from_above := frontier >> row & unreached)
            unreached ^= (from_right := frontier << 1 & unreached)
            unreached ^= (from_left := frontier >> 1 & unreached)
            up, down, left, right = up | from_below, down | from_above, left | from_right, right | from_left
            frontier = (from_below | from_above | from_right | from_left) & self._walkable
        if len(self._fields) * len(self._is_walkable) > _CACHED_TILES:
            self._fields.clear()
        field = self._fields[goal] = _FlowField(frontier, unreached, up, down, left, right)
        return field

    def _index(self, tile: Point) -> int:
        return (tile[1] + 1) * self._row + tile[0] + 1
