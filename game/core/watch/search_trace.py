"""A search, kept so that it can be shown at any step. Step n is the moment after n expansions."""

import sys
from array import array
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.core.model.errors import TooHardError
from game.core.model.maze import Maze, Route
from game.core.model.rules import begin
from game.core.model.state import State
from game.core.model.tiles import Point
from game.core.search.astar import NEVER, Search
from game.core.search.textbook import textbook_search
from game.core.watch.own_search import Attempt, RecordedSearch
from game.core.watch.views import OWN

MAX_WATCHED_STATES = 100_000  # a few seconds' work


class Entry(NamedTuple):
    """A node as it was put in the open set. A cheaper way to the same node makes a new entry."""

    tile: Point
    g: int
    h: int
    f: float  # its priority; g, in a search that has none
    parent: Point | None


class SearchTrace:
    """A recorded search. Entries are numbered in order of creation."""

    def __init__(self, maze: Maze, strategy: str, weight: float = 1, attempt: Attempt | None = None) -> None:
        """Run and record a search, or with the strategy `OWN` that attempt. A* expands the least g + weight * h."""
        self.strategy, self.weight, self.attempt = strategy, weight if strategy == "astar" else 1, attempt
        search = RecordedSearch(maze, attempt.expansions) if attempt else textbook_search(maze, begin(maze), strategy)
        self.over_states = isinstance(search.start, State)  # so that a tile may be expanded many times
        self.gave_up = False  # it passed its budget
        self.route: Route | None = None
        self.expanded = array("i")  # the entry that each step took
        self.made = array("i")  # how many entries there are after each step
        self._shape = maze.walls.shape
        self._columns, self._commands = array("i"), list[str]()
        if self.weight != 1:
            search.priority = lambda g, h: g + self.weight * h
        try:
            found = self._record(search, watched_states(maze) if self.over_states and not attempt else sys.maxsize)
            self.route = attempt.route if attempt else found
        except TooHardError:
            self.gave_up = True
        self._x, self._y, self._g, self._h, self._parent, self._closed_at = (
            np.array(self._columns).reshape(-1, 6).T.copy()
        )
        del self._columns
        self._f = self._h if strategy == "greedy" else self._g + self.weight * self._h * (strategy == "astar")
        self._ranks = self._rank_entries()

    @property
    def steps(self) -> int:
        return len(self.expanded)

    def entry(self, index: int) -> Entry:
        g, h, parent = self._g.item(index), self._h.item(index), self._parent.item(index)
        return Entry(self._tile(index), g, h, self._f.item(index), self._tile(parent) if index else None)

    def is_open(self, index: int, step: int) -> bool:
        return bool(index < self.made[step] and self._closed_at[index] > step)

    def frontier(self, step: int) -> NDArray[np.intp]:
        """Return the open set's entries in the order in which they would be expanded. Ties go to the newest."""
        newest_first = np.flatnonzero(self._closed_at[: self.made[step]] > step)[::-1]
        return newest_first[np.argsort(self._ranks[newest_first], kind="stable")]

    def sets(self, step: int) -> NDArray[np.uint8]:
        """Return a grid that holds 0 for an unreached tile, 1 for a closed one and 2 for an open one."""
        made, sets = self.made[step], np.zeros(self._shape, np.uint8)
        x, y, is_open = self._x[:made], self._y[:made], self._closed_at[:made] > step
        sets[y, x] = 1
        sets[y[is_open], x[is_open]] = 2
        return sets

    def entries_by_tile(self, step: int) -> NDArray[np.int32]:
        """Return a grid of each tile's best open entry, or else the one last expanded there, or else -1."""
        entries = np.full(self._shape, -1, np.int32)
        for indices in (np.array(self.expanded[:step], np.intp), self.frontier(step)[::-1]):
            entries[self._y[indices], self._x[indices]] = indices
        return entries

    def way_back(self, step: int) -> list[Point]:
        """Return the tiles from the node expanded in a step, parent by parent, to the start."""
        chain = self._ancestors(step)
        return list(zip(self._x[chain].tolist(), self._y[chain].tolist(), strict=True))

    def commands_to(self, step: int) -> str:
        return "".join(self._commands[index] for index in reversed(self._ancestors(step)))

    def _tile(self, index: int) -> Point:
        return self._x.item(index), self._y.item(index)

    def _ancestors(self, step: int) -> list[int]:
        chain, parents = [self.expanded[step - 1]], self._parent.data
        while chain[-1]:
            chain.append(parents[chain[-1]])
        return chain

    def _rank_entries(self) -> NDArray[Any]:
        """Return a number for each entry, by which the search takes the least first."""
        ages = np.arange(len(self._g))
        if self.strategy in ("bfs", "dfs"):
            return ages if self.strategy == "bfs" else -ages
        if self.strategy != OWN:
            return np.asarray(self._f)
        # Its rule is unknown, but what it went on to do is not.
        turns = np.full(len(ages), NEVER)
        taken, first_turns = np.unique(np.array(self.expanded, np.intp), return_index=True)
        turns[taken] = first_turns
        return turns

    def _record(self, search: Search[Any], budget: int) -> Route | None:
        latest: dict[Any, int] = {}

        def close_entry(node: Any) -> None:
            closed_at = 6 * latest[node] + 5
            self._columns[closed_at] = min(self._columns[closed_at], self.steps)  # it may be expanded again

        def open_entry(node: Any) -> None:
            if node in latest:
                close_entry(node)
            parent, command = search.came_from.get(node, (node, ""))
            latest[node] = len(self._commands)
            self._commands.append(command)
            tile = node.at if self.over_states else node
            self._columns.extend((*tile, search.cost[node], search.heuristic(node), latest[parent], NEVER))

        def record_opened(opened: list[Any]) -> None:
            for node in opened:
                open_entry(node)
            self.made.append(len(self._commands))

        def on_expand(node: Any, opened: list[Any]) -> None:
            self.expanded.append(latest[node])
            close_entry(node)
            record_opened(opened)

        record_opened([search.start])
        return search.run(budget, on_expand).route


def watched_states(maze: Maze) -> int:
    """Return how many states of a search are shown. A foe's step may take a search of the whole maze."""
    return MAX_WATCHED_STATES // (1 + maze.walls.size // 5000) if maze.foes else MAX_WATCHED_STATES
