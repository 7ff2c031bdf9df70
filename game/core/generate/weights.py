"""The random weights from which every generator carves."""

from collections.abc import Callable
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.core.generate.rng import Rng
from game.core.model.cell_walls import OUTER, WALL_BITS, Weights

Cells: TypeAlias = NDArray[np.bool_]  # [y, x], one for each cell
Coordinates: TypeAlias = NDArray[np.int32]

RANDOM_BITS = 30
AGAINST_GRAIN = (6 << RANDOM_BITS) // 10 << WALL_BITS


def _rings(x: Coordinates, y: Coordinates) -> NDArray[np.bool_]:
    return np.less_equal(np.minimum(y, y[::-1]), np.minimum(x, x[:, ::-1]))


# Where corridors prefer to run east to west; everywhere else they prefer north to south.
# Share codes hold a grain's place in this table, so it may only grow at its end.
GRAINS: dict[str, Callable[[Coordinates, Coordinates], NDArray[np.bool_]] | None] = {
    "none": None,
    "rows": lambda x, y: x >= 0,
    "columns": lambda x, y: x < 0,
    "rings": _rings,
    "weave": lambda x, y: (x // 4 + y // 4) % 2 == 0,
}


def wall_weights(width: int, height: int, rng: Rng, grain: str = "none") -> Weights:
    """Return a distinct random weight for each wall. Walls across the grain are heavier, and so open less often."""
    raw = rng.raw(2 * width * height)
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


def exclude_outside(weights: Weights, inside: Cells) -> None:
    """Make every wall of a cell outside the shape part of the outline, so that it never opens."""
    east, south = weights
    east[~(inside & np.roll(inside, -1, 1))] = south[~(inside & np.roll(inside, -1, 0))] = OUTER


def cells_inside(weights: Weights) -> Cells:
    """Return the cells inside the outline: those with a wall that could open."""
    east, south = weights != OUTER
    inside: Cells = east | south
    inside[:, 1:] |= east[:, :-1]
    inside[1:] |= south[:-1]
    return inside
