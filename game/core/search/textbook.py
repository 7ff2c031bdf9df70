"""The searches as a class would write them, with a heuristic simple enough to work out by hand."""

from collections.abc import Callable
from functools import cache
from typing import Any

from game.core.model.maze import Maze
from game.core.model.state import State
from game.core.model.tiles import Kind, Point, manhattan
from game.core.search.astar import Search
from game.core.search.problem import Problem
from game.core.search.tile_search import manhattan_to, tile_is_the_state, tile_search


def textbook_search(maze: Maze, start: State, strategy: str) -> Search[Any]:
    """Return a search, ready to run. Its nodes are tiles where those suffice, and otherwise a `Problem`'s states."""
    if tile_is_the_state(maze):
        return tile_search(maze, start.at, strategy)
    problem = Problem(maze)
    return Search(start, problem.successors, simple_heuristic(maze), problem.is_goal, strategy)


def simple_heuristic(maze: Maze) -> Callable[[State], int]:
    """Return the Manhattan distance to the exit by way of the farthest gem, less what portals and dashes can save.

    It is consistent, so A* with it finds a best route.
    """
    to_exit = _with_portals(maze, manhattan_to(maze.exits))
    to_gem = {gem: _with_portals(maze, manhattan_to((gem,))) for gem in maze.gem_bits}
    recharges = bool(maze.dashes and maze.places(Kind.CHARGER))

    @cache
    def distance(tile: Point, gems: int) -> int:
        left = (gem for gem, bit in maze.gem_bits.items() if not gems & bit)
        return max((to_gem[gem](tile) + to_exit(gem) for gem in left), default=to_exit(tile))

    def heuristic(state: State) -> int:
        tiles = distance(state.at, state.gems)
        # A dash covers two tiles in one tick.
        return (tiles + 1) // 2 if recharges else max(0, tiles - state.movement.dashes)

    return heuristic


def _with_portals(maze: Maze, direct: Callable[[Point], int]) -> Callable[[Point], int]:
    """Return the distance to a goal for a runner who may also jump from any portal to its twin at no cost."""
    from_portal = {portal: direct(twin) for portal, twin in maze.twins.items()}

    def distance(tile: Point) -> int:
        return min([direct(tile), *(manhattan(tile, portal) + rest for portal, rest in from_portal.items())])

    for _ in maze.twins:  # Bellman and Ford's method: each round allows one more jump
        from_portal.update({portal: distance(twin) for portal, twin in maze.twins.items()})
    return distance
