"""A maze as rows of the rules' glyphs, and back."""

from collections.abc import Sequence

import numpy as np

from game.core.i18n import tr
from game.core.model.errors import MazeError
from game.core.model.foes import Paces
from game.core.model.maze import Maze, Patrol
from game.core.model.tiles import KIND_OF, Kind


def maze_from_rows(
    rows: Sequence[str], dashes: int = 0, sentries: tuple[Patrol, ...] = (), paces: Paces | None = None
) -> Maze:
    """Return the maze that rows of glyphs draw. Short rows end in floor, since editors trim spaces."""
    width = max(map(len, rows), default=0)
    if not width:
        raise MazeError(tr("the grid is empty"))
    codes = np.array([row.ljust(width) for row in rows]).view(np.uint32).reshape(len(rows), width)
    walls = codes == ord("#")
    marked = np.argwhere(~walls & (codes != ord(".")) & (codes != ord(" ")))
    marks = {(x, y): rows[y][x] for y, x in marked.tolist()}
    for point, glyph in marks.items():
        if glyph not in KIND_OF:
            raise MazeError(tr("unknown glyph {glyph} at {place}", glyph=repr(glyph), place=point))
    starts = [point for point, glyph in marks.items() if glyph == Kind.START.value]
    exits = tuple(point for point, glyph in marks.items() if glyph == Kind.EXIT.value)
    if not starts:
        raise MazeError(tr("there is no start"))
    if len(starts) > 1:
        raise MazeError(tr("there is a second start at {place}", place=starts[1]))
    things = {point: glyph for point, glyph in marks.items() if KIND_OF[glyph] not in (Kind.START, Kind.EXIT)}
    maze = Maze(walls, starts[0], exits, things, dashes, sentries, paces or {})
    # `Maze` lets an end be moved under a sentry, but a drawn `S` or `E` is not bare floor.
    for end in (maze.start, *exits):
        if end in maze.patrolled:
            raise MazeError(tr("a sentry leaves bare floor at {place}", place=end))
    return maze


def rows_from_maze(maze: Maze) -> list[str]:
    """Return a maze as rows of glyphs."""
    codes = np.where(maze.walls, np.uint8(ord("#")), np.uint8(ord(".")))
    marks = {**maze.things, **dict.fromkeys(maze.exits, Kind.EXIT.value), maze.start: Kind.START.value}
    for (x, y), glyph in marks.items():
        codes[y, x] = ord(glyph)
    return [row.tobytes().decode() for row in codes]
