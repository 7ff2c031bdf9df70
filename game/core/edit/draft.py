"""A level being edited. It may break the rules for a while, so it is not yet a `Maze`.

Every edit gives a new draft, which makes undo a list of the old ones.
"""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace

import numpy as np
from numpy.typing import NDArray

from game.core.i18n import tr
from game.core.level import Level
from game.core.model.errors import MazeError
from game.core.model.foes import FOE_KINDS, Paces
from game.core.model.glyphs import maze_from_rows, rows_from_maze
from game.core.model.maze import Maze, Patrol, Walls
from game.core.model.tiles import KIND_OF, Kind, Point

WALL, FLOOR, START, EXIT = "#.SE"
# A level may have too many of these.
_LIMITED = (Kind.START, Kind.EXIT, Kind.GEM, Kind.PORTAL, Kind.PELLET, *(kind.tile for kind in FOE_KINDS.values()))


@dataclass(frozen=True)
class Draft:
    """One version of a level in the editor. An edit returns a new draft."""

    name: str
    rows: tuple[str, ...]
    dashes: int = 0
    sentries: tuple[Patrol, ...] = ()
    paces: Paces = field(default_factory=dict, hash=False)
    world: int = 0
    lesson: str = ""
    fog: bool = False
    comments: tuple[str, ...] = ()  # of the file that it came from
    puzzle: bool = False

    @classmethod
    def blank(cls, width: int, height: int) -> "Draft":
        """Return an empty draft whose size is given in cells."""
        empty = cls(tr("Untitled"), walled_field(2 * width + 1, 2 * height + 1))
        return empty.with_tiles({(1, 1): START, (2 * width - 1, 2 * height - 1): EXIT})

    @classmethod
    def of(cls, level: Level) -> "Draft":
        maze, rows = level.maze, tuple(rows_from_maze(level.maze))
        header = level.world, level.lesson, level.fog
        return cls(level.name, rows, maze.dashes, maze.sentries, maze.paces, *header, puzzle=level.puzzle)

    def maze(self) -> Maze:
        """Build the maze, or raise a MazeError that says which rule is broken."""
        return maze_from_rows(self.rows, self.dashes, self.sentries, self.paces)

    def level(self) -> Level:
        return Level(self.name, self.maze(), world=self.world, lesson=self.lesson, fog=self.fog, puzzle=self.puzzle)

    def preview_level(self) -> Level:
        """Return a level for a thumbnail. If the draft breaks a rule, leave out everything that might be the cause."""
        with suppress(MazeError):
            return self.level()
        things = {tile: glyph for tile, glyph in self.marks() if KIND_OF[glyph] not in _LIMITED}
        start, *_ = self.places(START) or self.places(FLOOR) or [(0, 0)]
        return Level(
            self.name, Maze(self.walls(), start, tuple(self.places(EXIT)) or (start,), things), world=self.world
        )

    @property
    def size(self) -> tuple[int, int]:
        """The width and height in tiles."""
        return len(self.rows[0]), len(self.rows)

    def glyph(self, tile: Point) -> str:
        return self.rows[tile[1]][tile[0]]

    def walls(self) -> Walls:
        return np.equal(self._codes(), ord(WALL))

    def places(self, glyph: str) -> list[Point]:
        return [(x, y) for y, x in np.argwhere(self._codes() == ord(glyph)).tolist()]

    def marks(self) -> list[tuple[Point, str]]:
        """Return each tile that is neither wall nor floor, with its glyph."""
        marked = np.argwhere(~np.isin(self._codes(), (ord(WALL), ord(FLOOR))))
        return [((x, y), self.rows[y][x]) for y, x in marked.tolist()]

    def paint(self, tiles: Iterable[Point], glyph: str) -> "Draft":
        """Return the draft with these tiles painted. The start is never covered, and only the eraser takes an exit."""
        kept = START if glyph == FLOOR else START + EXIT
        return self.with_tiles({tile: glyph for tile in tiles if self.glyph(tile) not in kept})

    def move(self, glyph: str, sources: Iterable[Point], to: Point) -> "Draft":
        if self.glyph(to) in START + EXIT:
            return self
        return self.with_tiles(dict.fromkeys(sources, FLOOR) | {to: glyph})

    def free_portal(self) -> str:
        """Return the portal digit that lacks a twin, or else the first unused one."""
        drawn = "".join(self.rows)
        digits = sorted(Kind.PORTAL.value, key=lambda digit: (drawn.count(digit) != 1, drawn.count(digit)))
        if drawn.count(digits[0]) > 1:
            raise MazeError(tr("a level holds at most {count} pairs of portals", count=len(digits)))
        return digits[0]

    def with_tiles(self, changes: Mapping[Point, str]) -> "Draft":
        """Return the draft with these tiles replaced, and without any sentry whose route they touch."""
        changed = {y: list(self.rows[y]) for y in {y for _, y in changes}}
        for (x, y), glyph in changes.items():
            changed[y][x] = glyph
        rows = tuple("".join(changed[y]) if y in changed else row for y, row in enumerate(self.rows))
        sentries = tuple(patrol for patrol in self.sentries if changes.keys().isdisjoint(patrol))
        return replace(self, rows=rows, sentries=sentries)

    def _codes(self) -> NDArray[np.uint8]:
        return np.frombuffer("".join(self.rows).encode(), np.uint8).reshape(len(self.rows), -1)


def walled_field(width: int, height: int) -> tuple[str, ...]:
    """Return rows of this size in tiles, with an outer wall, and inside it only the posts between cells."""
    inner = [(WALL + (FLOOR + (FLOOR if y % 2 else WALL)) * width)[: width - 1] + WALL for y in range(height)]
    return tuple(WALL * width if y in (0, height - 1) else row for y, row in enumerate(inner))


def tiles_between(a: Point, b: Point) -> Iterator[Point]:
    """Yield a line of tiles from beside `a` to `b`. Each shares a side with the last, so a wall along it has no gap."""
    (x, y), across, down = a, abs(b[0] - a[0]), abs(b[1] - a[1])
    while (x, y) != b:
        if (2 * abs(x - a[0]) + 1) * down < (2 * abs(y - a[1]) + 1) * across:
            x += 1 if b[0] > x else -1
        else:
            y += 1 if b[1] > y else -1
        yield x, y
