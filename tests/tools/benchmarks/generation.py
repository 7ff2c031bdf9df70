"""Generating, beside scipy and mazelib."""

from functools import partial

import mazelib
import numpy as np
from mazelib.generate.Prims import Prims
from scipy.sparse import csr_array
from scipy.sparse.csgraph import minimum_spanning_tree

import game
from game.core.generate.carve import carving
from game.core.generate.grid import Act
from game.core.generate.recipe import Recipe
from game.core.model.cell_walls import OUTER
from tests.tools.benchmarks.measure import faster, medians, timed


def as_graph(weights):
    """Each wall weighs its rank, for a float cannot hold all the bits of a weight."""
    south, y, x = np.nonzero(weights != OUTER)
    _, height, width = weights.shape
    near = (y * width + x).astype(np.int32)
    far = near + np.where(south, width, 1).astype(np.int32)
    ranks = np.empty(near.size)
    ranks[np.argsort(weights[south, y, x])] = np.arange(1, near.size + 1)
    return csr_array((ranks, (near, far)), shape=(width * height, width * height))


def beside_scipy(algorithm, side, seed):
    graph = as_graph(Recipe(algorithm, side, side, seed).weights())
    ours, maze = timed(lambda: game.generate(side, side, algorithm=algorithm, seed=seed))
    theirs, tree = timed(minimum_spanning_tree, graph)
    (near_y, near_x), (far_y, far_x) = (np.divmod(cells, side) for cells in tree.nonzero())
    assert not maze.walls[near_y + far_y + 1, near_x + far_x + 1].any(), "the two trees differ"
    assert np.count_nonzero(~maze.walls) == side * side + tree.nnz, "the two trees differ"
    return ours, theirs


def beside_mazelib(side, seed):
    recipe = Recipe("prim", side, side, seed)
    ours, opened = timed(lambda: sum(act is Act.OPEN for act, _ in carving(recipe, recipe.weights())))
    mazelib.Maze.set_seed(seed)
    theirs, grid = timed(Prims(side, side).generate)
    assert opened + side * side == np.count_nonzero(grid == 0), "the two mazes differ in size"
    return ours, theirs


def rows():
    for algorithm in ("prim", "kruskal"):
        ours, theirs = medians(partial(beside_scipy, algorithm, 1000))
        yield faster(f"generate 1000x1000 cells, {algorithm}", ours, "scipy", theirs, goal=3)
    ours, theirs = medians(partial(beside_mazelib, 316))
    yield faster("the steppable Prim, 316x316 cells", ours, "mazelib", theirs)
