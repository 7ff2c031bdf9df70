"""Data for showing a maze being generated: the queue of walls, and statistics of the result."""

import numpy as np
from numpy.typing import NDArray

from game.core.fast.fast_search import fast_search
from game.core.generate.carve_trace import NEVER, CarveTrace
from game.core.model.cell_walls import OUTER
from game.core.model.maze import Maze, Route
from game.core.model.tiles import Point


class WallQueue:
    """Prim's heap, or Kruskal's sorted list. Only the order of weights matters, so they are counted from 1."""

    def __init__(self, trace: CarveTrace) -> None:
        is_inner = trace.weights != OUTER
        south, row, column = np.argwhere(is_inner)[np.argsort(trace.weights[is_inner])].T
        self._x, self._y = 2 * column + 2 - south, 2 * row + 1 + south
        self.count = len(south)
        self.weights = np.zeros(trace.opened_at.shape, np.int32)  # for each tile; 0 if it is no inner wall
        self.weights[self._y, self._x] = np.arange(1, self.count + 1)
        taken_at = np.full(self.weights.shape, NEVER, np.int32)
        x, y = np.array(trace.looked_at[: trace.tree_steps]).T
        taken_at[y, x] = np.arange(1, trace.tree_steps + 1)
        self._taken_at = taken_at[self._y, self._x]
        # Prim pushes a wall when the first of its two cells joins.
        first_joined = np.minimum(trace.joined_at[row, column], trace.joined_at[row + south, column + 1 - south])
        self._queued_at = first_joined if trace.algorithm == "prim" else np.zeros_like(first_joined)

    def waiting(self, step: int) -> NDArray[np.intp]:
        """Return the weights of the walls that are in the queue at a step, lightest first."""
        return np.flatnonzero((self._queued_at <= step) & (self._taken_at > step)) + 1

    def wall(self, weight: int) -> Point:
        return self._x.item(weight - 1), self._y.item(weight - 1)


def dead_ends(trace: CarveTrace) -> int:
    """Count the cells of the finished maze that have one way out."""
    floor = (trace.opened_at != NEVER).view(np.uint8)
    ways = floor[:-1:2, 1::2] + floor[2::2, 1::2] + floor[1::2, :-1:2] + floor[1::2, 2::2]
    return int(np.count_nonzero(ways == 1))


def route_across(trace: CarveTrace) -> Route | None:
    """Return the route from the first cell to the last: corner to corner, unless the maze has a shape."""
    first, last = ((2 * x + 1, 2 * y + 1) for y, x in np.argwhere(trace.inside)[[0, -1]].tolist())
    return fast_search(Maze(trace.opened_at == NEVER, first, (last,)), first)[0]
