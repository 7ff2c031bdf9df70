"""The generators. Each carves a perfect maze, in which one way joins any two cells, and yields every step."""

from collections.abc import Callable
from functools import cache
from heapq import heappop, heappush
from typing import NamedTuple

from game.core.generate.grid import Act, Carving, Grid, Wall
from game.core.i18n import phrase
from game.core.model.tiles import Point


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


def backtracker(grid: Grid) -> Carving:
    """Walk on into unvisited cells, and at a dead end go back to the last cell that has one beside it."""
    stack = [grid.rng.pick(grid.cells)]
    joined = set(stack)
    yield Act.BEGIN, stack[0]
    while len(joined) < len(grid.cells):
        if wall := _wall_to_unvisited(grid, stack[-1], joined):
            joined.add(wall.far)
            stack.append(wall.far)
            yield Act.OPEN, wall.tile
        else:
            yield Act.DROP, stack.pop()


def hunt_and_kill(grid: Grid) -> Carving:
    """Walk on into unvisited cells, and at a dead end hunt row by row for an unvisited cell beside the maze."""
    cell = grid.rng.pick(grid.cells)
    joined = {cell}
    beside: list[tuple[Point, Wall]] = []  # a heap in reading order, which spares each hunt its scan
    yield Act.BEGIN, cell
    while len(joined) < len(grid.cells):
        for passed in grid.walls_of(cell):
            if passed.far not in joined:
                heappush(beside, (passed.far[::-1], passed))
        if not (wall := _wall_to_unvisited(grid, cell, joined)):
            while beside[0][1].far in joined:
                heappop(beside)
            _, wall = heappop(beside)
            yield Act.HUNT, wall.far
        cell = wall.far
        joined.add(cell)
        yield Act.OPEN, wall.tile


def wilson(grid: Grid) -> Carving:
    """Carve a loop-erased random walk from each unvisited cell to the maze. Every maze is equally likely."""
    first = grid.cells[len(grid.cells) // 2]
    joined, walls_of = {first}, cache(grid.walls_of)  # a walk comes back to a cell many times
    yield Act.BEGIN, first
    for start in grid.cells:
        if start in joined:
            continue
        yield Act.HUNT, start
        cell, way_out = start, {}
        while cell not in joined:
            way_out[cell] = grid.rng.pick(walls_of(cell))  # on a second visit, this erases the loop
            cell = way_out[cell].far
            yield Act.WALK, cell
        cell = start
        while cell not in joined:
            joined.add(cell)
            yield Act.OPEN, way_out[cell].tile
            cell = way_out[cell].far


def growing_tree(grid: Grid) -> Carving:
    """Grow from a list of cells: on a coin's toss from the newest, as the backtracker does, or from any."""
    growing = [grid.rng.pick(grid.cells)]
    joined = set(growing)
    yield Act.BEGIN, growing[0]
    while len(joined) < len(grid.cells):
        index = -1 if grid.rng.below(2) else grid.rng.below(len(growing))
        if wall := _wall_to_unvisited(grid, growing[index], joined):
            joined.add(wall.far)
            growing.append(wall.far)
            yield Act.OPEN, wall.tile
        else:
            yield Act.DROP, growing.pop(index)


def _wall_to_unvisited(grid: Grid, cell: Point, joined: set[Point]) -> Wall | None:
    """Return the lightest wall with an unvisited cell behind it. It is as random as any, and follows the grain."""
    return min((wall for wall in grid.walls_of(cell) if wall.far not in joined), default=None)


class Generator(NamedTuple):
    """One row of the table of generators."""

    carve: Callable[[Grid], Carving]
    title: str
    max_side: int  # in cells
    finds_minimum_tree: bool = False  # then a very large maze can be left to `fast/boruvka.py`


# Share codes hold a generator's place in this table, so it may only grow at its end.
GENERATORS = {
    "prim": Generator(prim, phrase("Prim"), 2000, finds_minimum_tree=True),
    "kruskal": Generator(kruskal, phrase("Kruskal"), 2000, finds_minimum_tree=True),
    "backtracker": Generator(backtracker, phrase("Backtracker"), 500),
    "hunt-and-kill": Generator(hunt_and_kill, phrase("Hunt-and-kill"), 500),
    "wilson": Generator(wilson, phrase("Wilson"), 250),
    "growing-tree": Generator(growing_tree, phrase("Growing tree"), 500),
}
