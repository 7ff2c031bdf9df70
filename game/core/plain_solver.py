"""The route through a maze of walls and floor alone."""

from typing import NamedTuple

from game.core.maze import Maze, Route
from game.core.search import tile_search
from game.core.tiles import Point
from game.core.work import Work


class Answer(NamedTuple):
    route: Route | None  # None where there is no way to win
    expanded: int


def solve_plain(maze: Maze, start: Point, strategy: str = "astar") -> Work[Answer]:
    search = tile_search(maze, start, strategy)
    for _ in search.steps():
        yield
    return Answer(None if search.goal is None else search.route_to(search.goal), len(search.closed))
