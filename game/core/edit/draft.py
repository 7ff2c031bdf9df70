"""A level being edited. It may break the rules for a while, so it is not yet a `Maze`.

Every edit gives a new draft, which makes undo a list of the old ones.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from game.core.model.errors import MazeError
from game.core.model.glyphs import maze_from_rows, rows_from_maze
from game.core.model.maze import Maze, Patrol, Walls
from game.core.model.tiles import Kind, Point, manhattan

WALL, FLOOR, START, EXIT = "#.SE"
MAX_DRAFT_SIDE = 401  # tiles


@dataclass(frozen=True)
class Draft:
    name: str
    rows: tuple[str, ...]
    dashes: int = 0
    sentries: tuple[Patrol, ...] = ()

    @classmethod
    def blank(cls, width: int, height: int, name: str = "Untitled") -> "Draft":
        """A walled field of cells, with only the posts between them."""
        inner = [
            WALL + (FLOOR * 2 if y % 2 == 0 else FLOOR + WALL) * (width - 1) + FLOOR + WALL
            for y in range(2 * height - 1)
        ]
        edge = WALL * (2 * width + 1)
        return cls(name, (edge, *inner, edge))._with({(1, 1): START, (2 * width - 1, 2 * height - 1): EXIT})

    @classmethod
    def of(cls, maze: Maze, name: str) -> "Draft":
        if max(maze.width, maze.height) > MAX_DRAFT_SIDE:
            raise MazeError(f"the editor takes mazes of up to {MAX_DRAFT_SIDE} tiles a side")
        return cls(name, tuple(rows_from_maze(maze)), maze.dashes, maze.sentries)

    def maze(self) -> Maze:
        """Raises a MazeError that says which rule is broken."""
        return maze_from_rows(self.rows, self.dashes, self.sentries)

    def glyph(self, tile: Point) -> str:
        return self.rows[tile[1]][tile[0]]

    def walls(self) -> Walls:
        return np.equal(self._codes(), ord(WALL))

    def marks(self) -> list[tuple[Point, str]]:
        """All that is neither wall nor floor."""
        marked = np.argwhere(~np.isin(self._codes(), (ord(WALL), ord(FLOOR))))
        return [((x, y), self.rows[y][x]) for y, x in marked.tolist()]

    def paint(self, tiles: Iterable[Point], glyph: str) -> "Draft":
        """The start is never painted over, and only the eraser takes an exit."""
        kept = START if glyph == FLOOR else START + EXIT
        return self._with({tile: glyph for tile in tiles if self.glyph(tile) not in kept})

    def move_end(self, source: Point, to: Point) -> "Draft":
        if self.glyph(to) in START + EXIT:
            return self
        return self._with({source: FLOOR, to: self.glyph(source)})

    def free_portal(self) -> str:
        """The digit that lacks a twin, or else the first unused."""
        drawn = "".join(self.rows)
        digits = sorted(Kind.PORTAL.value, key=lambda digit: (drawn.count(digit) != 1, drawn.count(digit)))
        if drawn.count(digits[0]) > 1:
            raise MazeError(f"a level holds at most {len(digits)} pairs of portals")
        return digits[0]

    def add_sentry(self, stroke: Sequence[Point]) -> "Draft":
        """A stroke that comes back to its start is walked round and round; any other, there and back."""
        path: list[Point] = []
        for tile in stroke:
            if path[-2:-1] == [tile]:
                path.pop()  # going back over the stroke shortens it
            elif self.glyph(tile) == FLOOR and (not path or manhattan(path[-1], tile) == 1):
                path.append(tile)
        if not path:
            return self
        patrol = path[:-1] if len(path) > 1 and path[0] == path[-1] else path + path[-2:0:-1]
        return replace(self, sentries=(*self.sentries, tuple(patrol)))

    def _codes(self) -> NDArray[np.uint8]:
        return np.frombuffer("".join(self.rows).encode(), np.uint8).reshape(len(self.rows), -1)

    def _with(self, changes: dict[Point, str]) -> "Draft":
        """A sentry goes when any tile of its route is drawn on or erased."""
        rows = list(self.rows)
        for (x, y), glyph in changes.items():
            rows[y] = rows[y][:x] + glyph + rows[y][x + 1 :]
        sentries = tuple(patrol for patrol in self.sentries if changes.keys().isdisjoint(patrol))
        return replace(self, rows=tuple(rows), sentries=sentries)


def tiles_between(a: Point, b: Point) -> Iterator[Point]:
    """From beside `a` to `b`, each tile sharing a side with the last, so that a wall drawn along them is tight."""
    (x, y), across, down = a, abs(b[0] - a[0]), abs(b[1] - a[1])
    while (x, y) != b:
        if (2 * abs(x - a[0]) + 1) * down < (2 * abs(y - a[1]) + 1) * across:
            x += 1 if b[0] > x else -1
        else:
            y += 1 if b[1] > y else -1
        yield x, y
