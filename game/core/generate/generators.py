"""The generators. Each carves a perfect maze, in which one way joins any two cells, and yields every step."""

from collections.abc import Callable
from heapq import heappop, heappush
from typing import NamedTuple

from game.core.generate.grid import Act, Carving, Grid
from game.core.model.tiles import Point
from game.core.words import phrase


def prim(grid: Grid) -> Carving:
    """Grow from one cell, always through the lightest wall on the frontier."""
    first = grid.cells[0]
    joined = {first}
    frontier = sorted(grid.walls_of(first))  # a heap
    yield Act.BEGIN, first
    while len(joined) < len(grid.cells):
        wall = heappop(frontier)
        if wall.far in joined:
            yield Act.REFUSE, wall.tile
            continue
        joined.add(wall.far)
        yield Act.OPEN, wall.tile
        for onward in grid.walls_of(wall.far):
            if onward.far not in joined:
                heappush(frontier, onward)


def kruskal(grid: Grid) -> Carving:
    """Take the walls from the lightest up, and open each that joins two separate sets of cells."""
    parent = {cell: cell for cell in grid.cells}
    sets = len(grid.cells)

    def find(cell: Point) -> Point:
        while parent[cell] != cell:
            parent[cell] = parent[parent[cell]]  # halve the path for the next search
            cell = parent[cell]
        return cell

    walls = iter(sorted(grid.walls()))
    while sets > 1:
        wall = next(walls)
        near, far = find(wall.near), find(wall.far)
        if near == far:
            yield Act.REFUSE, wall.tile
            continue
        parent[near] = far
        sets -= 1
        yield Act.OPEN, wall.tile


class Generator(NamedTuple):
    carve: Callable[[Grid], Carving]
    title: str
    max_side: int  # in cells
    finds_lightest_tree: bool = False  # then a very large maze can be left to `fast/boruvka.py`


# Share codes hold a generator's place in this table, so it may only grow at its end.
GENERATORS = {
    "prim": Generator(prim, phrase("Prim"), 2000, finds_lightest_tree=True),
    "kruskal": Generator(kruskal, phrase("Kruskal"), 2000, finds_lightest_tree=True),
}
