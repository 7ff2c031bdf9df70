"""Someone's own search: how its expansions are recorded and played back, and how its answer is judged."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from game.core.model.errors import MazeError, stop_if_cancelled
from game.core.model.maze import Maze, Route
from game.core.model.rules import COMMANDS, begin, play
from game.core.model.state import State
from game.core.search.astar import Search
from game.core.search.problem import Problem


class Attempt(NamedTuple):
    """How a search file did on one maze. With neither a route nor an error, it returned None."""

    route: Route | None  # its answer, if that wins
    error: str | None
    expanded: int | None  # None if its process died before it could say
    expansions: list[int]  # as `RecordingProblem` numbers them
    printed: int = 0  # bytes


def judge(maze: Maze, moves: str) -> Route:
    """Play the moves by the rules, and return them as a route up to the win. Raise `MazeError` unless they win."""
    if strays := moves.strip(COMMANDS):
        raise MazeError(f"{strays[0]!r} is not one of the commands {COMMANDS}")
    last = deque(enumerate((taken.state for taken in play(maze, moves)), 1), maxlen=1)
    count, end = last[0] if last else (0, begin(maze))
    if not end.won:
        gems = (maze.all_gems ^ end.gems).bit_count()
        fate = f"{'is caught' if end.caught else 'stops'} at {end.at} after {end.tick} ticks"
        raise MazeError(f"the runner {fate}" + f", with {gems} of the gems left" * bool(gems and not end.caught))
    return Route(end.tick, moves[:count])


class RecordingProblem(Problem):
    """A problem that notes its first expansions. States are numbered in the order in which they were generated."""

    def __init__(self, maze: Maze, most: int) -> None:
        super().__init__(maze)
        self.expansions: list[int] = []
        self._numbers, self._most = {self.start: 0}, most

    def successors(self, state: State) -> list[tuple[str, State, int]]:
        found = super().successors(state)
        if len(self.expansions) < self._most and state in self._numbers:
            self.expansions.append(self._numbers[state])
            for _, successor, _ in found:
                self._numbers.setdefault(successor, len(self._numbers))
        return found


class RecordedSearch(Search[State]):
    """Expands the states that a `RecordingProblem` noted, in their order. A cost is that of the cheapest way seen."""

    def __init__(self, maze: Maze, expansions: list[int]) -> None:
        problem = Problem(maze)
        super().__init__(problem.start, problem.successors, lambda state: 0, problem.is_goal, "dijkstra")
        self._expansions = expansions

    def steps(self) -> Iterator[tuple[State, list[State]]]:
        states = [self.start]
        for number in self._expansions:
            stop_if_cancelled()
            self.closed.add(state := states[number])
            opened = []
            for command, successor, ticks in self.successors(state):
                cost = self.cost[state] + ticks
                if successor not in self.cost:
                    states.append(successor)
                if successor not in self.closed and cost < self.cost.get(successor, cost + 1):
                    self.cost[successor], self.came_from[successor] = cost, (state, command)
                    opened.append(successor)
            yield state, opened
