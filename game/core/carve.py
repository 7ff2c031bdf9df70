"""From weights to a grid of walls."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.core.dice import Dice
from game.core.generators import kruskal
from game.core.maze import Walls
from game.core.weights import OUTER, WALL_BITS, Weights
from game.core.work import Work

Openings: TypeAlias = NDArray[np.bool_]  # which walls are open, laid out as the weights are


def carve(weights: Weights, loops: float, dice: Dice) -> Work[Walls]:
    """The perfect maze of these weights, with a share of the inner walls that it leaves then opened."""
    opened = np.zeros(weights.shape, np.bool_)
    opened.flat[[wall for wall, opens in kruskal(weights) if opens]] = True
    yield
    if loops:
        _open_loops(opened, weights, loops, dice)
        yield
    return walls_from(opened)


def walls_from(opened: Openings) -> Walls:
    _, height, width = opened.shape
    walls = np.ones((2 * height + 1, 2 * width + 1), np.bool_)
    walls[1::2, 1::2] = False
    walls[1::2, 2::2] = ~opened[0]
    walls[2::2, 1::2] = ~opened[1]
    return walls


def _open_loops(opened: Openings, weights: Weights, loops: float, dice: Dice) -> None:
    standing = np.flatnonzero(~opened & (weights != OUTER))
    count = round(loops * standing.size)
    if count:
        # The wall's number breaks ties, which numpy would order differently on different machines.
        lots = dice.raw(standing.size) << np.uint64(WALL_BITS) | standing.astype(np.uint64)
        opened.flat[standing[lots <= np.partition(lots, count - 1)[count - 1]]] = True
