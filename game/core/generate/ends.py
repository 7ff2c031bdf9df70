"""Where a generated maze starts and ends."""

import numpy as np

from game.core.fast.flood import flood
from game.core.generate.dice import Dice
from game.core.generate.recipe import Recipe
from game.core.model.maze import Walls
from game.core.model.tiles import Point

SWEPT_CELLS = 250_000  # how many cells may be flooded in all to prove a pair the farthest


def choose_ends(recipe: Recipe, walls: Walls) -> tuple[Point, Point]:
    """The start and the exit."""
    cells = recipe.width * recipe.height
    if isinstance(recipe.ends, tuple):
        return recipe.ends
    if recipe.ends == "corners":
        first, last = 0, cells - 1
    elif recipe.ends == "random":
        dice = Dice("ends", recipe.seed)
        first = dice.below(cells)
        last = (first + 1 + dice.below(cells - 1)) % cells
    else:
        # In a maze with no loops, the cell farthest from any other is one end of the longest route.
        sweeps = max(2, SWEPT_CELLS // cells) if recipe.loops else 2
        first, last = _farthest_cells(walls, recipe.width, sweeps)
        if last % recipe.width < first % recipe.width:  # run from left to right
            first, last = last, first
    return _tile(first, recipe.width), _tile(last, recipe.width)


def _farthest_cells(walls: Walls, width: int, sweeps: int) -> tuple[int, int]:
    """Flood from cell after cell, until no cell is left that could be an end of a longer route."""
    longest, pair, cell = 0, (0, 0), 0
    at_most = at_least = None  # bounds on each cell's distance from the cell farthest from it
    for sweep in range(sweeps):
        steps = flood(walls, [_tile(cell, width)])[1::2, 1::2].ravel()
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


def _tile(cell: int, width: int) -> Point:
    y, x = divmod(cell, width)
    return 2 * x + 1, 2 * y + 1
