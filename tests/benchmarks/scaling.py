"""How time and memory grow with the maze, and how long its work can keep a frame waiting."""

from functools import partial

from game.core.generate.recipe import Recipe
from game.core.level import build
from game.core.model.maze import Maze
from game.core.search.plain_solver import solve_plain
from tests.benchmarks.measure import (
    Row,
    at_most,
    longest_stretch,
    medians,
    megabytes,
    milliseconds,
    peak_bytes,
    timed,
    verdict,
)
from tests.benchmarks.search import cells, rooms, solve_afresh

SMALL, LARGE = 316, 1000  # cells a side: ten times as many in all
MEMORY_GOALS = {"generate": 100, "solve": 40}


def job(name, side, seed):
    return partial(cells, side, seed) if name == "generate" else partial(solve_afresh, cells(side, seed))


def costs(name, seed):
    small, large = job(name, SMALL, seed), job(name, LARGE, seed)
    return timed(small)[0], timed(large)[0], peak_bytes(small), peak_bytes(large)


def stretches(seed):
    maze = Maze(cells(LARGE, seed, loops=0.1), (1, 1), ((2 * LARGE - 1, 2 * LARGE - 1),))
    generating = build(Recipe(width=LARGE, height=LARGE, seed=seed, loops=0.1))
    return longest_stretch(generating), longest_stretch(solve_plain(maze, maze.start))


def largest(make_walls, seed):
    walls = make_walls(seed)
    return timed(solve_afresh, walls)[0], peak_bytes(solve_afresh, walls)


def rows():
    (classic,) = medians(lambda seed: [timed(lambda: solve_afresh(cells(20, seed)))[0]])
    yield at_most("generate and solve the classic maze", classic, "a frame at 60 a second", 1 / 60, 1)
    size, baseline = f"{LARGE}x{LARGE} cells", f"{SMALL}x{SMALL}"
    for name, limit in MEMORY_GOALS.items():
        small_time, large_time, small_peak, large_peak = medians(partial(costs, name))
        yield at_most(f"time to {name} {size}", large_time, baseline, small_time, 13)
        row = at_most(f"memory to {name} them", large_peak, baseline, small_peak, 11, megabytes)
        yield row._replace(goal=f"{row.goal}; {verdict(f'{limit} MB', large_peak <= limit * 1e6)}")
    for name, seconds in zip(MEMORY_GOALS, medians(stretches), strict=True):
        yield Row(f"longest wait for a frame, {name} {size} with 10% loops", milliseconds(seconds))
    for kind, make_walls in ("cells", partial(cells, 2000)), ("open rooms", partial(rooms, across=250)):
        seconds, peak = medians(partial(largest, make_walls))
        yield Row(f"solve 4001x4001 tiles of {kind}", f"{milliseconds(seconds)}, {megabytes(peak)}")
