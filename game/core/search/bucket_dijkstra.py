"""Dijkstra's algorithm on arrays. Nodes wait in a bucket for each tick, and a whole bucket is expanded at once."""

from collections import defaultdict
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.core.model.errors import stop_if_cancelled

Numbers: TypeAlias = NDArray[np.integer[Any]]


def distinct(numbers: Numbers) -> Numbers:
    """Return the distinct numbers in order. `np.unique` does the same, several times as slowly on small arrays."""
    numbers = np.sort(numbers)
    is_first = np.ones(len(numbers), np.bool_)
    np.not_equal(numbers[1:], numbers[:-1], out=is_first[1:])
    return numbers.compress(is_first)


class Adjacency:
    """The edges of a graph, sorted by the node that they leave."""

    def __init__(self, size: int, origins: Numbers) -> None:
        self.order = np.argsort(origins, kind="stable")  # index the edges' other columns with this
        self._counts = np.bincount(origins, minlength=size)
        self._stops = self._counts.cumsum()

    def edges_from(self, nodes: Numbers) -> tuple[Numbers, Numbers]:
        """Return the sorted positions of all edges that leave these nodes, and how many leave each."""
        counts = self._counts.take(nodes)
        ends = counts.cumsum()
        return (self._stops.take(nodes) - ends).repeat(counts) + np.arange(ends[-1]), counts


def bucket_dijkstra(
    size: int, origins: Numbers, targets: Numbers, ticks: Numbers, searches: int, sources: dict[int, list[Numbers]]
) -> Numbers:
    """Run several searches of one graph at once. Return the tick at which each reaches each node, or 0 for never.

    The result is indexed [search, node]. `sources` has, for ticks from 1 on, the entries that start then, each
    written as `search * size + node`.
    """
    by_cost = []
    for cost in np.flatnonzero(np.bincount(ticks)).tolist():
        starts, ends = origins[ticks == cost], targets[ticks == cost]
        adjacency = Adjacency(size, starts)
        by_cost.append((cost, adjacency, (ends - starts).astype(np.int32)[adjacency.order]))
    times: Numbers = np.zeros(searches * size, np.uint16)
    buckets = defaultdict(list, sources)
    while buckets:
        stop_if_cancelled()
        now = min(buckets)
        frontier: Numbers = np.concatenate(buckets.pop(now), dtype=np.int32)  # sorts sooner than int64
        frontier = frontier.compress(times.take(frontier) == 0)
        if not frontier.size:
            continue
        if now > np.iinfo(np.uint16).max:
            times = times.astype(np.uint32, copy=False)
        frontier = distinct(frontier)
        times.put(frontier, now)
        nodes = (frontier - frontier // size * size).astype(np.intp)  # numpy divides much faster than it does `%`
        for cost, adjacency, offsets in by_cost:
            edges, counts = adjacency.edges_from(nodes)
            if edges.size:
                buckets[now + cost].append(frontier.repeat(counts) + offsets.take(edges))
    return times.reshape(searches, size)
