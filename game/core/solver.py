"""The best route from any state of any maze."""

from collections.abc import Iterator

from game.core.maze import Maze
from game.core.plain_solver import Answer, solve_plain
from game.core.rules import COMMANDS, Event, State, begin, step
from game.core.search import Search
from game.core.work import Work


class Solver:
    def __init__(self, maze: Maze) -> None:
        self.maze = maze

    def solve(self, state: State | None = None, strategy: str = "astar") -> Work[Answer]:
        """The route counts ticks from `state`, which is the start if left out."""
        maze = self.maze
        state = state or begin(maze)
        if maze.is_plain:
            return (yield from solve_plain(maze, state.at, strategy))

        def neighbours(node: State) -> Iterator[tuple[str, State, int]]:
            for command in COMMANDS:
                after = step(maze, node, command).state
                if after.ending is not Event.CAUGHT:
                    yield command, after._replace(tick=after.tick % maze.period), after.tick - node.tick

        search = Search(state, neighbours, lambda _: 0, lambda node: node.ending is Event.WON, strategy)
        for _ in search.steps():
            yield
        return Answer(None if search.goal is None else search.route_to(search.goal), len(search.closed))
