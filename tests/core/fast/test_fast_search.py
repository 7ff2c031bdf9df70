"""The fast search is held to plain A* on every kind of plain maze."""

import random

import numpy as np
import pytest

from game.core.fast import batches, fast_search, lattice, lattice_search
from game.core.fast.lattice import lattice_of
from game.core.model.maze import Maze
from game.core.search.solver import Solver
from game.core.search.textbook import tile_search
from tests.core.search.plain_mazes import KINDS, assert_wins, generated, with_any_ends
from tests.support.maps import drawn


def assert_agrees_with_astar(maze):
    plain = tile_search(maze, maze.start)
    list(plain.steps())
    for greedy in False, True:
        route, expanded = fast_search.fast_search(maze, maze.start, greedy)
        assert expanded <= np.count_nonzero(~maze.walls)
        assert (route is None) == (plain.goal is None)
        if route:
            assert_wins(maze, route)
            assert greedy or route.ticks == plain.cost[plain.goal]


@pytest.fixture(params=["as shipped", "at every seam"])
def tuning(request, monkeypatch):
    """Small mazes reach the wide waves, the batch ends and the last dead end only with small constants."""
    if request.param == "at every seam":
        monkeypatch.setattr(batches, "BATCH", 9)
        monkeypatch.setattr(lattice, "FEWEST_TIPS", 1)
        monkeypatch.setattr(lattice_search, "WIDE", 3)


@pytest.mark.parametrize("kind", KINDS)
def test_the_fast_search_agrees_with_astar(kind, tuning):
    for seed in range(30):
        chance = random.Random(seed)
        assert_agrees_with_astar(with_any_ends(kind(chance), chance))


@pytest.mark.parametrize("loops", [0, 0.1])
def test_it_agrees_on_a_maze_large_enough_to_use_it(loops):
    assert_agrees_with_astar(Maze(generated(90, 70, 1, loops), (1, 1), ((179, 139),)))


def test_an_exit_on_a_cell_beats_one_just_past_an_equally_near_cell():
    maze = drawn("""
        #########
        #.E..S.E#
        #########
    """)
    assert fast_search.fast_search(maze, maze.start)[0] == (2, "RR")


@pytest.mark.parametrize(("top", "left"), [(0, 0), (0, 1), (1, 0), (1, 1)])
def test_cells_are_found_at_either_parity(top, left):
    lattice = lattice_of(generated(8, 8, 1)[top:, left:])
    assert (lattice.origin, lattice.stride) == ((1 - left, 1 - top), 2)


def test_filling_leaves_only_the_route_of_a_perfect_maze(monkeypatch):
    monkeypatch.setattr(lattice, "FEWEST_TIPS", 1)
    maze = Maze(generated(70, 20, 4), (1, 1), ((139, 39),))
    route, expanded = fast_search.fast_search(maze, maze.start)
    assert expanded == route.ticks // 2


def test_with_no_route_every_tile_that_the_start_reaches_counts_as_expanded():
    walls = np.zeros((200, 300), bool)
    walls[:, 120] = True
    maze = Maze(walls, (60, 100), ((299, 0),))
    assert Solver(maze).solve() == (None, 200 * 120, True)
