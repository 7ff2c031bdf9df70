"""Best-first search, one node at a time. A*, Dijkstra and greedy differ only in their priority."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from heapq import heappop, heappush
from itertools import count
from typing import Generic, NamedTuple, TypeVar

from game.core.model.cancelling import stop_if_cancelled
from game.core.model.maze import Route

Node = TypeVar("Node", bound=Hashable)
NEVER = 2**29  # the time of what cannot be done; two of them still add up in 32 bits

# From the cost so far (g) and the estimate of the rest (h).
PRIORITIES: dict[str, Callable[[int, int], float]] = {
    "astar": lambda g, h: g + h,
    "dijkstra": lambda g, h: g,
    "greedy": lambda g, h: h,
}


class Answer(NamedTuple):
    route: Route | None  # None where there is no way to win
    expanded: int


class Search(Generic[Node]):
    """Knows only neighbours (command, node, cost), an estimate and the goal."""

    def __init__(
        self,
        start: Node,
        neighbours: Callable[[Node], Iterable[tuple[str, Node, int]]],
        estimate: Callable[[Node], int],
        is_goal: Callable[[Node], bool],
        strategy: str = "astar",
    ) -> None:
        self.start, self.neighbours, self.estimate, self.is_goal = start, neighbours, estimate, is_goal
        self.priority = PRIORITIES[strategy]
        self.cost = {start: 0}
        self.came_from: dict[Node, tuple[Node, str]] = {}
        self.closed: set[Node] = set()
        self.goal: Node | None = None

    def steps(self) -> Iterator[tuple[Node, list[Node]]]:
        """Each node as it is expanded, with the nodes that it opened or found a cheaper way to."""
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
            for command, neighbour, ticks in self.neighbours(node):
                cost = self.cost[node] + ticks
                if neighbour not in self.closed and cost < self.cost.get(neighbour, cost + 1):
                    self.cost[neighbour] = cost
                    self.came_from[neighbour] = node, command
                    if (priority := self.priority(cost, self.estimate(neighbour))) < NEVER:
                        heappush(frontier, (priority, next(age), neighbour))
                        opened.append(neighbour)
            yield node, opened

    def route_to(self, end: Node) -> Route:
        commands = []
        node = end
        while node in self.came_from:
            node, command = self.came_from[node]
            commands.append(command)
        return Route(self.cost[end], "".join(reversed(commands)))
