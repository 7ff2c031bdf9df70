"""The random weights from which every generator carves.

Cells are numbered in reading order. Of `n` cells, wall `c` is east of cell `c`, and wall `n + c` south of it.
A weight keeps its wall's number in its low bits, so no two are equal and the spanning tree is unique.
"""

from collections.abc import Callable
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.core.generate.dice import Dice

Weights: TypeAlias = NDArray[np.int64]  # [0 for east or 1 for south, y, x]
Coordinates: TypeAlias = NDArray[np.int32]

WALL_BITS = 32
WALL_MASK = (1 << WALL_BITS) - 1
RANDOM_BITS = 30
OUTER = np.iinfo(np.int64).max  # the weight of the outer wall, which is never carved
AGAINST_GRAIN = (6 << RANDOM_BITS) // 10 << WALL_BITS


def _rings(x: Coordinates, y: Coordinates) -> NDArray[np.bool_]:
    return np.less_equal(np.minimum(y, y[::-1]), np.minimum(x, x[:, ::-1]))


# Where corridors prefer to run east to west; everywhere else they prefer north to south.
GRAINS: dict[str, Callable[[Coordinates, Coordinates], NDArray[np.bool_]] | None] = {
    "none": None,
    "rows": lambda x, y: x >= 0,
    "columns": lambda x, y: x < 0,
    "rings": _rings,
    "weave": lambda x, y: (x // 4 + y // 4) % 2 == 0,
}


def wall_weights(width: int, height: int, dice: Dice, grain: str = "none") -> Weights:
    raw = dice.raw(2 * width * height)
    raw >>= np.uint64(64 - RANDOM_BITS)
    raw <<= np.uint64(WALL_BITS)
    raw |= np.arange(raw.size, dtype=np.uint32)
    weights = raw.view(np.int64).reshape(2, height, width)
    if runs_east := GRAINS[grain]:
        eastward = runs_east(np.arange(width, dtype=np.int32)[None], np.arange(height, dtype=np.int32)[:, None])
        np.add(weights[0], AGAINST_GRAIN, out=weights[0], where=~eastward)
        np.add(weights[1], AGAINST_GRAIN, out=weights[1], where=eastward)
    weights[0, :, -1] = weights[1, -1, :] = OUTER
    return weights


def cells_beside(wall: int, width: int, cells: int) -> tuple[int, int]:
    return (wall, wall + 1) if wall < cells else (wall - cells, wall - cells + width)


def wall_tile(wall: int, width: int, cells: int) -> tuple[int, int]:
    south, cell = divmod(wall, cells)
    y, x = divmod(cell, width)
    return 2 * x + 2 - south, 2 * y + 1 + south
