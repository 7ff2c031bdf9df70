"""Tile text: a character a tile."""

import re
from collections.abc import Iterable
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from game.core.model.errors import MazeError
from game.core.model.maze import Maze
from game.core.model.tiles import Point
from game.formats.grid import ENDS, EXITS, ROUTE_MARKS, STARTS, Grid, any_of, characters, is_walled, marked_grid, sides

WALLS = "█#*Xx"
FLOOR = " .\xa0" + ROUTE_MARKS

_BLOCK = "\xdb"  # stands in for █, so that a tile fits in a byte
_WALL_CODES = WALLS.replace("█", _BLOCK)
_MAX_TRAIL = 200_000
_LONGEST_TITLE = 1000
_WALL = re.compile(f"[{WALLS}]")
_STRAY = re.compile(f"[^{re.escape(WALLS + ENDS + FLOOR)}]")
_WORD = re.compile(r"[^\W_]{2}|\b\d\b")
_LETTERS = re.compile(f"[{ENDS}]+")
_SHORT_TITLE = re.compile(r"(?![SA]o|X)[A-Z][a-z]+|#\d+")  # but no start with its route, nor a wall
_MAZE_LETTERS = str.maketrans(dict.fromkeys("XxoOv", " "))


def read_tile_text(lines: list[str]) -> Grid:
    codes = _lay_out(_maze_rows(lines))
    walls = _walls(codes)
    if min(walls.shape) < 2:
        raise MazeError("it holds no maze: there is only one line of walls")
    lettered = any_of(codes, "AaBb")
    if lettered.any() and any_of(codes, "Ss").any() and any_of(codes, "EeGgFf").any():
        raise MazeError("it marks ends with S and E, and also has A or B; keys and doors need a TOML level")
    return marked_grid(walls, any_of(codes, STARTS), any_of(codes, EXITS))


def write_tile_text(maze: Maze, ends: bool, route: Iterable[Point] = ()) -> str:
    # Blank rows and columns would be taken for layout, so a maze that has one gets dots for its floor.
    has_blank_line = not (maze.walls.any(0).all() and maze.walls.any(1).all())
    floor = "." if has_blank_line and not maze.has_cells else " "
    codes = np.full((maze.height, maze.width + 1), ord(floor), np.uint8)
    codes[:, :-1][maze.walls] = ord("#")
    codes[:, -1] = ord("\n")
    for x, y in route:
        codes[y, x] = ord("+")
    if ends:
        for (x, y), mark in {**dict.fromkeys(maze.exits, "E"), maze.start: "S"}.items():
            codes[y, x] = ord(mark)
    return codes.tobytes().decode()


def _maze_rows(lines: list[str]) -> list[str]:
    """The lines of the maze, without the title above or the notes below."""
    passages: list[list[tuple[int, str]]] = [[]]
    for number, line in enumerate(lines, 1):
        if _is_wording(line) or (not passages[-1] and _is_heading(lines, number - 1)):
            passages.append([])
        else:
            passages[-1].append((number, line.rstrip("\t")))
    walled = [passage for passage in passages if any(_WALL.search(line) for _, line in passage)]
    # A banner's row of stars beside a title is not a maze.
    mazes = [passage for passage in walled if _has_floor_and_wall(passage)] or walled
    if not mazes:
        raise MazeError("it holds no maze: no lines of walls (#, █, * or X), 0 and 1, or +---+ were found")
    if len(mazes) > 1:
        raise MazeError(f"line {mazes[0][-1][0] + 1} has words between rows of walls; a file holds one maze")
    for number, line in mazes[0]:
        if stray := _STRAY.search(line):
            raise MazeError(f"line {number} has {stray[0]!r}, which is no wall, floor or end")
    return [line.replace("█", _BLOCK) for _, line in mazes[0]]


def _is_wording(line: str) -> bool:
    """A row with a slip in it is not wording, so that it gets an error instead of being left out."""
    strays = len(_STRAY.findall(line.rstrip("\t")[:_LONGEST_TITLE]))
    if any(wall in line for wall in "█#*X"):
        return strays > 1 and bool(_WORD.search(line.translate(_MAZE_LETTERS)))
    if 2 * line.count(".") > len(line.replace(" ", "")):
        return False
    # A title may be spelt in the letters of the ends alone, as "Sea base" is.
    is_spelt = any(len(set(word.lower())) > 2 for word in _LETTERS.findall(line[:_LONGEST_TITLE]))
    return is_spelt or strays > 1 or (strays == 1 and not _WALL.search(line) and len(line.split()) < 3)


