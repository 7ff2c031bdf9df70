"""The grid that a generator carves, and the steps that it reports. Cells and walls are named by their tile."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

import numpy as np

from game.core.generate.rng import Rng
from game.core.generate.weights import cells_inside
from game.core.model.cell_walls import OUTER, Weights
from game.core.model.tiles import Point


class Act(Enum):
    """What a generator did in one step, to a cell or to a wall."""

    BEGIN = auto()  # a cell: the first of the maze
    OPEN = auto()  # a wall: it joins two parts
    REFUSE = auto()  # a wall: it would close a loop
    DROP = auto()  # a cell: no unvisited cell is left beside it
    HUNT = auto()  # a cell: a new walk sets out from it
    WALK = auto()  # a cell: a random walk goes on to it, and opens nothing yet
    LOOP = auto()  # a wall: opened after the generator has finished, for the recipe's loops


Carving: TypeAlias = Iterator[tuple[Act, Point]]


class Wall(NamedTuple):
    """The wall between two cells. Walls sort by weight."""

    weight: int
    near: Point
    far: Point

    @property
    def tile(self) -> Point:
        return (self.near[0] + self.far[0]) // 2, (self.near[1] + self.far[1]) // 2


class Grid:
    """The cells inside an outline, in reading order, with every wall between them still standing."""

    def __init__(self, weights: Weights, rng: Rng) -> None:
        self.rng = rng
        self.cells = [(2 * x + 1, 2 * y + 1) for y, x in np.argwhere(cells_inside(weights)).tolist()]
        self._east, self._south = weights.tolist()

    def walls_of(self, cell: Point) -> list[Wall]:
        x, y = cell
        row, column = y // 2, x // 2
        sides = (  # index -1 finds the outline on the far side, which serves as well
            (self._south[row - 1][column], (x, y - 2)),
            (self._south[row][column], (x, y + 2)),
            (self._east[row][column - 1], (x - 2, y)),
            (self._east[row][column], (x + 2, y)),
        )
        return [Wall(weight, cell, far) for weight, far in sides if weight != OUTER]

    def walls(self) -> list[Wall]:
        return [wall for cell in self.cells for wall in self.walls_of(cell) if wall.far > cell]
