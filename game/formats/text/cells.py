"""Reads cells that have a flag for each of four sides: bit masks, wall tables and pyamaze's CSV.

One rule serves them all: the flags mean whatever makes neighbours agree and closes the rim.
"""

import re
from collections.abc import Sequence
from itertools import permutations, product

import numpy as np
from numpy.typing import NDArray

from game.core.i18n import tr
from game.core.model.errors import MazeError
from game.core.model.maze import Walls
from game.formats.grid import check_size
from game.formats.text.characters import usual_length
from game.formats.text.symbols import Lines, SymbolTable

_SIDES = "n|north|top|up", "e|east|right", "s|south|bottom|down", "w|west|left"
_PLACE = re.compile(r"\( *(\d+) *[,;] *(\d+) *\)")  # pyamaze's "(row, column)"


def walls_from_flags(flags: NDArray[np.bool_], north_up: bool = False) -> Walls:
    """Return the tiles of cells given as [row, column, flag], trying each order of the flags, as walls and as ways.

    With `north_up` the flags are north, east, south and west, and the maze is turned to match.
    """
    height, width, _ = flags.shape
    check_size(2 * width + 1, 2 * height + 1)

    def faults(order: tuple[int, ...], way: bool) -> tuple[int, int]:
        """Return how many gaps this order of flags leaves in the outer wall, and how many neighbours disagree."""
        up, right, down, left = (flags[..., flag] for flag in order)
        gaps = int((np.concatenate((up[0], right[:, -1], down[-1], left[:, 0])) == way).sum())
        clashes = np.count_nonzero(right[:, :-1] != left[:, 1:]) + np.count_nonzero(down[:-1] != up[1:])
        return gaps, int(clashes)

    scores = {reading: sum(faults(*reading)) for reading in product(permutations(range(4)), (False, True))}
    (order, way), *ties = (reading for reading in scores if scores[reading] == min(scores.values()))
    gaps, clashes = faults(order, way)
    if gaps > max(2, (height + width) // (2 if north_up else 5)) or clashes > 1 + height * width // 5:
        raise MazeError(tr("it holds no maze: no reading of the cells makes neighbours agree and closes the rim"))
    up, right, down, left = (flags[..., flag] != way for flag in order)
    walls = np.ones((2 * height + 1, 2 * width + 1), np.bool_)
    walls[1::2, 1::2], walls[2::2, 1::2], walls[1::2, 2::2] = False, down, right
    walls[:-1:2, 1::2], walls[1::2, :-1:2] = up, left
    if clashes:
        row, column = np.argwhere((right != walls[1::2, 2::2]) | (down != walls[2::2, 1::2]))[0] + 1
        raise MazeError(tr("the cell in row {y}, column {x} and a neighbour disagree on a wall", y=row, x=column))
    if not north_up and any(((flags[..., other] != flag) != (flags[..., order] != way)).any() for other, flag in ties):
        raise MazeError(tr("the cells fit more than one maze, since nothing shows which flag is which side"))
    north, east, south = map(order.index, range(3))  # each from 0 to 3, clockwise from up
    if north_up and abs(north - south) == 2:
        return np.rot90(walls, north)[:, :: 1 if (east - north) % 4 == 1 else -1].copy()
    return walls


def arrange(cells: list[list[int]]) -> NDArray[np.int64]:
    """Return as [row, column, value] the cells that are each given as a row, a column and some values."""
    places = sorted((cell[0], cell[1]) for cell in cells)
    rows, columns = (range(min(min(axis), 1), max(axis) + 1) for axis in zip(*places, strict=True))
    check_size(len(columns), len(rows))
    for wanted, found in zip(product(rows, columns), [*places, None], strict=False):
        if found and found < wanted:
            raise MazeError(tr("the table lists the cell {place} twice", place=found))
        if found != wanted:
            raise MazeError(tr("the table lacks the cell {place}", place=wanted))
    if len(places) > len(rows) * len(columns):
        raise MazeError(tr("the table lists the cell {place} twice", place=places[-1]))
    return np.array(sorted(cells), np.int64)[:, 2:].reshape(len(rows), len(columns), -1)


def find_names(names: Sequence[str], patterns: Sequence[str] = _SIDES) -> list[str]:
    """Return the name that fits each pattern, by default each side from north round to west; none unless all do."""
    ways = [re.compile(rf"(?:.*[._ ]|has|is)?(?:walls?)?(?:{each})[_ ]?(?:wall|open)?") for each in patterns]
    found = [name for way in ways for name in [*filter(way.fullmatch, names)][:1]]
    return found if len(found) == len(patterns) else []


def read_cell_list(lines: Lines) -> tuple[Walls, Lines] | None:
    """Return the walls and the lines of a table with two coordinates and four flags a line, or None for other text."""
    table, columns, top = SymbolTable(), [0, 1, 2, 3, 4, 5], 0
    for number, line in lines[:20]:
        names = _fields(re.sub(r"(?i)\bcell\b", "(0,1)", line[:200]), table)
        places = find_names(names, ("0|row|r|y", "1|col|column|c|x"))
        if places and (sides := find_names(names)):
            columns, top = [names.index(name) for name in places + sides], number
            break
    if not top and any(_PLACE.search(line[:20]) and len(_fields(line[:200], table)) == 6 for _, line in lines[:2]):
        raise MazeError(tr("the table of cells lacks its first line, {header}", header="cell,E,W,N,S"))

    def cell(line: str) -> list[int]:
        fields = _fields(line[:200], table)
        values = [fields[at] for at in columns if at < len(fields) and re.fullmatch("[0-9]{1,9}", fields[at])]
        is_cell = len(values) == 6 and set(values[2:]) <= set("01") and (top or len(fields) == 6)
        return [*map(int, values)] if is_cell else []

    sample = [tuple(values[:2]) for _, line in lines[:60] if (values := cell(line))]
    if not top and (len(set(sample)) < max(6, 0.9 * len(sample))):
        return None
    rows = [(number, line) for number, line in lines if number > top and re.search(r"\w", line[:200])]
    cells = {number: values for number, line in rows if (values := cell(line))}
    if not top and len({values[0] for values in cells.values()}) == len(cells):
        return None  # tiles, with their rows numbered
    first, last = top or min(cells), max(cells, default=0)
    for number, _ in rows or lines[:1]:
        if number not in cells and (top or first < number < last):
            raise MazeError(tr("line {number} is not a cell with a 0 or 1 for each of its four sides", number=number))
    return walls_from_flags(arrange([*cells.values()]) > 0, north_up=True), [(first, ""), (last, "")]


def read_bit_masks(lines: Lines) -> tuple[Walls, Lines] | None:
    """Return the walls and the lines of a table of numbers to 15, or of hexadecimal digits; None for other text."""
    table = SymbolTable()
    digits = {f"{value:{base}}": f"{value:x}" for value in range(16) for base in "dx"}

    def masks(line: str) -> str:
        """Return a line's masks as hexadecimal digits, with ? for any other field; "" if over a third are such."""
        fields = _fields(line, table)
        row = "".join(digits.get(field, "?") for field in (line.strip().lower() if len(fields) == 1 else fields))
        return row if 3 * row.count("?") <= len(row) else ""

    top = [row for _, line in lines[:40] if len(row := masks(line[:200])) > 1]
    sample = "".join(row for row in top if 2 * len(row) > usual_length(top)).replace("?", "")
    if len(set(sample)) < 4 or max(sample) < "8":
        return None
    rows = [(number, row) for number, line in lines if (row := masks(line))]
    width = usual_length([row for _, row in rows])
    odd = [number for number, row in rows if ("?" in row or len(row) != width) and len(row) > max(2, width / 2)]
    rows = [(number, row) for number, row in rows if len(row) == width and "?" not in row]
    if len(rows) < 2:
        return None
    check_size(width, len(rows))
    values = np.frombuffer(bytes.fromhex("0" + "0".join("".join(row for _, row in rows))), np.uint8)
    try:
        if odd:
            raise MazeError(tr("line {number} is not a row of {count} numbers up to 15", number=odd[0], count=width))
        return walls_from_flags((values.reshape(len(rows), width, 1) & np.array([1, 2, 4, 8], np.uint8)) > 0), rows
    except MazeError:
        if np.sort(np.bincount(values))[-2:].sum() < 0.6 * values.size:
            raise
        return None  # two values stand out, so they are tiles


def _fields(line: str, table: SymbolTable) -> list[str]:
    """Return a line's fields in lower case, with each number in its shortest form."""
    line = _PLACE.sub(lambda place: place[1] + "\t" + place[2], line.lower()).strip("[]{} ")
    fields = re.split(r"[;\t]" if ";" in line else r"[,\t|]" if re.search("[,|]", line) else r"\s+", line)
    return [table.spelling(table[field.strip("[]{} ")]) for field in fields[: -1 if fields[-1] == "" else None]]
