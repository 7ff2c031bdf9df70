"""The solver's own search, kept so that it can be shown at any step. Step n is the moment after n expansions."""

from array import array
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.core.model.errors import TooHardError
from game.core.model.maze import Route
from game.core.model.state import State
from game.core.model.tiles import Point
from game.core.search.astar import NEVER, PRIORITIES, Answer, Search
from game.core.search.solver import Solver


class Entry(NamedTuple):
    """A node as it was put in the open set. A cheaper way to the same node makes a new entry."""

    tile: Point
    g: int
    h: int
    f: float  # its priority
    parent: Point | None


class SearchTrace:
    """A recorded search. Entries are numbered in order of creation. The solver's fast path records no steps."""

    def __init__(self, solver: Solver, strategy: str, weight: float = 1) -> None:
        """Run and record a search. A* expands the least g + weight * h."""
        self.strategy, self.weight = strategy, weight if strategy == "astar" else 1
        self.over_states = False  # a node is a whole state, so that a tile may be expanded many times
        self.gave_up = False  # it passed the solver's budget
        self.route: Route | None = None
        self.expanded = array("i")  # the entry that each step took
        self.made, self.dropped = array("i"), array("i")  # entries, and hopeless states, up to each step
        self._shape = solver.maze.walls.shape
        self._columns, self._commands = array("i"), list[str]()
        try:
            self.route = solver.plain_search(strategy, run=self._record).route
        except TooHardError:
            self.gave_up = True
        self._x, self._y, self._g, self._h, self._parent, self._closed_at = (
            np.array(self._columns).reshape(-1, 6).T.copy()
        )
        del self._columns
        self._priority: Callable[[Any, Any], Any] = PRIORITIES[strategy]

    @property
    def steps(self) -> int:
        return len(self.expanded)

    def entry(self, index: int) -> Entry:
        g, h, parent = self._g.item(index), self._h.item(index), self._parent.item(index)
        f = self._priority(g, self.weight * h)
        return Entry(self._tile(index), g, h, f, self._tile(parent) if index else None)

    def is_open(self, index: int, step: int) -> bool:
        return bool(index < self.made[step] and self._closed_at[index] > step)

    def frontier(self, step: int) -> NDArray[np.intp]:
        """Return the open set's entries in the order in which they would be expanded. Ties go to the newest."""
        newest_first = np.flatnonzero(self._closed_at[: self.made[step]] > step)[::-1]
        priorities = self._priority(self._g[newest_first], self.weight * self._h[newest_first])
        return newest_first[np.argsort(priorities, kind="stable")]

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
        for indices in (np.array(self.expanded[:step]), self.frontier(step)[::-1]):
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

    def _record(self, search: Search[Any], budget: int) -> Answer:
        self.over_states = isinstance(search.start, State)
        if self.weight != 1:
            search.priority = lambda g, h: NEVER if self.weight and h >= NEVER else g + self.weight * h
        latest: dict[Any, int] = {}

        def close_entry(node: Any) -> None:
            self._columns[6 * latest[node] + 5] = self.steps

        def open_entry(node: Any) -> None:
            if node in latest:
                close_entry(node)
            parent, command = search.came_from.get(node, (node, ""))
            latest[node] = len(self._commands)
            self._commands.append(command)
            tile = node.at if self.over_states else node
            self._columns.extend((*tile, search.cost[node], min(search.heuristic(node), NEVER), latest[parent], NEVER))

        def record_opened(opened: list[Any]) -> None:
            for node in opened:
                open_entry(node)
            self.made.append(len(self._commands))
            self.dropped.append(len(search.cost) - len(latest))

        def on_expand(node: Any, opened: list[Any]) -> None:
            self.expanded.append(latest[node])
            close_entry(node)
            record_opened(opened)

        record_opened([search.start])
        return search.run(budget, on_expand)
