"""Dijkstra's algorithm on arrays. Nodes wait in a bucket for each tick, and a whole bucket is expanded at once."""

from collections import defaultdict
from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.core.model.errors import stop_if_cancelled
from game.core.search.astar import NEVER

Numbers: TypeAlias = NDArray[np.integer[Any]]
Sources: TypeAlias = dict[int, list[Numbers]]  # the keys at which a search starts, by tick, from 1 on

_TABLE_WIDTH = 4


def is_first(numbers: Numbers) -> NDArray[np.bool_]:
    """Return which of these sorted numbers differ from the one before."""
    firsts = np.empty(len(numbers), np.bool_)
    firsts[:1] = True
    np.not_equal(numbers[1:], numbers[:-1], out=firsts[1:])
    return firsts


def distinct(numbers: Numbers) -> Numbers:
    """Return the distinct numbers in order. `np.unique` does the same, several times as slowly on small arrays."""
    numbers = numbers.copy()
    numbers.sort()
    return numbers.compress(is_first(numbers))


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


class BucketDijkstra:
    """Searches one graph that has `layers` copies. A key is `layer * stride + node`.

    An edge keeps its layer, so each layer is a separate search. But edges may have `gains`: bits that they set in the
    layer's number, which then stands for a set of things collected.
    """

    def __init__(
        self, size: int, layers: int, origins: Numbers, targets: Numbers, ticks: Numbers, gains: Numbers | None = None
    ) -> None:
        self._layers, self._combine = layers, np.add if gains is None else np.bitwise_or
        self.stride = size if gains is None else 1 << (size - 1).bit_length()
        targets = targets.astype(np.int32) + (0 if gains is None else gains.astype(np.int32) * self.stride)
        # Nearly every edge takes one tick and fits a narrow table by node, which is the quickest to follow.
        # An empty place in it leads back to the node.
        self._table = np.arange(size, dtype=np.int32).repeat(_TABLE_WIDTH).reshape(size, _TABLE_WIDTH)
        left, claims = np.flatnonzero(ticks == 1), np.empty(size, np.intp)
        for column in self._table.T:
            nodes = origins.take(left)
            claims[nodes] = left  # one of each node's edges wins
            column[nodes] = targets.take(winners := claims.take(nodes))
            left = left.compress(winners != left)
        others = np.concatenate([left, np.flatnonzero(ticks != 1)])
        self._has_others = np.bincount(origins.take(others), minlength=size) > 0
        self._others = []
        for cost in distinct(ticks.take(others)).tolist():
            edges = others[ticks.take(others) == cost]
            adjacency = Adjacency(size, origins.take(edges))
            self._others.append((cost, adjacency, targets.take(edges[adjacency.order])))

    def times(
        self, sources: Sources, limit: int = NEVER, keep: Callable[[Numbers, int], NDArray[np.bool_]] | None = None
    ) -> Numbers:
        """Return the tick at which each [layer, node] is reached, or 0 if that is not within the limit.

        `keep` is given keys and their tick, and says which are worth going on from.
        """
        stride, combine = self.stride, self._combine
        times: Numbers = np.zeros(self._layers * stride, np.uint8 if limit < 2**8 else np.uint16)
        buckets = defaultdict(list, sources)
        while buckets and (now := min(buckets)) <= limit:
            stop_if_cancelled()
            keys: Numbers = np.concatenate(buckets.pop(now), dtype=np.int32)  # sorts sooner than int64
            keys = keys.compress(times.take(keys) == 0)
            keys = distinct(keys.compress(keep(keys, now)) if keep else keys)
            if not keys.size:
                continue
            if now >= 2**16:
                times = times.astype(np.uint32, copy=False)
            times[keys.astype(np.intp)] = now  # numpy's own conversion is slower
            firsts = keys // stride * stride  # numpy divides much faster than it does `%`
            nodes = (keys - firsts).astype(np.intp)
            buckets[now + 1].append(combine(firsts.repeat(_TABLE_WIDTH), self._table.take(nodes, axis=0).ravel()))
            if (some := self._has_others.take(nodes).nonzero()[0]).size:
                firsts, nodes = firsts.take(some), nodes.take(some)
                for cost, adjacency, targets in self._others:
                    edges, counts = adjacency.edges_from(nodes)
                    buckets[now + cost].append(combine(firsts.repeat(counts), targets.take(edges)))
        return times.reshape(self._layers, stride)[:, : len(self._table)]


def by_tick(keys: Numbers, ticks: Numbers) -> Sources:
    """Return keys as the sources of a search, each at its own tick."""
    return {tick: [keys[ticks == tick]] for tick in distinct(ticks).tolist()}
