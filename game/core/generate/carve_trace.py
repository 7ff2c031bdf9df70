"""Records a generator's run, so that it can be shown at any step.

Each tile and cell remembers when it changed. So memory grows with the steps, and any step is one comparison away.
"""

from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.core.generate import carve
from game.core.generate.grid import Act
from game.core.generate.make import make_maze
from game.core.generate.recipe import MAX_COUNTS, Recipe
from game.core.generate.weights import Cells, cells_inside
from game.core.model.maze import Walls
from game.core.model.tiles import Point

NEVER = np.iinfo(np.int32).max


class CarveTrace:
    """The recorded steps of one carving.

    Step n is the moment after `acts[n - 1]` was done to the tile `looked_at[n - 1]`.
    The last step shows the recipe's own walls. Given another algorithm, it carves from the recipe's weights:
    Prim and Kruskal then still agree, and any other ends on a maze of its own.
    """

    def __init__(self, recipe: Recipe, algorithm: str = "", finished: Walls | None = None) -> None:
        """Record a carving. A caller that has the recipe's walls passes them, which saves laying its rinks again."""
        self.algorithm, self.weights = algorithm or recipe.algorithm, recipe.weights()
        self.inside = cells_inside(self.weights)
        self.acts: list[Act] = []
        self.looked_at: list[Point] = []
        self.opened_at = np.full((2 * recipe.height + 1, 2 * recipe.width + 1), NEVER, np.int32)
        self.opened_at[1::2, 1::2][self.inside] = 0
        self.joined_at = np.full(self.inside.shape, NEVER, np.int32)  # when each cell became part of the maze
        self._dropped_at = np.full(self.inside.shape, NEVER, np.int32)
        # Each merge hangs the smaller set's root under the larger's. Nothing is compressed, so history stays.
        self._parent = np.arange(self.inside.size, dtype=np.int32)
        self._merged_at = np.full(self.inside.size, NEVER, np.int32)
        self._sizes = [1] * self.inside.size
        for act, tile in carve.carving(recipe, self.weights, algorithm):
            self._record(act, tile)
        self.tree_steps = self.steps  # those that follow open loops
        tree = [tile for act, tile in zip(self.acts, self.looked_at, strict=True) if act is Act.OPEN]
        loops = carve.loop_openings(recipe, self.weights, carve.openings(self.weights, tree))
        for y, x, south in np.argwhere(loops.transpose(1, 2, 0)).tolist():
            self._record(Act.LOOP, (2 * x + 2 - south, 2 * y + 1 + south))
        self._finished = self.opened_at == NEVER if finished is None else finished
        if finished is None and recipe.ice and self.algorithm == recipe.algorithm:  # only rinks move walls
            others: dict[str, Any] = {thing: 0 for thing in MAX_COUNTS if thing not in ("ice", "gems")}
            self._finished = make_maze(replace(recipe, **others)).walls

    @property
    def steps(self) -> int:
        return len(self.acts)

    def walls(self, step: int) -> Walls:
        return self.opened_at > step if step < self.steps else self._finished

    def opens(self, step: int) -> bool:
        return self.acts[step - 1] in (Act.OPEN, Act.LOOP)

    def sets(self, step: int) -> NDArray[np.int32]:
        """Return each cell's disjoint set, as a number that it shares with all the cells joined to it."""
        roots = np.where(self._merged_at <= step, self._parent, np.arange(self._parent.size, dtype=np.int32))
        while not np.array_equal(higher := roots[roots], roots):
            roots = higher
        return roots.reshape(self.inside.shape)

    def frontier(self, step: int) -> Walls:
        """Return the wall tiles between a joined cell and one that is not."""
        joined, inside = self.joined_at <= step, self.inside
        frontier = np.zeros(self.opened_at.shape, np.bool_)
        frontier[1::2, 2:-1:2] = (joined[:, :-1] != joined[:, 1:]) & inside[:, :-1] & inside[:, 1:]
        frontier[2:-1:2, 1::2] = (joined[:-1] != joined[1:]) & inside[:-1] & inside[1:]
        return frontier

    def active(self, step: int) -> Cells:
        """Return the cells that are joined and not yet dropped: the backtracker's stack or the growing tree's list."""
        return (self.joined_at <= step) & (self._dropped_at > step)

    def walk(self, step: int) -> list[Point]:
        """Return the cells of Wilson's loop-erased walk that it has not yet joined to the maze."""
        first = step
        while first and self.acts[first - 1] not in (Act.HUNT, Act.LOOP):
            first -= 1
        walk: dict[Point, None] = {}
        for index in range(max(first - 1, 0), step):
            if self.acts[index] in (Act.HUNT, Act.WALK):
                while self.looked_at[index] in walk:
                    walk.popitem()
                walk[self.looked_at[index]] = None
        return [(x, y) for x, y in walk if self.joined_at[y // 2, x // 2] > step]

    def _record(self, act: Act, tile: Point) -> None:
        self.acts.append(act)
        self.looked_at.append(tile)
        step, (x, y) = len(self.acts), tile
        if act is Act.BEGIN:
            self.joined_at[y // 2, x // 2] = step
        elif act is Act.DROP:
            self._dropped_at[y // 2, x // 2] = step
        elif act is Act.LOOP:
            self.opened_at[y, x] = step
        elif act is Act.OPEN:
            self.opened_at[y, x] = step
            width = self.inside.shape[1]
            self._merge(step, (y - 1) // 2 * width + (x - 1) // 2, y // 2 * width + x // 2)

    def _merge(self, step: int, *cells: int) -> None:
        for cell in cells:
            if self.joined_at.item(cell) == NEVER:
                self.joined_at.flat[cell] = step
        small, large = sorted(map(self._root, cells), key=self._sizes.__getitem__)
        self._parent[small], self._merged_at[small] = large, step
        self._sizes[large] += self._sizes[small]

    def _root(self, cell: int) -> int:
        while (parent := self._parent.item(cell)) != cell:
            cell = parent
        return cell
