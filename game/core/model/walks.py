"""Shortest walks over a set of tiles, which is one large number with a bit for each tile."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from game.core.model.tiles import DIRECTIONS, Point, ahead


class Ground:
    def __init__(self, walls: NDArray[np.bool_], blocked: Iterable[Point]) -> None:
        walkable = np.pad(~walls, 1)  # with a border, no shift wraps round from one row to the next
        for x, y in blocked:
            walkable[y + 1, x + 1] = False
        self._row = int(walkable.shape[1])
        self._tiles = int.from_bytes(np.packbits(walkable, bitorder="little").tobytes(), "little")

    def first_step(self, start: Point, goal: Point) -> Point:
        """Along a shortest walk; of equal steps the first of up, down, left, right. With no walk, `start` itself."""
        sides = [ahead(start, direction) for direction in DIRECTIONS]
        wanted, row = sum(map(self._bit, sides)), self._row
        wave = self._bit(goal) & self._tiles
        unreached = self._tiles ^ wave
        while wave and not wave & wanted:
            wave = (wave << 1 | wave >> 1 | wave << row | wave >> row) & unreached
            unreached ^= wave
        return next((side for side in sides if wave & self._bit(side)), start)

    def _bit(self, tile: Point) -> int:
        return 1 << (tile[1] + 1) * self._row + tile[0] + 1
