"""Solving from corner to corner, beside pyastar2d and python-pathfinding."""

import time
from functools import partial

import numpy as np
import pyastar2d
from pathfinding.core.grid import Grid
from pathfinding.finder.a_star import AStarFinder

import game
from game.core.model.maze import Maze
from tests.tools.benchmarks.measure import faster, medians, timed


def cells(side, seed, loops=0.0):
    return game.generate(side, side, seed=seed, loops=loops).walls


def rooms(seed, across=32, size=16):
    """Square rooms with a door at some place in four walls of five, as in the Moving AI maps."""
    plan = cells(across, seed, loops=0.6)
    walls = np.zeros((across * size + 1, across * size + 1), bool)
    walls[::size] = walls[:, ::size] = True
    chance = np.random.default_rng(seed)
    for y, x in np.argwhere(~plan):
        door = chance.integers(1, size)
        walls[y // 2 * size + y % 2 * door, x // 2 * size + x % 2 * door] = False
    return walls


def solve_afresh(walls):
    """A new maze each time, so that nothing cached on an earlier one can help."""
    return game.solve(Maze(walls, (1, 1), ((walls.shape[1] - 2, walls.shape[0] - 2),)))


def by_pyastar2d(walls):
    costs = np.where(walls, np.float32("inf"), np.float32(1))
    return timed(pyastar2d.astar_path, costs, (1, 1), (walls.shape[0] - 2, walls.shape[1] - 2))


def by_pathfinding(walls):
    """Timed once, since a second search would also pay for cleaning the grid."""
    grid = Grid(matrix=(~walls).astype(int).tolist())
    began = time.process_time()
    path, _ = AStarFinder().find_path(grid.node(1, 1), grid.node(grid.width - 2, grid.height - 2), grid)
    return time.process_time() - began, path


PEERS = {"pyastar2d": by_pyastar2d, "python-pathfinding": by_pathfinding}
RACES = [
    ("solve 2001x2001 tiles", partial(cells, 1000), "pyastar2d", 3),
    ("the same with 10% loops", partial(cells, 1000, loops=0.1), "pyastar2d", 1.5),
    ("solve 633x633 tiles", partial(cells, 316), "python-pathfinding", 100),
    ("solve the classic maze", partial(cells, 20), "pyastar2d", None),
    ("solve 513x513 tiles of open rooms", rooms, "pyastar2d", None),
    ("solve 513x513 tiles with no walls", lambda _: np.zeros((513, 513), bool), "pyastar2d", None),
]


def race(make_walls, peer, seed):
    walls = make_walls(seed)
    ours, route = timed(solve_afresh, walls)
    theirs, path = PEERS[peer](walls)
    assert route.ticks == len(path) - 1, f"our route takes {route.ticks} ticks and {peer}'s {len(path) - 1}"
    return ours, theirs


def rows():
    for work, make_walls, peer, goal in RACES:
        ours, theirs = medians(partial(race, make_walls, peer))
        yield faster(work, ours, peer, theirs, goal)
