"""Chooses where a generated maze starts and ends."""

import numpy as np
from numpy.typing import NDArray

from game.core.fast.flood import flood
from game.core.generate.recipe import Recipe
from game.core.generate.rng import Rng
from game.core.generate.weights import Cells
from game.core.model.maze import Walls
from game.core.model.tiles import Point

MAX_FLOODED_CELLS = 250_000  # how many cells may be flooded in all to prove a pair the farthest


def choose_ends(recipe: Recipe, walls: Walls) -> tuple[Point, Point]:
    """Return the start and the exit."""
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
    sweeps = max(2, MAX_FLOODED_CELLS // inside.size) if recipe.loops else 2
    one, other = (_tile(cells[index], walls) for index in _farthest_cells(walls, cells, sweeps))
    return (other, one) if other[0] < one[0] else (one, other)  # run from left to right


def _corner(inside: Cells, sign: int) -> Point:
    """Return the cell nearest to the top left corner or, with a sign of -1, to the bottom right."""
    width = inside.shape[1]
    firsts = inside[:, ::sign].argmax(1)
    xs = firsts if sign > 0 else width - 1 - firsts
    _, y, x = min((sign * (x + y), sign * y, x) for y, x in enumerate(xs.tolist()) if inside[y, x])
    return 2 * x + 1, 2 * sign * y + 1


def _farthest_cells(walls: Walls, cells: NDArray[np.intp], sweeps: int) -> tuple[int, int]:
    """Return the two cells farthest apart. Flood from cell after cell, until none could end a longer route."""
    longest, pair, cell = 0, (0, 0), 0
    upper = lower = None  # bounds on each cell's distance from the cell farthest from it
    for sweep in range(sweeps):
        steps = flood(walls, [_tile(cells[cell], walls)])[1::2, 1::2].take(cells)
        farthest = int(steps.argmax())
        distance = int(steps[farthest])
        if distance > longest:
            longest, pair = distance, (cell, farthest)
        upper = steps + distance if upper is None else np.minimum(upper, steps + distance)
        lower = steps if lower is None else np.maximum(lower, steps)
        if upper.max() <= longest:
            break
        # Cells at the rim find long routes, and cells in the middle rule the most others out.
        cell = int(lower.argmin() if sweep % 4 == 3 else upper.argmax())
    return pair


def _tile(cell: np.intp, walls: Walls) -> Point:
    y, x = divmod(int(cell), walls.shape[1] // 2)
    return 2 * x + 1, 2 * y + 1
