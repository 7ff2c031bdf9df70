"""Dijkstra's search on arrays: many searches of one graph at once, a tick at a time."""

from collections import defaultdict
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.core.model.cancelling import stop_if_cancelled

Numbers: TypeAlias = NDArray[np.integer[Any]]


class Links:
    """The links out of each node, filed by the ticks that they take."""

    def __init__(self, size: int, origins: Numbers, targets: Numbers, ticks: Numbers) -> None:
        self.size = size
        self.by_ticks: dict[int, tuple[Numbers, Numbers, Numbers]] = {}
        for cost in np.flatnonzero(np.bincount(ticks)).tolist():
            starts, ends = origins[ticks == cost], targets[ticks == cost]
            counts = np.bincount(starts, minlength=size)
            self.by_ticks[cost] = counts, counts.cumsum(), (ends - starts)[np.argsort(starts, kind="stable")]


def spread(links: Links, searches: int, sources: dict[int, list[Numbers]]) -> Numbers:
    """The tick at which each search reaches each node, as [search, node]; 0 for never.

    An entry is `search * size + node`, and `sources` has those that are reached at each tick from 1 on.
    """
    times: Numbers = np.zeros(searches * links.size, np.uint16)
    due = defaultdict(list, sources)
    while due:
        stop_if_cancelled()
        wave = np.concatenate(due.pop(now := min(due)))
        wave = wave[times.take(wave) == 0]
        if not wave.size:
            continue
        if now > np.iinfo(np.uint16).max:
            times = times.astype(np.uint32, copy=False)
        wave.sort()
        wave = wave[np.concatenate(([True], wave[1:] != wave[:-1]))]
        times[wave] = now
        nodes = wave % links.size
        for ticks, (counts, stops, leaps) in links.by_ticks.items():
            fan = counts.take(nodes)
            if total := (ends := fan.cumsum())[-1]:
                followed = (stops.take(nodes) - ends).repeat(fan) + np.arange(total)
                due[now + ticks].append(wave.repeat(fan) + leaps.take(followed))
    return times.reshape(searches, links.size)
