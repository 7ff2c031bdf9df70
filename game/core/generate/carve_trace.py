"""A generator's run, kept so that it can be shown at any step.

Each tile and cell remembers when it changed. So memory grows with the steps, and any step is one comparison away.
"""

import numpy as np
from numpy.typing import NDArray

from game.core.generate.generators import GENERATORS
from game.core.generate.weights import Weights, cells_beside, wall_tile
from game.core.model.maze import Walls
from game.core.model.tiles import Point

MAX_TRACED_CELLS = 250 * 250
NO_STEP = np.iinfo(np.int32).max


class CarveTrace:
    """Step n is the moment after n walls have been looked at."""

    def __init__(self, algorithm: str, weights: Weights) -> None:
        self.algorithm, self.weights = algorithm, weights
        _, height, width = weights.shape
        self.looked_at: list[Point] = []
        self.opened_at = np.full((2 * height + 1, 2 * width + 1), NO_STEP, np.int32)
        self.opened_at[1::2, 1::2] = 0
        self.joined_at = np.full((height, width), NO_STEP, np.int32)  # when each cell got its first opening
        # Each merge hangs the smaller set's root under the larger's. Nothing is compressed, so history stays.
        self._parent = np.arange(width * height, dtype=np.int32)
        self._merged_at = np.full(width * height, NO_STEP, np.int32)

    def record(self) -> "CarveTrace":
        width, cells = self.joined_at.shape[1], self.joined_at.size
        sizes = [1] * cells
        for step, (wall, opens) in enumerate(GENERATORS[self.algorithm](self.weights), 1):
            x, y = wall_tile(wall, width, cells)
            self.looked_at.append((x, y))
            if opens:
                self.opened_at[y, x] = step
                small, large = sorted(map(self._root, cells_beside(wall, width, cells)), key=sizes.__getitem__)
                for root in (small, large):
                    if sizes[root] == 1:
                        self.joined_at.flat[root] = step
                self._parent[small], self._merged_at[small] = large, step
                sizes[large] += sizes[small]
                if sizes[large] == cells:
                    break  # every wall that is left would be refused
        return self

    @property
    def steps(self) -> int:
        return len(self.looked_at)

    def walls(self, step: int) -> Walls:
        return self.opened_at > step

    def opens(self, step: int) -> bool:
        """Whether the wall of this step, counted from 1, was opened or refused."""
        return bool(self.opened_at[self.looked_at[step - 1][::-1]] == step)

    def sets(self, step: int) -> NDArray[np.int32]:
        """For each cell, a number that it shares with all the cells that it is joined to."""
        roots = np.where(self._merged_at <= step, self._parent, np.arange(self._parent.size, dtype=np.int32))
        while not np.array_equal(higher := roots[roots], roots):
            roots = higher
        return roots.reshape(self.joined_at.shape)

    def frontier(self, step: int) -> Walls:
        """The wall tiles between a joined cell and one that is not. Prim begins with the top left cell."""
        joined = self.joined_at <= step
        joined[0, 0] = True
        frontier = np.zeros(self.opened_at.shape, np.bool_)
        frontier[1::2, 2:-1:2] = joined[:, :-1] != joined[:, 1:]
        frontier[2:-1:2, 1::2] = joined[:-1] != joined[1:]
        return frontier

    def _root(self, cell: int) -> int:
        while (parent := self._parent.item(cell)) != cell:
            cell = parent
        return cell
