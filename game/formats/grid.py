"""What every reader of other people's mazes finds, and how that becomes a level."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from game.core.level import Level
from game.core.model.errors import MazeError
from game.core.model.maze import Maze, Walls
from game.core.model.tiles import Point

MAX_TILES = 25_000_000
MAX_TILES_A_SIDE = 50_000
MAX_EXITS = 10_000
MAX_NAME = 200

STARTS, EXITS = "SsAa", "EeGgFfBb"
ENDS = STARTS + EXITS
ROUTE_MARKS = "+oO•·^v<>←↑→↓"


@dataclass(frozen=True)
class Grid:
    """Walls, and whichever ends the file marks."""

    walls: Walls
    start: Point | None = None
    exits: tuple[Point, ...] = ()
    notes: tuple[str, ...] = ()  # what was skipped or guessed
    swap: str = ""  # the `--wall` that reads it the other way round

    def level(self, name: str, start: Point | None = None, goal: Point | None = None) -> Level:
        """Each end is the one asked for, or else the one marked, or else a default."""
        first, last, default = _default_ends(self.walls)
        start_from = "as given" if start else "as marked" if self.start else default.format("first")
        exit_from = "as given" if goal else "as marked" if self.exits else default.format("last")
        start, exits = start or self.start, (goal,) if goal else self.exits
        if start == last and not exits:
            last, exit_from = first, default.format("first")
        if not start and first in exits:
            first, start_from = last, default.format("last")
        maze = Maze(self.walls, start or first, exits or (last,))
        return Level(one_line(name), maze, ends_note=ends_note(maze, start_from, exit_from), notes=self.notes)


def marked_grid(walls: Walls, starts: NDArray[np.bool_], exits: NDArray[np.bool_]) -> Grid:
    """A grid whose marks are given as masks."""
    if np.count_nonzero(starts) > 1:
        y, x = divmod(int(np.flatnonzero(starts)[1]), walls.shape[1])
        raise MazeError(f"there is a second start at {(x, y)}")
    return Grid(walls, next(iter(points(starts)), None), points(exits))


def points(marks: NDArray[np.bool_]) -> tuple[Point, ...]:
    """Where a mask of ends is set, in reading order."""
    if np.count_nonzero(marks) > MAX_EXITS:
        raise MazeError(f"there are more than {MAX_EXITS:,} exits")
    return tuple((x, y) for y, x in np.argwhere(marks).tolist())


def characters(rows: list[str]) -> NDArray[np.uint8]:
    """Rows as Latin-1 codes, padded with spaces; any other character becomes `?`."""
    width = max(map(len, rows), default=0)
    check_size(width, len(rows))
    padded = "".join(row.ljust(width) for row in rows).encode("latin-1", "replace")
    return np.frombuffer(padded, np.uint8).reshape(len(rows), width)


def any_of(codes: NDArray[np.uint8], glyphs: str) -> NDArray[np.bool_]:
    table = np.zeros(256, np.bool_)
    table[list(glyphs.encode("latin-1"))] = True
    return table[codes]


def check_size(width: int, height: int) -> None:
    if width * height > MAX_TILES or max(width, height) > MAX_TILES_A_SIDE:
        raise MazeError(
            f"{width}x{height} tiles is past the limit of {MAX_TILES:,} in all and {MAX_TILES_A_SIDE:,} a side"
        )


def sides(tiles: NDArray[np.bool_]) -> tuple[NDArray[np.bool_], ...]:
    """The top, bottom, left and right of the outer ring."""
    return tiles[0], tiles[-1], tiles[:, 0], tiles[:, -1]


def is_walled(walls: Walls, share: float) -> bool:
    """Whether each side is at least this much wall."""
    return walls.size > 0 and all(side.mean() >= share for side in sides(walls))


def openings(walls: Walls) -> list[Point]:
    """The floor tiles of the outer ring, in reading order."""
    ring = ~walls
    ring[1:-1, 1:-1] = False
    return [(x, y) for y, x in np.argwhere(ring).tolist()]


def ends_note(maze: Maze, start_from: str, exit_from: str) -> str:
    exits = "exit {},{}".format(*maze.exits[0]) if len(maze.exits) == 1 else f"{len(maze.exits)} exits"
    return f"start {maze.start[0]},{maze.start[1]} ({start_from}), {exits} ({exit_from})"


def one_line(text: str) -> str:
    """A stranger's text, fit for a font, a terminal and the save file."""
    return "".join(letter if letter.isprintable() else " " for letter in text[:MAX_NAME])


def _default_ends(walls: Walls) -> tuple[Point, Point, str]:
    """Two tiles, and the words for either."""
    if len(gaps := openings(walls)) == 2:
        return gaps[0], gaps[1], "the {} of two openings"
    if walls.size - np.count_nonzero(walls) < 2:
        raise MazeError("it is all wall: a maze needs two floor tiles")
    height, width = walls.shape
    flat = walls.ravel()
    first, last = int(flat.argmin()), height * width - 1 - int(flat[::-1].argmin())
    return (first % width, first // width), (last % width, last // width), "the {} floor tile"
