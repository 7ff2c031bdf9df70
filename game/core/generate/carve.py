"""Carves a recipe's walls: a perfect maze first, and then its loops."""

import numpy as np

from game.core.fast import boruvka
from game.core.generate.generators import GENERATORS
from game.core.generate.grid import Act, Carving, Grid
from game.core.generate.recipe import Recipe
from game.core.generate.rng import Rng
from game.core.generate.weights import cells_inside
from game.core.i18n import phrase, tr
from game.core.model.cell_walls import OUTER, WALL_BITS, WALL_MASK, Openings, Weights
from game.core.model.errors import MazeError, stop_if_cancelled
from game.core.model.maze import Walls
from game.core.model.tiles import Point

MAX_STEPPED_CELLS = 250 * 250  # up to here the generator itself always runs, and can be watched
MAX_STEPS = 5_000_000  # a random walk along a narrow shape takes the square of its length


def walls_of(recipe: Recipe) -> Walls:
    weights = recipe.weights()
    is_huge = recipe.width * recipe.height > MAX_STEPPED_CELLS
    if is_huge and GENERATORS[recipe.algorithm].finds_minimum_tree and boruvka.accepts(weights):
        opened = boruvka.minimum_spanning_tree(weights)
    else:
        opened = openings(weights, [tile for act, tile in carving(recipe, weights) if act is Act.OPEN])
    if recipe.loops:
        opened |= loop_openings(recipe, weights, opened)
    return _wall_tiles(weights, opened)


def carving(recipe: Recipe, weights: Weights, algorithm: str = "") -> Carving:
    """Yield the steps of the recipe's generator, or of another on the same weights."""
    grid = Grid(weights, Rng("carving", recipe.seed))
    algorithm = algorithm or recipe.algorithm
    for count, step in enumerate(GENERATORS[algorithm].carve(grid)):
        stop_if_cancelled()
        if count == MAX_STEPS:
            message = phrase("{algorithm} takes more than {most:,} steps here: the shape is too long and narrow")
            raise MazeError(tr(message, algorithm=algorithm, most=MAX_STEPS))
        yield step


def loop_openings(recipe: Recipe, weights: Weights, opened: Openings) -> Openings:
    """Return the walls to open for loops: the recipe's share, picked at random, of the inner walls that stand."""
    standing = np.flatnonzero(~opened & (weights != OUTER))
    # The wall's number breaks ties, which numpy would order differently on different machines.
    ranks = Rng("loops", recipe.seed).raw(standing.size) << np.uint64(WALL_BITS) | standing.astype(np.uint64)
    chosen = np.zeros_like(opened)
    if count := round(recipe.loops * ranks.size):
        ranks.partition(count - 1)
        chosen.reshape(-1)[ranks[:count] & np.uint64(WALL_MASK)] = True
    return chosen


def openings(weights: Weights, open_tiles: list[Point]) -> Openings:
    """Return an array, shaped like the weights, that is true for the walls on these tiles."""
    x, y = np.array(open_tiles).T
    opened = np.zeros(weights.shape, np.bool_)
    opened[x % 2, (y - 1) // 2, (x - 1) // 2] = True
    return opened


def _wall_tiles(weights: Weights, opened: Openings) -> Walls:
    _, height, width = weights.shape
    walls = np.ones((2 * height + 1, 2 * width + 1), np.bool_)
    walls[1::2, 1::2] = ~cells_inside(weights)
    walls[1::2, 2::2], walls[2::2, 1::2] = ~opened
    return walls
