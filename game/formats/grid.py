"""The walls and ends that a reader finds in a text or a picture, and how they become a level."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple
from unicodedata import normalize

import numpy as np
from numpy.typing import NDArray

from game.core.fast.flood import UNREACHED, flood
from game.core.i18n import tr
from game.core.level import Level
from game.core.model.errors import AmbiguousFileError, MazeError
from game.core.model.maze import Maze, Walls
from game.core.model.tiles import Point

MAX_TILES = 25_000_000
MAX_TILES_A_SIDE = 50_000
MAX_EXITS = 10_000
MAX_NAME = 200
_NEAR = 500  # steps; a search of all of a large maze would hold up its opening


class Question(NamedTuple):
    """Something that a file leaves undecided, with the option that decides it and that option's likely values."""

    option: str  # "--wall", "--from" or "--to"
    cause: str
    walls: tuple[str, ...] = ()  # the first is the one that the grid was read with
    tiles: tuple[Point, ...] = ()

    def usage(self) -> str:
        """Return the option with its likely values, as in `--from 1,1 / 9,7`."""
        values = [*map(repr, self.walls), *(f"{x},{y}" for x, y in self.tiles[:6])] or ["X,Y"]
        return f"{self.option} {' / '.join(values)}"


@dataclass(frozen=True)
class Grid:
    """A maze as it was read from a file: its walls, the ends that it marks, and what is still undecided."""

    walls: Walls
    start: Point | None = None
    exits: tuple[Point, ...] = ()
    notes: tuple[str, ...] = ()  # what was skipped
    swap: str = ""  # the `--wall` that reads it the other way round
    questions: tuple[Question, ...] = ()

    def level(self, name: str, start: Point | None = None, goal: Point | None = None) -> Level:
        """Return the level, or refuse if a question is open. Each end is the given, else marked, else default one."""
        answered = {"--wall": None, "--from": start, "--to": goal}
        if unanswered := [question for question in self.questions if not answered[question.option]]:
            options = ", ".join(question.usage() for question in unanswered)
            causes = "; ".join(dict.fromkeys(question.cause for question in unanswered))
            raise AmbiguousFileError(tr("{cause}; choose with {options}", cause=causes, options=options))
        marks = [self.start, *self.exits] if self.start else list(self.exits)
        defaults = _default_ends(self.walls, marks)
        starts = (start, tr("as given")) if start else (self.start, tr("as marked")) if self.start else None
        exits, exit_from = ((goal,), tr("as given")) if goal else (self.exits, tr("as marked"))
        start, start_from = starts or next((end for end in defaults if end[0] not in exits), defaults[-1])
        if not exits:
            goal, exit_from = next(end for end in reversed(defaults) if end[0] != start)
            exits = (goal,)
        maze = Maze(self.walls, start, exits)
        doubt = tr("walls part the start from every exit, so the maze may be misread; see --wall and --from")
        notes = (doubt,) * _is_walled_in(maze) + self.notes
        return Level(one_line(name), maze, ends_note=ends_note(maze, start_from, exit_from), notes=notes)

    def draft(self, name: str, start: Point | None = None, goal: Point | None = None) -> Level:
        """Return the level as it stands, open questions or not, for showing to someone who will answer them."""
        return replace(self, questions=()).level(name, start, goal)


def points(marks: NDArray[np.bool_]) -> tuple[Point, ...]:
    """Return the tiles at which a mask of ends is set, in reading order."""
    if np.count_nonzero(marks) > MAX_EXITS:
        raise MazeError(tr("there are more than {most:,} exits", most=MAX_EXITS))
    return tuple((x, y) for y, x in np.argwhere(marks).tolist())


def check_size(width: int, height: int) -> None:
    """Refuse a maze that is too large to open."""
    if width * height > MAX_TILES or max(width, height) > MAX_TILES_A_SIDE:
        raise MazeError(
            tr("the maze is past the limit of {most:,} tiles, {side:,} a side", most=MAX_TILES, side=MAX_TILES_A_SIDE)
        )


def sides(tiles: NDArray[Any], depth: int = 0) -> tuple[NDArray[Any], ...]:
    """Return the top, bottom, left and right of the outer ring, or of the ring that lies this far inside it."""
    return tuple(view[min(depth, len(view) - 1)] for view in (tiles, tiles[::-1], tiles.T, tiles.T[::-1]))


def is_walled(walls: Walls, share: float) -> bool:
    """Return whether each side is at least this much wall."""
    return walls.size > 0 and all(side.mean() >= share for side in sides(walls))


def openings(walls: Walls) -> list[Point]:
    """Return the floor tiles of the outer ring, in reading order."""
    ring = ~walls
    ring[1:-1, 1:-1] = False
    return [(x, y) for y, x in np.argwhere(ring).tolist()]


def ends_note(maze: Maze, start_from: str, exit_from: str) -> str:
    """Return a line that says where the ends are and how each was chosen."""
    start, first = ("{},{}".format(*end) for end in (maze.start, maze.exits[0]))
    exits = tr("exit {at}", at=first) if len(maze.exits) == 1 else tr("{count} exits", count=len(maze.exits))
    return tr("start {at} ({why}), {exits} ({how})", at=start, why=start_from, exits=exits, how=exit_from)


def one_line(text: str) -> str:
    """Return a file's text as one short printable line, safe for a font, a terminal and the save file."""
    return "".join(letter if letter.isprintable() else " " for letter in normalize("NFC", text[:MAX_NAME]))


def _default_ends(walls: Walls, marks: list[Point]) -> list[tuple[Point, str]]:
    """Return the choices, first to last, for an end that is not marked, each with its reason."""
    if len(gaps := openings(walls)) == 2:
        return [(gaps[0], tr("the first of two openings")), (gaps[1], tr("the last of two openings"))]
    if walls.size - np.count_nonzero(walls) < 2:
        raise MazeError(tr("it is all wall: a maze needs two floor tiles"))
    flat = walls.ravel()
    first, last = (divmod(int(at), walls.shape[1])[::-1] for at in (flat.argmin(), flat.size - 1 - flat[::-1].argmin()))
    ends = [(first, tr("the first floor tile")), (last, tr("the last floor tile"))]
    only = [(gaps[0], tr("the only opening"))] if len(gaps) == 1 and marks and gaps[0] not in marks else []
    return only + ends + only


def _is_walled_in(maze: Maze) -> bool:
    """Return whether every way from the start soon comes to an end, and none at an exit."""
    x, y = maze.start
    left, top = max(x - _NEAR, 0), max(y - _NEAR, 0)
    steps = flood(maze.walls[top : y + _NEAR + 1, left : x + _NEAR + 1], [(x - left, y - top)], _NEAR)
    near = (tile for tile in maze.exits if max(abs(tile[0] - x), abs(tile[1] - y)) <= _NEAR)
    return int(steps.max()) < _NEAR and all(steps[down - top, across - left] == UNREACHED for across, down in near)
