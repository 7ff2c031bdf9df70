"""pyamaze's table: a line for each cell, with its row and column counted from 1, and a 1 for each side that is open."""

import re
from itertools import product

import numpy as np

from game.core.model.errors import MazeError
from game.core.model.tiles import Point
from game.core.words import tr
from game.formats.grid import Grid, check_size
from game.formats.text.symbols import Alphabet
from game.formats.text.tiles import Lines

_SIDES = {"e": (0, 1), "w": (0, -1), "n": (-1, 0), "s": (1, 0)}
_CELL = re.compile(r"\( *([0-9]{1,9}) *[,;] *([0-9]{1,9}) *\)")
_HEADER = re.compile(r"(?im)^\W*cell(\W+[EWNS]\b){2}|^(\W*[EWNS]\b){2}.*\bcell\b")
_ROW = re.compile(rf"(?m)^.{{,9}}{_CELL.pattern}\W?([,;\t] ?[01]){{3}}")


def is_cell_table(text: str) -> bool:
    return bool(_HEADER.search(text, 0, 2000) or _ROW.search(text, 0, 2000))


def read_cell_table(lines: Lines) -> Grid:
    cells = _cells(lines)
    height, width = (max((cell[axis] for cell in cells), default=1) for axis in (0, 1))
    check_size(2 * width + 1, 2 * height + 1)
    walls = np.ones((2 * height + 1, 2 * width + 1), np.bool_)
    walls[1::2, 1::2] = False
    for row, column in product(range(1, height + 1), range(1, width + 1)):
        if (row, column) not in cells:
            raise MazeError(tr("the table lacks the cell ({row}, {column})", row=row, column=column))
        number, sides = cells[row, column]
        for (down, across), is_open in zip(_SIDES.values(), sides, strict=True):
            tile = 2 * row - 1 + down, 2 * column - 1 + across
            if down + across < 0 < min(tile) and walls[tile] != (is_open == "0"):  # the neighbour has had its say
                raise MazeError(tr("line {number} and the cell beside it disagree on a wall", number=number))
            walls[tile] = is_open == "0"
    return Grid(walls)


def _cells(lines: Lines) -> dict[Point, tuple[int, str]]:
    """Each with the number of its line, and a digit for each side."""
    rows = [(number, _fields(line[:200])) for number, line in lines if re.search(r"\w", line[:200])]
    top, header = next((row for row in rows if {"cell", *_SIDES} <= set(row[1])), (0, []))
    if not header:
        raise MazeError(tr("the table of cells lacks its first line, {header}", header="cell,E,W,N,S"))
    cells: dict[Point, tuple[int, str]] = {}
    digits = Alphabet()
    for number, row in (row for row in rows if row[0] > top):
        fields = dict(zip(header, row, strict=False))
        place, sides = _CELL.fullmatch(fields.get("cell", "")), "".join(digits[fields.get(side, "")] for side in _SIDES)
        if not place or sides.strip("01") or not all(cell := (int(place[1]), int(place[2]))):
            raise MazeError(tr("line {number} is not a cell with a 0 or 1 for each of its four sides", number=number))
        if cells.setdefault(cell, (number, sides))[0] != number:
            raise MazeError(tr("line {number} lists a cell for the second time", number=number))
    return cells


def _fields(line: str) -> list[str]:
    """A cell's own comma separates nothing, whether or not it is in quotes."""
    return [field.strip(" \xa0\"'") for field in re.split(r"[,;\t|](?![ \d]*\))", line.lower())]
