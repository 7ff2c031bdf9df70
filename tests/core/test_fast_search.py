"""The fast search is held to plain A* on every kind of plain maze."""

import random

import numpy as np
import pytest

from game.core import batches, dead_ends, fast_search, plain_solver
from game.core.carve import carve
from game.core.dice import Dice
from game.core.lattice import lattice_of
from game.core.maze import Maze
from game.core.search import tile_search
from game.core.tiles import ahead
from game.core.weights import wall_weights
from game.core.work import finish
from tests.maps import drawn


def generated(width, height, seed, loops=0.0):
    return finish(carve(wall_weights(width, height, Dice("prim", seed)), loops, Dice("loops", seed)))


def perfect(chance, loops=0.0):
    width, height = chance.choice([(2, 2), (9, 7), (16, 16), (64, 3), (67, 5), (3, 40)])
    return generated(width, height, chance.getrandbits(32), loops)


def looped(chance):
    return perfect(chance, chance.choice([0.05, 0.3, 1.0]))


def cropped(chance):
    """Even sizes, no outer wall, cells at either parity."""
    return looped(chance)[chance.randrange(3) : -chance.randrange(3) or None, chance.randrange(3) :]


def with_doorways(chance):
    walls = looped(chance)
    walls[0, 1::4] = walls[-1, 1::4] = walls[1::4, 0] = walls[1::4, -1] = False
    return walls


def roomy(chance):
    walls = perfect(chance)
    for _ in range(4):
        y, x = (chance.randrange(side) for side in walls.shape)
        walls[y : y + 9, x : x + 9] = False
    return walls


def broken(chance):
    """Blocked cells and corridors seal parts off."""
    walls = looped(chance)
    return walls | (np.random.default_rng(chance.getrandbits(32)).random(walls.shape) < 0.08)


def noise(chance):
    shape = chance.choice([(1, 2), (1, 70), (70, 1), (2, 2), (2, 65), (24, 30), (6, 128)])
    return np.random.default_rng(chance.getrandbits(32)).random(shape) < chance.choice([0, 0.1, 0.35])


def with_any_ends(walls, chance):
    walls = walls.copy()
    if walls.all():
        walls[0, 0] = False
    floor = [(x, y) for y, x in np.argwhere(~walls).tolist()]
    return Maze(walls, chance.choice(floor), tuple(chance.choices(floor, k=chance.choice([1, 1, 2, 6]))))


def assert_wins(maze, route):
    tile = maze.start
    for move in route.moves:
        assert tile not in maze.exits
        tile = ahead(tile, move)
        assert not maze.is_wall(tile)
    assert tile in maze.exits
    assert route.ticks == len(route.moves)


def assert_agrees_with_astar(maze):
    plain = tile_search(maze, maze.start)
    list(plain.steps())
    for greedy in False, True:
        route, expanded = finish(fast_search.fast_search(maze, maze.start, greedy))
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
        monkeypatch.setattr(dead_ends, "FEWEST_TIPS", 1)
        monkeypatch.setattr(fast_search, "WIDE", 3)
        monkeypatch.setattr(fast_search, "STRETCH", 4)


@pytest.mark.parametrize("kind", [perfect, looped, cropped, with_doorways, roomy, broken, noise])
def test_the_fast_search_agrees_with_astar(kind, tuning):
    for seed in range(60):
        chance = random.Random(seed)
        assert_agrees_with_astar(with_any_ends(kind(chance), chance))


@pytest.mark.parametrize("loops", [0, 0.1])
def test_it_agrees_on_a_maze_large_enough_to_use_it(loops):
    assert_agrees_with_astar(Maze(generated(130, 110, 1, loops), (1, 1), ((259, 219),)))


def test_an_exit_on_a_cell_beats_one_just_past_an_equally_near_cell():
    maze = drawn("""
        #########
        #.E..S.E#
        #########
    """)
    assert finish(fast_search.fast_search(maze, maze.start))[0] == (2, "RR")


@pytest.mark.parametrize(("top", "left"), [(0, 0), (0, 1), (1, 0), (1, 1)])
def test_cells_are_found_at_either_parity(top, left):
    lattice = finish(lattice_of(generated(8, 8, 1)[top:, left:]))
    assert (lattice.origin, lattice.stride) == ((1 - left, 1 - top), 2)


def test_filling_leaves_only_the_route_of_a_perfect_maze(monkeypatch):
    monkeypatch.setattr(dead_ends, "FEWEST_TIPS", 1)
    maze = Maze(generated(70, 20, 4), (1, 1), ((139, 39),))
    route, expanded = finish(fast_search.fast_search(maze, maze.start))
    assert expanded == route.ticks // 2


def test_with_no_route_every_tile_that_the_start_reaches_counts_as_expanded():
    walls = np.zeros((200, 300), bool)
    walls[:, 120] = True
    maze = Maze(walls, (60, 100), ((299, 0),))
    assert finish(plain_solver.solve_plain(maze, maze.start)) == (None, 200 * 120)
