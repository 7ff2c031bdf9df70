"""Prim and Kruskal, one wall at a time. From the same weights they carve the same minimum spanning tree."""

from collections.abc import Callable, Iterator
from heapq import heappop, heappush
from typing import TypeAlias

import numpy as np

from game.core.generate.weights import OUTER, WALL_MASK, Weights, cells_beside

# Each wall looked at, and whether it was opened; a refused one would have closed a loop.
Carving: TypeAlias = Iterator[tuple[int, bool]]


def prim(weights: Weights) -> Carving:
    """Grow from the top left cell, always through the lightest wall on the frontier."""
    _, height, width = weights.shape
    cells = width * height
    east, south = (side.ravel().data for side in _contenders(weights))
    outside = [True] * cells + [False] * width  # the spare row answers for places off the top and bottom
    frontier: list[int] = []
    cell = 0
    for _ in range(cells - 1):
        outside[cell] = False
        if outside[cell + 1] and (weight := east[cell]) != OUTER:
            heappush(frontier, weight)
        if outside[cell - 1] and (weight := east[cell - 1]) != OUTER:
            heappush(frontier, weight)
        if outside[cell + width] and (weight := south[cell]) != OUTER:
            heappush(frontier, weight)
        if outside[cell - width] and (weight := south[cell - width]) != OUTER:
            heappush(frontier, weight)
        while not outside[cell]:
            wall = heappop(frontier) & WALL_MASK
            cell = wall % cells  # west or north of the wall; if that one has joined, look on the other side
            if not outside[cell]:
                cell += 1 if wall < cells else width
            yield wall, outside[cell]


def _contenders(weights: Weights) -> Weights:
    """The heaviest of the four walls at a post never opens, so it may as well be an outer wall."""
    contenders = weights.copy()
    at_post = contenders[0, :-1, :-1], contenders[0, 1:, :-1], contenders[1, :-1, :-1], contenders[1, :-1, 1:]
    heaviest = np.max(at_post, axis=0)
    for walls in at_post:
        walls[walls == heaviest] = OUTER
    return contenders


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
