"""The best route from any state of any maze."""

from collections.abc import Callable
from typing import Any

from game.core.fast.fast_search import fast_search
from game.core.model.errors import TooHardError
from game.core.model.maze import Maze, Route
from game.core.model.rules import State, begin
from game.core.search.astar import Answer, Node, Search
from game.core.search.choices import Choices
from game.core.search.estimate import Estimate
from game.core.search.tidy import tidy
from game.core.search.tile_search import FEW_EXITS, is_terrain, tile_search
from game.core.words import tr

MAX_STATES = 500_000
QUICK_TILES = 20_000  # the plain search of this many is over within a few frames
WATCHED_TILES = 520 * 520  # auto-solve draws the search of this many


def finish(search: Search[Node], budget: int, watch: Callable[[Node, list[Node]], None] | None = None) -> Answer:
    for node, opened in search.steps():
        if watch:
            watch(node, opened)
        if len(search.cost) > budget:
            raise TooHardError(tr("the search passed its budget of {most:,} states", most=budget))
    return Answer(None if search.goal is None else search.route_to(search.goal), len(search.closed))


class Solver:
    """Keeps a maze's tables from one search to the next. Searches may run side by side, on threads."""

    def __init__(self, maze: Maze, estimate: Estimate | None = None) -> None:
        """Mazes that differ only in their hunter can share an estimate."""
        self.maze, self._estimate = maze, estimate
        self._from_the_start: Answer | None = None  # par's search, which a first hint and the coach would repeat

    @property
    def estimate(self) -> Estimate:
        self._estimate = self._estimate or Estimate(self.maze)
        return self._estimate

    def solve(
        self,
        state: State | None = None,
        strategy: str | None = None,
        run: Callable[[Search[Any], int], Answer] = finish,
    ) -> Answer:
        """The route counts ticks from `state`, which is the start if left out.

        With no strategy, the route is a best one, found in the quickest way. Auto-solve's `run` takes notes.
        """
        start = begin(self.maze)
        if strategy or state not in (None, start):
            return self._solve(state or start, strategy, run)
        self._from_the_start = self._from_the_start or self._solve(start, None, run)
        return self._from_the_start

    def _solve(self, state: State, strategy: str | None, run: Callable[[Search[Any], int], Answer]) -> Answer:
        maze = self.maze
        if state.ending:
            return Answer(Route(0, "") if state.won else None, 0)
        is_small = maze.walls.size <= (WATCHED_TILES if strategy else QUICK_TILES)
        if maze.is_plain and not (is_small and len(maze.exits) <= FEW_EXITS):
            return Answer(*fast_search(maze, state.at, greedy=strategy == "greedy"))
        if maze.is_plain or (strategy and is_small and is_terrain(maze)):
            return run(tile_search(maze, state.at, strategy or "astar"), MAX_STATES)
        # Each of a hunter's steps takes a flood of the whole maze.
        budget = MAX_STATES // (1 + maze.walls.size // 5000) if maze.den else MAX_STATES
        route, expanded = run(self.search(state, strategy or "astar"), budget)
        return Answer(route and Route(route.ticks, tidy(maze, state, route.moves)), expanded)

    def search(self, start: State, strategy: str = "astar") -> Search[State]:
        """The search among whole states, ready to step."""
        choices = Choices(self.maze, self.estimate, start)
        return Search(start, choices.of, self.estimate.ticks_left, lambda state: state.won, strategy)
