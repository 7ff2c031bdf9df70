"""The geometry of a printed maze, which the SVG, PNG and PDF writers share."""

from collections.abc import Iterator
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.core.i18n import tr
from game.core.level import Level
from game.core.model.errors import MazeError
from game.core.model.maze import Maze, Route, Walls
from game.core.model.tiles import Point
from game.core.run.run import stretches_along
from game.formats.grid import is_walled, openings
from game.formats.picture import EXIT_MARK, START_MARK

Colour: TypeAlias = tuple[int, int, int]
Position: TypeAlias = tuple[float, float]

INK: Colour = (0, 0, 0)
PAPER: Colour = (255, 255, 255)
ROUTE: Colour = (70, 130, 255)
THING: Colour = (150, 40, 200)

SENTRY_GLYPH = "!"
CORRIDOR = 8  # units, where a thin wall is one
MAX_THIN_TILES = 1_500_000  # past this, thin walls would need too many pixels
MAX_VECTOR_TILES = 4_100_000


class Box(NamedTuple):
    """A rectangle in a drawing."""

    x: int
    y: int
    width: int
    height: int

    @property
    def centre(self) -> Position:
        return self.x + self.width / 2, self.y + self.height / 2


@dataclass(frozen=True)
class Drawing:
    """The shapes of a printed maze, in the order to paint them. Lengths are in units from its top left."""

    title: str
    walls: Walls
    xs: NDArray[np.int64]  # where each column of tiles begins, and the last one ends
    ys: NDArray[np.int64]
    corridor: int
    route: list[list[Position]]  # lines, which break at portals
    ends: list[tuple[Box, Colour, str]]  # the letter is for paper, which may have no colour
    things: list[tuple[Position, str]]

    @property
    def size(self) -> tuple[int, int]:
        return int(self.xs[-1]), int(self.ys[-1])

    @property
    def route_width(self) -> float:
        return self.corridor / 4

    @property
    def letter_size(self) -> float:
        return self.corridor * 0.8

    def wall_boxes(self) -> Iterator[Box]:
        """Yield the walls as a few long boxes: each run across, each run down, and each lone post."""
        if self.walls.size > MAX_VECTOR_TILES:
            raise MazeError(tr("SVG and PDF hold at most {most:,} tiles; write a PNG instead", most=MAX_VECTOR_TILES))
        xs, ys = self.xs.tolist(), self.ys.tolist()
        padded = np.pad(self.walls, 1)
        joins_down = self.walls & (padded[:-2, 1:-1] | padded[2:, 1:-1])
        for y, left, right in _runs(self.walls):
            if right - left > 1 or not joins_down[y, left]:
                yield Box(xs[left], ys[y], xs[right] - xs[left], ys[y + 1] - ys[y])
        for x, top, bottom in _runs(joins_down.T):
            yield Box(xs[x], ys[top], xs[x + 1] - xs[x], ys[bottom] - ys[top])


def drawing_of(level: Level, ends: bool, solution: Route | None = None) -> Drawing:
    """Return a level's drawing: thin walls for a maze of cells with its ends in cells, or else square blocks."""
    maze = level.maze
    thin = maze.has_cells and all(x % 2 and y % 2 for x, y in (maze.start, *maze.exits))
    # Beyond the edge is wall, which paper has to show.
    rim = 0 if len(openings(maze.walls)) <= 2 and is_walled(maze.walls, 0.75) else 1
    walls = np.pad(maze.walls, rim, constant_values=True)
    corridor = CORRIDOR if thin and not rim and walls.size <= MAX_THIN_TILES else 1
    ys, xs = (_edges(tiles, corridor) for tiles in walls.shape)
    columns, rows = xs.tolist(), ys.tolist()

    def box(tile: Point) -> Box:
        x, y = tile[0] + rim, tile[1] + rim
        return Box(columns[x], rows[y], columns[x + 1] - columns[x], rows[y + 1] - rows[y])

    marks = [*((box(goal), EXIT_MARK, "E") for goal in maze.exits), (box(maze.start), START_MARK, "S")]
    things = {**maze.things, **{patrol[0]: SENTRY_GLYPH for patrol in maze.sentries}}
    return Drawing(
        level.name,
        walls,
        xs,
        ys,
        corridor,
        [[box(tile).centre for tile in _corners(stretch)] for stretch in trail(maze, solution)],
        marks if ends else [],
        [(box(tile).centre, glyph) for tile, glyph in things.items()],
    )


def font_path() -> str:
    """Return the path of the game's own font, found without importing pygame."""
    package = find_spec("pygame")
    assert package and package.origin
    return str(Path(package.origin).with_name("freesansbold.ttf"))


def trail(maze: Maze, route: Route | None) -> list[list[Point]]:
    return stretches_along(maze, route.moves) if route else []


def _corners(stretch: list[Point]) -> list[Point]:
    """Return a stretch of route without the tiles that it runs straight through."""
    turns = zip(stretch, stretch[1:], stretch[2:], strict=False)
    bends = [b for a, b, c in turns if (a[0] + c[0], a[1] + c[1]) != (2 * b[0], 2 * b[1])]
    return [stretch[0], *bends, stretch[-1]]


def _edges(tiles: int, corridor: int) -> NDArray[np.int64]:
    edges = np.arange(tiles + 1, dtype=np.int64)
    return edges + edges // 2 * (corridor - 1)


def _runs(walls: Walls) -> Iterator[tuple[int, int, int]]:
    """Return each horizontal run of wall as its row, its first column and the column after its last."""
    rows, columns = np.nonzero(np.diff(walls, axis=1, prepend=False, append=False))
    return zip(rows[::2].tolist(), columns[::2].tolist(), columns[1::2].tolist(), strict=True)
