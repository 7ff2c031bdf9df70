"""Walking distances over a grid of any size, a whole wavefront at a time."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from game.core.model.maze import Walls
from game.core.model.tiles import Point

UNREACHED = -1
_WAVES_A_SLICE = 24
_ROWS_A_SLICE = 128


def flood(walls: Walls, sources: Iterable[Point], limit: int | None = None) -> NDArray[np.int32]:
    """The steps from the nearest source to each tile, as [y, x]; UNREACHED for walls and past the limit."""
    height, width = walls.shape
    # A border of wall spares every step a look at the edge.
    fresh = np.zeros((height + 2, width + 2), np.bool_)
    steps = np.empty(fresh.shape, np.int32)
    for top in range(0, height, _ROWS_A_SLICE):
        rows = slice(top, top + _ROWS_A_SLICE)
        fresh[1:-1, 1:-1][rows] = ~walls[rows]
        steps[1:-1][rows] = UNREACHED
    flat_fresh, flat_steps = fresh.ravel(), steps.ravel()
    wave = np.array([(y + 1) * (width + 2) + x + 1 for x, y in sources], np.intp)
    flat_fresh[wave] = False
    distance = 0
    while wave.size and (limit is None or distance <= limit):
        flat_steps[wave] = distance
        sides = []
        for offset in (-width - 2, width + 2, -1, 1):  # a side at a time, so that no tile is taken twice
            side = wave + offset
            side = side[flat_fresh[side]]
            flat_fresh[side] = False
            sides.append(side)
        wave = np.concatenate(sides)
        distance += 1
    return steps[1:-1, 1:-1]
