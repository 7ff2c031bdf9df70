"""Finds walking distances by breadth-first search, a whole frontier at a time."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from game.core.model.maze import Walls
from game.core.model.tiles import Point

UNREACHED = -1


def flood(walls: Walls, sources: Iterable[Point], limit: int | None = None) -> NDArray[np.int32]:
    """Return the steps from the nearest source to each tile, as [y, x]; UNREACHED for walls and past the limit."""
    width = walls.shape[1]
    # A border of wall spares every step a look at the edge.
    unvisited = np.pad(~walls, 1)
    steps = np.full(unvisited.shape, UNREACHED, np.int32)
    flat_unvisited, flat_steps = unvisited.ravel(), steps.ravel()
    frontier = np.array([(y + 1) * (width + 2) + x + 1 for x, y in sources], np.intp)
    flat_unvisited[frontier] = False
    distance = 0
    while frontier.size and (limit is None or distance <= limit):
        flat_steps[frontier] = distance
        sides = []
        for offset in (-width - 2, width + 2, -1, 1):  # a side at a time, so that no tile is taken twice
            side = frontier + offset
            side = side[flat_unvisited[side]]
            flat_unvisited[side] = False
            sides.append(side)
        frontier = np.concatenate(sides)
        distance += 1
    return steps[1:-1, 1:-1]
