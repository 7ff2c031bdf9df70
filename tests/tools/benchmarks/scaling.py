"""How time and memory grow with the maze."""

from functools import partial

from tests.tools.benchmarks.measure import (
    Row,
    at_most,
    medians,
    megabytes,
    milliseconds,
    peak_bytes,
    timed,
    verdict,
)
from tests.tools.benchmarks.search import cells, rooms, solve_afresh

SMALL, LARGE = 316, 1000  # cells a side: ten times as many in all
MEMORY_GOALS = {"generate": 100, "solve": 40}


def job(name, side, seed):
    return partial(cells, side, seed) if name == "generate" else partial(solve_afresh, cells(side, seed))


def costs(name, seed):
    small, large = job(name, SMALL, seed), job(name, LARGE, seed)
    return timed(small)[0], timed(large)[0], peak_bytes(small), peak_bytes(large)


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
    for kind, make_walls in ("cells", partial(cells, 2000)), ("open rooms", partial(rooms, across=250)):
        seconds, peak = medians(partial(largest, make_walls))
        yield Row(f"solve 4001x4001 tiles of {kind}", f"{milliseconds(seconds)}, {megabytes(peak)}")
