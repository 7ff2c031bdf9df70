"""Prim and Kruskal, one wall at a time. From the same weights they carve the same minimum spanning tree."""

from collections.abc import Callable, Iterator
from heapq import heappop, heappush
from typing import TypeAlias

import numpy as np

from game.core.weights import OUTER, WALL_MASK, Weights, cells_beside

# Each wall looked at, and whether it was opened; a refused one would have closed a loop.
Carving: TypeAlias = Iterator[tuple[int, bool]]


def prim(weights: Weights) -> Carving:
    """Grow from the top left cell, always through the lightest wall on the frontier."""
    _, height, width = weights.shape
    cells = width * height
    east, south = weights.reshape(2, cells).tolist()
    joined = [False] * cells
    frontier: list[int] = []

    def join(cell: int) -> None:
        joined[cell] = True
        # Negative indices wrap round to the last row and column, whose walls are outer ones too.
        for weight, neighbour in (
            (east[cell], cell + 1),
            (south[cell], cell + width),
            (east[cell - 1], cell - 1),
            (south[cell - width], cell - width),
        ):
            if weight != OUTER and not joined[neighbour]:
                heappush(frontier, weight)

    join(0)
    while frontier:
        wall = heappop(frontier) & WALL_MASK
        a, b = cells_beside(wall, width, cells)
        opens = joined[a] != joined[b]
        if opens:
            join(b if joined[a] else a)
        yield wall, opens


def kruskal(weights: Weights) -> Carving:
    """Take all walls from the lightest up, and open each that joins two separate sets of cells."""
    _, height, width = weights.shape
    cells = width * height
    parent = list(range(cells))

    def find(cell: int) -> int:
        while parent[cell] != cell:
            parent[cell] = parent[parent[cell]]  # halve the path for the next search
            cell = parent[cell]
        return cell

    for wall in (np.sort(weights[weights != OUTER]) & WALL_MASK).tolist():
        a, b = map(find, cells_beside(wall, width, cells))
        parent[a] = b
        yield wall, a != b


GENERATORS: dict[str, Callable[[Weights], Carving]] = {"prim": prim, "kruskal": kruskal}