def _is_heading(lines: list[str], index: int) -> bool:
    """Whether a line that could be a row is rather a short title over the maze's corner, or a title's underline."""
    line = lines[index].rstrip()
    below = next((text.rstrip() for text in lines[index + 1 : index + 4] if text.strip()), "")
    if _SHORT_TITLE.fullmatch(line):
        return len(line) < len(below) and below[0] in WALLS
    line = line.lstrip()
    fits_maze = line[:1] in below and 0 <= len(line) - len(below) <= 2
    return index > 0 and len(set(line)) == 1 and len(line) == len(lines[index - 1].strip()) and not fits_maze


def _has_floor_and_wall(passage: list[tuple[int, str]]) -> bool:
    return any(_WALL.search(line) and line.strip().strip(WALLS) for _, line in passage)


def _lay_out(rows: list[str]) -> NDArray[np.uint8]:
    """Blank lines and trailing spaces are floor in an open field of spaces, and mere layout anywhere else."""
    codes = characters([row.rstrip() for row in rows if row.strip()])
    if _is_spaced_out(codes):
        codes = codes[:, ::2]
    elif _shows_its_edges(codes):
        codes = _halved(codes)
    else:
        return characters(_open_field(rows))
    _refuse_second_maze(rows)
    return codes


def _shows_its_edges(codes: NDArray[np.uint8]) -> bool:
    """Whether there is an outer wall, or a floor that is not drawn in spaces."""
    is_dotted = (codes == ord(".")).any() and not (codes == ord(" ")).any()
    return bool(is_dotted) or is_walled(any_of(codes, _WALL_CODES), 0.5)


def _is_spaced_out(codes: NDArray[np.uint8]) -> bool:
    """Whether a space follows every tile."""
    return codes.shape[1] > 4 and bool((codes[:, 1::2] == ord(" ")).all()) and _shows_its_edges(codes[:, ::2])


def _halved(codes: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """Terminals draw a tile as two blocks, to make it square."""
    left, right = codes[:, ::2], codes[:, 1::2]
    blocks = left == ord(_BLOCK)
    if not (blocks.any() and np.array_equal(blocks, right == ord(_BLOCK))):
        return codes
    return np.where(any_of(right, ENDS), right, left)


def _open_field(rows: list[str]) -> list[str]:
    """At the top and bottom, only a line of spaces as long as the others is a row."""
    filled = [number for number, row in enumerate(rows) if row.strip()]
    if len(filled) > 2 and all(b - a > 1 and not rows[a + 1] for a, b in pairwise(filled)):
        rows = [row for row in rows if row]  # double-spaced
    if len(filled) > 2 and len({len(row.rstrip()) for row in rows if row.strip()}) == 1:
        rows = [row.rstrip() or row for row in rows]  # a wall down the right side shows where the rows end
    width = max(len(row) for row in rows if row.strip())
    kept = [number for number, row in enumerate(rows) if row.strip() or len(row) == width]
    return [row[:width] for row in rows[kept[0] : kept[-1] + 1]]


def _refuse_second_maze(rows: list[str]) -> None:
    """Within one maze, no two rows of nearly solid wall have a blank line between them and floor beyond."""
    drawing = "".join(" " if not row.strip() else "=" if _is_solid(row.strip()) else "|" for row in rows)
    if re.search(r"\| *=  *= *\|", drawing):
        raise MazeError("it holds more than one maze")


def _is_solid(row: str) -> bool:
    return len(row) - max(map(row.count, _WALL_CODES)) <= min(2, len(row) // 10)


def _walls(codes: NDArray[np.uint8]) -> NDArray[np.bool_]:
    """One glyph draws the walls. A second may draw a route, as `*` often does between walls of `#`."""
    masks = [mask for glyphs in (_BLOCK, "#", "*", "Xx") if (mask := any_of(codes, glyphs)).any()]
    masks.sort(key=lambda mask: (sum(side.sum() for side in sides(mask)), mask.sum()), reverse=True)
    for other in masks[1:]:
        if not _is_trail(other | any_of(codes, ENDS)):
            raise MazeError("it mixes wall characters, and the rarer draws no route: use one, and S and E for the ends")
    return masks[0]


def _is_trail(tiles: NDArray[np.bool_]) -> bool:
    """Whether the tiles hang together, if only every second one is drawn."""
    if not 2 < np.count_nonzero(tiles) <= _MAX_TRAIL:
        return False
    unseen = {(x, y) for y, x in np.argwhere(tiles).tolist()}
    frontier = [unseen.pop()]
    while frontier:
        x, y = frontier.pop()
        near = unseen & {(x + dx, y + dy) for step in (-2, -1, 1, 2) for dx, dy in ((step, 0), (0, step))}
        unseen -= near
        frontier += near
    return not unseen
