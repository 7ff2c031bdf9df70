"""Best-first search, one node at a time. A*, Dijkstra and greedy differ only in their priority."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from heapq import heappop, heappush
from itertools import count
from typing import Generic, TypeVar

from game.core.model.cancelling import stop_if_cancelled
from game.core.model.maze import Maze, Route
from game.core.model.tiles import DIRECTIONS, Point, manhattan

Node = TypeVar("Node", bound=Hashable)
FEW_EXITS = 64  # as many as an estimate can afford to measure one by one

# From the cost so far (g) and the estimate of the rest (h).
PRIORITIES: dict[str, Callable[[int, int], int]] = {
    "astar": lambda g, h: g + h,
    "dijkstra": lambda g, h: g,
    "greedy": lambda g, h: h,
}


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
        frontier = [(0, next(age), self.start)]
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
                    heappush(frontier, (self.priority(cost, self.estimate(neighbour)), next(age), neighbour))
                    opened.append(neighbour)
            yield node, opened

    def route_to(self, end: Node) -> Route:
        commands = []
        node = end
        while node in self.came_from:
            node, command = self.came_from[node]
            commands.append(command)
        return Route(self.cost[end], "".join(reversed(commands)))


def tile_search(maze: Maze, start: Point, strategy: str = "astar") -> Search[Point]:
    """The search of a plain maze, whose estimate is the Manhattan distance to the nearest exit."""

    def neighbours(tile: Point) -> Iterator[tuple[str, Point, int]]:
        for command, (dx, dy) in DIRECTIONS.items():
            if not maze.is_wall(beside := (tile[0] + dx, tile[1] + dy)):
                yield command, beside, 1

    def to_nearest_exit(tile: Point) -> int:
        return min(manhattan(tile, goal) for goal in maze.exits)

    (left, right), (top, bottom) = ((min(axis), max(axis)) for axis in zip(*maze.exits, strict=True))

    def to_box_round_exits(tile: Point) -> int:
        return max(left - tile[0], 0, tile[0] - right) + max(top - tile[1], 0, tile[1] - bottom)

    estimate = to_nearest_exit if len(maze.exits) <= FEW_EXITS else to_box_round_exits
    return Search(start, neighbours, estimate, maze.exit_set.__contains__, strategy)
