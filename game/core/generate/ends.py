"""Where a generated maze starts and ends."""

import numpy as np
from numpy.typing import NDArray

from game.core.fast.flood import flood
from game.core.generate.recipe import Recipe
from game.core.generate.rng import Rng
from game.core.generate.weights import Cells
from game.core.model.maze import Walls
from game.core.model.tiles import Point

SWEPT_CELLS = 250_000  # how many cells may be flooded in all to prove a pair the farthest


def choose_ends(recipe: Recipe, walls: Walls) -> tuple[Point, Point]:
    """The start and the exit."""
    if isinstance(recipe.ends, tuple):
        return recipe.ends
    inside = ~walls[1::2, 1::2]
    if recipe.ends == "corners":
        return _corner(inside, 1), _corner(inside, -1)
    cells = np.flatnonzero(inside)
    if recipe.ends == "random":
        rng = Rng("ends", recipe.seed)
        first = rng.below(cells.size)
        last = (first + 1 + rng.below(cells.size - 1)) % cells.size
        return _tile(cells[first], walls), _tile(cells[last], walls)
    # In a maze with no loops, the cell farthest from any other is one end of the longest route.
    sweeps = max(2, SWEPT_CELLS // inside.size) if recipe.loops else 2
    one, other = (_tile(cells[index], walls) for index in _farthest_cells(walls, cells, sweeps))
    return (other, one) if other[0] < one[0] else (one, other)  # run from left to right


def _corner(inside: Cells, way: int) -> Point:
    """The cell nearest to the top left corner or, with a way of -1, to the bottom right."""
    width = inside.shape[1]
    firsts = inside[:, ::way].argmax(1)
    xs = firsts if way > 0 else width - 1 - firsts
    _, y, x = min((way * (x + y), way * y, x) for y, x in enumerate(xs.tolist()) if inside[y, x])
    return 2 * x + 1, 2 * way * y + 1


def _farthest_cells(walls: Walls, cells: NDArray[np.intp], sweeps: int) -> tuple[int, int]:
    """Flood from cell after cell, until no cell is left that could be an end of a longer route."""
    longest, pair, cell = 0, (0, 0), 0
    at_most = at_least = None  # bounds on each cell's distance from the cell farthest from it
    for sweep in range(sweeps):
        steps = flood(walls, [_tile(cells[cell], walls)])[1::2, 1::2].take(cells)
        farthest = int(steps.argmax())
        reach = int(steps[farthest])
        if reach > longest:
            longest, pair = reach, (cell, farthest)
        at_most = steps + reach if at_most is None else np.minimum(at_most, steps + reach)
        at_least = steps if at_least is None else np.maximum(at_least, steps)
        if at_most.max() <= longest:
            break
        # Cells at the rim find long routes, and cells in the middle rule the most others out.
        cell = int(at_least.argmin() if sweep % 4 == 3 else at_most.argmax())
    return pair


def _tile(cell: np.intp, walls: Walls) -> Point:
    y, x = divmod(int(cell), walls.shape[1] // 2)
    return 2 * x + 1, 2 * y + 1
