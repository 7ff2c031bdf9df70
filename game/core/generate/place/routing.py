"""Finds the fastest route through a maze in which things are being placed.

Placement asks about some twenty versions of a maze, and only from the start, so a `Heuristic` for each would be wasted.
This searches pairs of a set of gems and a node instead, backwards from the exit, and drops each pair that cannot lie on
a route within a limit. Its lower bounds are a pattern database: a forward search that counts only a few of the gems.
"""

from collections import defaultdict
from collections.abc import Callable
from math import ceil

import numpy as np
from numpy.typing import NDArray

from game.core.model.errors import stop_if_cancelled
from game.core.model.maze import Maze
from game.core.model.rules import Step, begin, step
from game.core.model.state import State
from game.core.search.astar import NEVER
from game.core.search.bucket_dijkstra import Adjacency, Numbers, distinct
from game.core.search.state_graph import Edges, Outcomes, StateGraph

PATTERN = 0b01001001  # the gems that the lower bounds count; more would cost more time than they save
GROWTH = 1.25  # of the limit, from one search to the next


def fastest_steps(maze: Maze, outcomes: Outcomes, limit: int | None = None) -> list[Step]:
    """Return the steps of the fastest route, of equals the first in command order, or none if it passes the limit.

    The maze has no foes or sentries. With no limit, it must have a route.
    """
    search = _PairSearch(maze, outcomes, limit or NEVER)
    steps = search.steps_within(limit) if limit is not None else []
    guess = search.lower_bound
    while limit is None and not steps:
        steps = search.steps_within(guess := ceil(guess * GROWTH))
    return steps


class _PairSearch:
    """Only reachable nodes are numbered. A pair's key is `gems << shift | node`, and tables are by [gems, node]."""

    def __init__(self, maze: Maze, outcomes: Outcomes, limit: int) -> None:
        self._maze, self._graph = maze, StateGraph(maze, outcomes)
        self._numbers = self._graph.reachable.cumsum(dtype=np.int32) - 1
        self._shift = int(self._numbers[-1]).bit_length()
        self._start = self._numbers.item(self._graph.node(begin(maze)))
        edges = self._graph.edges
        self._edges = edges._replace(origin=self._numbers.take(edges.origin), target=self._numbers.take(edges.target))
        self._wins = self._edges.select(edges.wins > 0)
        self._gem_sets = np.arange(maze.all_gems + 1, dtype=np.int32)

        # `_bounds[_rows[gems], node]` is at most the ticks in which the runner can be at the node with those gems.
        patterns, self._rows = np.unique(self._gem_sets & PATTERN, return_inverse=True)
        edges = self._edges._replace(gems=self._rows.take(edges.gems))
        times = self._search(edges, {1: [np.array([self._start], np.int32)]}, len(patterns), limit)
        self._bounds = np.where(times > 0, times.astype(np.int32) - 1, np.int32(NEVER))
        for row, pattern in enumerate(patterns):
            self._bounds[row] = self._bounds[patterns & pattern == pattern].min(axis=0)
        self.lower_bound = int(self._bounds[-1, self._wins.origin].min(initial=NEVER)) + 1

    def steps_within(self, limit: int) -> list[Step]:
        """Return the steps of the fastest route, or none if it passes the limit."""
        maze, shift, wins = self._maze, self._shift, self._wins
        rows = self._rows[::-1].astype(np.int32) << shift  # by the gems that the rest of the route collects

        def is_in_time(keys: Numbers, ticks: int) -> NDArray[np.bool_]:
            return np.less_equal(self._bounds.take(rows.take(keys >> shift) | keys & (1 << shift) - 1), limit - ticks)

        last_keys = wins.gems.astype(np.int32) << shift | wins.origin
        sources = {ticks: [last_keys[wins.ticks == ticks]] for ticks in np.unique(wins.ticks).tolist()}
        backwards = self._edges._replace(origin=self._edges.target, target=self._edges.origin)
        times = self._search(backwards, sources, len(self._gem_sets), limit, is_in_time)

        def finish(state: State) -> int:
            found = times[self._gem_sets | state.gems == maze.all_gems, self._numbers[self._graph.node(state)]]
            return state.tick + (0 if state.won else min(found[found > 0].tolist(), default=NEVER))

        steps, state = [], begin(maze)
        par = finish(state)
        while par <= limit and not state.ending:
            options = (step(maze, state, command) for command in self._graph.commands(self._graph.node(state)))
            steps.append(next(taken for taken in options if finish(taken.state) == par))
            state = steps[-1].state
        return steps

    def _search(
        self,
        edges: Edges,
        sources: dict[int, list[Numbers]],
        gem_sets: int,
        limit: int,
        keep: Callable[[Numbers, int], NDArray[np.bool_]] | None = None,
    ) -> Numbers:
        """Return the tick at which Dijkstra's algorithm reaches each pair, or 0. An edge adds its gem to the set."""
        shift, by_cost = self._shift, []
        for cost in np.flatnonzero(np.bincount(edges.ticks)).tolist():
            some = edges.select(edges.ticks == cost)
            adjacency = Adjacency(1 << shift, some.origin)
            by_cost.append((cost, adjacency, (some.gems.astype(np.int32) << shift | some.target).take(adjacency.order)))
        times: Numbers = np.zeros(gem_sets << shift, np.min_scalar_type(limit))
        buckets = defaultdict(list, sources)
        while buckets and (now := min(buckets)) <= limit:
            stop_if_cancelled()
            keys = np.concatenate(buckets.pop(now))
            keys = keys.compress(times.take(keys) == 0)
            keys = distinct(keys.compress(keep(keys, now)) if keep else keys)
            if keys.size:
                times[keys] = now
                nodes = keys & (1 << shift) - 1
                for cost, adjacency, bits in by_cost:
                    found, counts = adjacency.edges_from(nodes)
                    buckets[now + cost].append((keys ^ nodes).repeat(counts) | bits.take(found))
        return times.reshape(gem_sets, -1)
