"""From weights to a grid of walls."""

import numpy as np
from numpy.typing import NDArray

from game.core.fast.batches import batches
from game.core.generate.boruvka import Openings, spanning_tree
from game.core.generate.dice import Dice
from game.core.generate.weights import OUTER, WALL_BITS, WALL_MASK, Weights
from game.core.model.maze import Walls

BIN_BITS = 10


def carve(weights: Weights, loops: float, dice: Dice) -> Walls:
    """The perfect maze of these weights, with a share of the inner walls that it leaves then opened."""
    opened = spanning_tree(weights)
    if loops:
        _open_loops(opened.reshape(-1), weights.reshape(-1), loops, dice)
    return _walls_from(opened)


def _walls_from(opened: Openings) -> Walls:
    _, height, width = opened.shape
    walls = np.ones((2 * height + 1, 2 * width + 1), np.bool_)
    for rows in batches(height, width):
        walls[1::2, 1::2][rows] = False
        walls[1::2, 2::2][rows] = ~opened[0, rows]
        walls[2::2, 1::2][rows] = ~opened[1, rows]
    return walls


def _open_loops(opened: Openings, weights: Weights, loops: float, dice: Dice) -> None:
    """Every standing wall draws a lot, and the lowest lots open."""
    lots = []
    for part in batches(opened.size):
        standing = np.flatnonzero(~opened[part] & (weights[part] != OUTER)) + part.start
        # The wall's number breaks ties, which numpy would order differently on different machines.
        lots.append(dice.raw(standing.size) << np.uint64(WALL_BITS) | standing.astype(np.uint64))
    if count := round(loops * sum(batch.size for batch in lots)):
        highest = _nth_lowest(lots, count)
        for batch in lots:
            opened[batch[batch <= highest] & np.uint64(WALL_MASK)] = True


def _nth_lowest(lots: list[NDArray[np.uint64]], n: int) -> np.uint64:
    """Count the lots into bins by their top bits, then sort the one bin that holds the answer."""
    shift = np.uint64(64 - BIN_BITS)
    counts = np.zeros(1 << BIN_BITS, np.int64)
    for batch in lots:
        counts += np.bincount((batch >> shift).astype(np.intp), minlength=counts.size)
    chosen = np.searchsorted(counts.cumsum(), n)
    close = []
    for batch in lots:
        close.append(batch[batch >> shift == np.uint64(chosen)])
    return np.uint64(np.sort(np.concatenate(close))[n - 1 - counts[:chosen].sum()])
