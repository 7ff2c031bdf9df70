"""Best-first search, one node at a time. A*, Dijkstra and greedy search differ only in their priority."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from heapq import heappop, heappush
from itertools import count
from typing import Generic, NamedTuple, TypeVar

from game.core.i18n import tr
from game.core.model.errors import TooHardError, stop_if_cancelled
from game.core.model.maze import Route

Node = TypeVar("Node", bound=Hashable)
NEVER = 2**29  # the cost of what cannot be done; two of them still add up in 32 bits

# From the cost so far (g) and the heuristic's estimate of the rest (h).
PRIORITIES: dict[str, Callable[[int, int], float]] = {
    "astar": lambda g, h: g + h,
    "dijkstra": lambda g, h: g,
    "greedy": lambda g, h: h,
}


class Answer(NamedTuple):
    """The result of a search."""

    route: Route | None  # None where there is no way to win
    expanded: int
    proven: bool = True  # False if the search ran out of budget: a faster route may exist, even where it found none


class Search(Generic[Node]):
    """A search of any graph, given a node's successors (command, node, cost), a heuristic and a goal test."""

    def __init__(
        self,
        start: Node,
        successors: Callable[[Node], Iterable[tuple[str, Node, int]]],
        heuristic: Callable[[Node], int],
        is_goal: Callable[[Node], bool],
        strategy: str = "astar",
    ) -> None:
        self.start, self.successors, self.heuristic, self.is_goal = start, successors, heuristic, is_goal
        self.priority = PRIORITIES[strategy]
        self.cost = {start: 0}
        self.came_from: dict[Node, tuple[Node, str]] = {}
        self.closed: set[Node] = set()
        self.goal: Node | None = None

    def steps(self) -> Iterator[tuple[Node, list[Node]]]:
        """Yield each node as it is expanded, with the nodes that it opened or found a cheaper way to."""
        age = count(0, -1)  # falls, so that among equals the newest comes first
        frontier: list[tuple[float, int, Node]] = [(0, next(age), self.start)]
        while frontier:
            stop_if_cancelled()
            node = heappop(frontier)[2]
            if node in self.closed:
                continue
            self.closed.add(node)
            if self.is_goal(node):
                self.goal = node
                yield node, []
                return
            opened = []
            for command, successor, ticks in self.successors(node):
                cost = self.cost[node] + ticks
                if successor not in self.closed and cost < self.cost.get(successor, cost + 1):
                    self.cost[successor] = cost
                    self.came_from[successor] = node, command
                    if (priority := self.priority(cost, self.heuristic(successor))) < NEVER:
                        heappush(frontier, (priority, next(age), successor))
                        opened.append(successor)
            yield node, opened

    def run(self, budget: int, watch: Callable[[Node, list[Node]], None] | None = None) -> Answer:
        """Search to the end, calling `watch` with each step. Raise `TooHardError` past `budget` nodes."""
        for node, opened in self.steps():
            if watch:
                watch(node, opened)
            if len(self.cost) > budget:
                raise TooHardError(tr("the search passed its budget of {most:,} states", most=budget))
        return Answer(None if self.goal is None else self.route_to(self.goal), len(self.closed))

    def route_to(self, end: Node) -> Route:
        """Return the cheapest route found so far from the start to a node."""
        commands = []
        node = end
        while node in self.came_from:
            node, command = self.came_from[node]
            commands.append(command)
        return Route(self.cost[end], "".join(reversed(commands)))
