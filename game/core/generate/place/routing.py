"""Finds the fastest route through a maze in which things are being placed.

Placement asks about some twenty versions of a maze, and only from the start, so a `Heuristic` for each would be wasted.
This searches pairs of a set of gems and a node instead, backwards from the exit, and drops each pair that cannot lie on
a route within a limit. Its lower bounds are a pattern database: a forward search that counts only a few of the gems.
"""

from functools import cache
from math import ceil

import numpy as np
from numpy.typing import NDArray

from game.core.model.maze import Maze
from game.core.model.rules import Step, begin, step
from game.core.model.state import State
from game.core.search.astar import NEVER
from game.core.search.bucket_dijkstra import BucketDijkstra, Numbers, by_tick
from game.core.search.state_graph import Outcomes, StateGraph

PATTERN = 0b10010101  # the gems that the lower bounds count; more would cost more time than they save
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
    """Only reachable nodes are numbered, and tables are by [node, gems]."""

    def __init__(self, maze: Maze, outcomes: Outcomes, limit: int) -> None:
        self._maze, self._graph = maze, StateGraph(maze, outcomes)
        self._numbers = self._graph.reachable.cumsum(dtype=np.int32) - 1
        self._gem_sets = np.arange(maze.all_gems + 1, dtype=np.int32)
        edges, size = self._graph.edges, self._numbers.item(-1) + 1
        origins, targets = self._numbers.take(edges.origin), self._numbers.take(edges.target)
        wins = np.flatnonzero(edges.wins)
        self._backwards = BucketDijkstra(size, len(self._gem_sets), targets, origins, edges.ticks, edges.gems)
        self._sources = by_tick(origins[wins] * len(self._gem_sets) + edges.gems[wins], edges.ticks[wins])

        # `_bounds[node, _columns[gems]]` is at most the ticks in which the runner can be at the node with those gems.
        patterns, self._columns = np.unique(self._gem_sets & PATTERN, return_inverse=True)
        forwards = BucketDijkstra(size, len(patterns), origins, targets, edges.ticks, self._columns.take(edges.gems))
        start = self._numbers.item(self._graph.node(begin(maze))) * len(patterns)
        times = forwards.times({1: [np.array([start])]}, limit).T
        bounds = np.where(times > 0, times.astype(np.int32, order="C") - 1, np.int32(NEVER))
        self._bounds = np.stack([bounds[patterns & pattern == pattern].min(axis=0) for pattern in patterns], axis=1)
        self.lower_bound = int(self._bounds[origins[wins], -1].min(initial=NEVER)) + 1

    def steps_within(self, limit: int) -> list[Step]:
        """Return the steps of the fastest route, or none if it passes the limit."""
        maze, width = self._maze, self._bounds.shape[1]
        columns = self._columns[::-1].astype(np.int32)  # by the gems that the rest of the route collects

        def is_in_time(keys: Numbers, ticks: int) -> NDArray[np.bool_]:
            places = (keys >> len(maze.gem_bits)) * width + columns.take(keys & maze.all_gems)
            bounds: Numbers = self._bounds.take(places)
            return bounds <= limit - ticks

        times = self._backwards.times(self._sources, limit, is_in_time)

        @cache
        def enough(gems: int) -> Numbers:
            """Return the sets of gems that make these complete."""
            return np.flatnonzero(self._gem_sets | gems == maze.all_gems)

        def finish(state: State) -> int:
            found = times[self._numbers.item(self._graph.node(state))].take(enough(state.gems)).tolist()
            return state.tick + (0 if state.won else min(filter(None, found), default=NEVER))

        steps, state = [], begin(maze)
        par = finish(state)
        while par <= limit and not state.ending:
            options = (step(maze, state, command) for command in self._graph.commands(self._graph.node(state)))
            steps.append(next(taken for taken in options if finish(taken.state) == par))
            state = steps[-1].state
        return steps
