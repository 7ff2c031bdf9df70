"""The route through a maze of walls and floor alone."""

from typing import NamedTuple

from game.core.fast.fast_search import fast_search
from game.core.model.maze import Maze, Route
from game.core.model.tiles import Point
from game.core.search.astar import tile_search

# Up to these the search is the one that auto-solve draws. Its estimate looks at every exit for every tile.
SMALL_TILES = 20_000
FEW_EXITS = 64


class Answer(NamedTuple):
    route: Route | None  # None where there is no way to win
    expanded: int


def solve_plain(maze: Maze, start: Point, strategy: str = "astar") -> Answer:
    if maze.walls.size > SMALL_TILES or len(maze.exits) > FEW_EXITS:
        return Answer(*fast_search(maze, start, greedy=strategy == "greedy"))
    search = tile_search(maze, start, strategy)
    for _ in search.steps():
        pass
    return Answer(None if search.goal is None else search.route_to(search.goal), len(search.closed))
