"""Quick edits with the pointer in auto-solve: dragging the start or an exit, and drawing or erasing walls."""

from dataclasses import replace

from game.core.edit.draft import tiles_between
from game.core.model.maze import Maze
from game.core.model.tiles import Point


class Stroke:
    """One press and drag. What it does depends on the tile where it began."""

    def __init__(self, maze: Maze, tile: Point) -> None:
        self.drags_an_end = tile == maze.start or tile in maze.exit_set
        self._draws_walls = not maze.is_wall(tile)
        self._last = tile

    def to(self, maze: Maze, tile: Point) -> Maze:
        """Return the maze after a drag to `tile`: the same object if nothing changes. Only bare tiles are changed."""
        return self._drag_end(maze, tile) if self.drags_an_end else self._paint(maze, tile)

    def _drag_end(self, maze: Maze, tile: Point) -> Maze:
        if maze.is_wall(tile) or not _is_bare(maze, tile):
            return maze
        dragged, self._last = self._last, tile
        if dragged == maze.start:
            return replace(maze, start=tile)
        return replace(maze, exits=tuple(tile if end == dragged else end for end in maze.exits))

    def _paint(self, maze: Maze, tile: Point) -> Maze:
        passed, self._last = [*tiles_between(self._last, tile), tile], tile
        changed = [point for point in passed if maze.is_wall(point) != self._draws_walls and _is_bare(maze, point)]
        if not changed:
            return maze
        walls = maze.walls.copy()
        for x, y in changed:
            walls[y, x] = self._draws_walls
        return replace(maze, walls=walls)


def _is_bare(maze: Maze, tile: Point) -> bool:
    return not (tile == maze.start or tile in maze.exit_set or tile in maze.things or tile in maze.patrolled)
