"""How everything is measured, and the rows that report it."""

import gc
import time
import tracemalloc
from statistics import median
from typing import NamedTuple

SEEDS = range(1, 6)
SHORTEST_TIMING = 0.1  # seconds; a quicker job is repeated, since some CPU clocks tick only 64 times a second


class Row(NamedTuple):
    work: str
    ours: str
    beside: str = ""
    result: str = ""
    goal: str = ""


def timed(job, *arguments):
    """The CPU seconds of one call, and what it returned."""
    gc.collect()
    calls, began = 0, time.process_time()
    while True:
        result = job(*arguments)
        calls += 1
        if (spent := time.process_time() - began) >= SHORTEST_TIMING:
            return spent / calls, result


def medians(trial):
    """The median over the seeds of each figure that `trial(seed)` returns."""
    return [median(figures) for figures in zip(*map(trial, SEEDS), strict=True)]


def peak_bytes(job, *arguments):
    """The most that Python and numpy held at once during a call, beyond what they held before it."""
    tracemalloc.start()
    try:
        job(*arguments)
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def milliseconds(seconds):
    return f"{seconds * 1000:.3g} ms" if seconds < 0.9995 else f"{seconds * 1000:,.0f} ms"


def megabytes(size):
    return f"{size / 1e6:.1f} MB"


def verdict(goal, is_met):
    return f"{goal}: {'met' if is_met else '**missed**'}"


def faster(work, ours, peer, theirs, goal=None):
    """A row for a race, in seconds, which we should win by `goal` times."""
    ratio = theirs / ours
    result = f"{ratio:.1f}x as fast" if ratio >= 1 else f"**{1 / ratio:.1f}x as slow**"
    aim = verdict(f"{goal}x", ratio >= goal) if goal else ""
    return Row(work, milliseconds(ours), f"{peer}, {milliseconds(theirs)}", result, aim)


def at_most(work, ours, baseline, theirs, limit, unit=milliseconds):
    """A row for a cost that should stay within `limit` times a baseline's."""
    ratio = ours / theirs
    aim = verdict(f"at most {limit}x", ratio <= limit)
    return Row(work, unit(ours), f"{baseline}, {unit(theirs)}", f"{ratio:.2f}x", aim)
