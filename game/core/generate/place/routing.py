"""Finds the fastest route through a maze in which things are being placed.

Placement asks about some twenty versions of a maze, and only from the start, so a `Heuristic` for each would be wasted.
This searches pairs of a set of gems and a node instead, backwards from the exit, and drops each pair that cannot lie on
a route within a limit. Its lower bounds are a pattern database: a forward search that counts only a few of the gems.
"""

from functools import cache, cached_property
from math import ceil

import numpy as np
from numpy.typing import NDArray

from game.core.model.maze import Maze
from game.core.model.rules import Step, begin, step
from game.core.model.state import State
from game.core.search.astar import NEVER
from game.core.search.bucket_dijkstra import BucketDijkstra, Numbers, by_tick
from game.core.search.state_graph import Outcomes, StateGraph

# The gems that the lower bounds count: all of up to four, or else these. More would cost more time than they save.
FEW_GEMS, PATTERN = 0b1111, 0b10010101
GROWTH = 1.25  # of the limit, from one search to the next
GUESSES = 6  # after which the search has no limit


def fastest_steps(maze: Maze, outcomes: Outcomes, limit: int = NEVER, guess: int = 0) -> list[Step]:
    """Return the steps of the fastest route, of equals the first in command order, or none if it passes the limit.

    The maze has no foes or sentries. With no limit, a `guess` of the route's ticks saves searches.
    """
    search = _PairSearch(maze, outcomes, limit)
    if limit < NEVER:
        return search.steps_within(limit)
    guess = max(guess, search.lower_bound) if guess else ceil(search.lower_bound * GROWTH)
    limits = (min(ceil(guess * GROWTH**failures), NEVER - 1) for failures in range(GUESSES))
    return next(filter(None, map(search.steps_within, (*limits, NEVER - 1))), [])


class _PairSearch:
    """Only reachable nodes are numbered, and tables are by [gems, node]."""

    def __init__(self, maze: Maze, outcomes: Outcomes, limit: int) -> None:
        self._maze, self._graph = maze, StateGraph(maze, outcomes)
        self._numbers = self._graph.reachable.cumsum(dtype=np.int32) - 1
        self._gem_sets = np.arange(maze.all_gems + 1, dtype=np.int32)
        edges, size = self._graph.edges, self._numbers.item(-1) + 1
        origins, targets = self._numbers.take(edges.origin), self._numbers.take(edges.target)
        self._edges = edges._replace(origin=origins, target=targets)

        # `_bounds[_rows[gems], node]` is at most the ticks in which the runner can be at the node with those gems.
        counted = FEW_GEMS if maze.all_gems <= FEW_GEMS else PATTERN
        patterns, self._rows = np.unique(self._gem_sets & counted, return_inverse=True)
        forwards = BucketDijkstra(size, len(patterns), origins, targets, edges.ticks, self._rows.take(edges.gems))
        start = self._numbers.item(self._graph.node(begin(maze)))
        times = forwards.times({1: [np.array([start])]}, limit)
        bounds = np.where(times > 0, times.astype(np.int32) - 1, np.int32(NEVER))
        self._bounds = np.stack([bounds[patterns & pattern == pattern].min(axis=0) for pattern in patterns])
        self.lower_bound = int(self._bounds[-1, origins[edges.wins > 0]].min(initial=NEVER)) + 1

    @cached_property
    def _backwards(self) -> BucketDijkstra:
        edges, size = self._edges, self._bounds.shape[1]
        return BucketDijkstra(size, len(self._gem_sets), edges.target, edges.origin, edges.ticks, edges.gems)

    def steps_within(self, limit: int) -> list[Step]:
        """Return the steps of the fastest route, or none if it passes the limit."""
        if limit < self.lower_bound:
            return []
        maze, stride = self._maze, self._backwards.stride
        # From a key, whose gems are those that the rest of the route collects, to the place of its lower bound.
        shifts = (self._rows[::-1] * self._bounds.shape[1] - self._gem_sets * stride).astype(np.int32)

        def is_in_time(keys: Numbers, ticks: int) -> NDArray[np.bool_]:
            bounds: Numbers = self._bounds.take(keys + shifts.take(keys // stride))
            return bounds <= limit - ticks

        wins = self._edges.select(np.flatnonzero(self._edges.wins))
        sources = by_tick(wins.gems.astype(np.int32) * stride + wins.origin, wins.ticks)
        times = self._backwards.times(sources, limit, is_in_time)

        @cache
        def enough(gems: int) -> Numbers:
            """Return the sets of gems that make these complete."""
            return np.flatnonzero(self._gem_sets | gems == maze.all_gems)

        def finish(state: State) -> int:
            found = times[:, self._numbers.item(self._graph.node(state))][enough(state.gems)].tolist()
            return state.tick + (0 if state.won else min(filter(None, found), default=NEVER))

        steps, state = [], begin(maze)
        par = finish(state)
        while par <= limit and not state.ending:
            options = (step(maze, state, command) for command in self._graph.commands(self._graph.node(state)))
            steps.append(next(taken for taken in options if finish(taken.state) == par))
            state = steps[-1].state
        return steps
