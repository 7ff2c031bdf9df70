"""Best-first search, one node at a time. The five strategies differ mainly in which node they expand next."""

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
    "bfs": lambda g, h: 0,  # with no priority, age alone decides
    "dfs": lambda g, h: 0,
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
        self.strategy, self.priority = strategy, PRIORITIES[strategy]
        self.cost = {start: 0}
        self.came_from: dict[Node, tuple[Node, str]] = {}
        self.closed: set[Node] = set()
        self.goal: Node | None = None

    def steps(self) -> Iterator[tuple[Node, list[Node]]]:
        """Yield each node as it is expanded, with the nodes that it opened or gave a new parent."""
        is_bfs, is_dfs = self.strategy == "bfs", self.strategy == "dfs"
        age = count(0, 1 if is_bfs else -1)  # among equals, BFS takes the oldest and the others the newest
        frontier: list[tuple[float, int, Node]] = [(0, next(age), self.start)]
        costs, closed = self.cost, self.closed
        while frontier:
            stop_if_cancelled()
            node = heappop(frontier)[2]
            if node in closed:
                continue
            closed.add(node)
            if self.is_goal(node):
                self.goal = node
                yield node, []
                return
            opened, so_far, successors = [], costs[node], self.successors(node)
            for command, successor, ticks in reversed([*successors]) if is_dfs else successors:
                cost, known = so_far + ticks, costs.get(successor)
                # An open node keeps its first parent in BFS, its latest in DFS, and otherwise its cheapest.
                if known is None or ((is_dfs or (cost < known and not is_bfs)) and successor not in closed):
                    costs[successor] = cost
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
