"""Reads cells that have a flag for each of four sides: bit masks, wall tables and pyamaze's CSV.

One rule serves them all: the flags mean whatever makes neighbours agree and closes the rim.
"""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import permutations, product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.core.i18n import tr
from game.core.model.errors import MazeError
from game.core.model.maze import Walls
from game.formats.grid import check_size
from game.formats.text.characters import looks_drawn, usual_length
from game.formats.text.symbols import Lines, SymbolTable

PLACES = "row|r|y", "col|column|c|x"
_SIDES = "n|north|top|up", "e|east|right", "s|south|bottom|down", "w|west|left"
_PLACE = re.compile(r"\( *(\d+) *[,;] *(\d+) *\)")  # pyamaze's "(row, column)"
_DIGITS = {f"{value:{base}}": f"{value:x}" for value in range(16) for base in ("d", "x", "#x", "#04x")}
_BINARY = re.compile(r"\b[01]{4}(?=,? [01]{4}\b)|(?<=[01,] )[01]{4}\b")


class Cells(NamedTuple):
    """The flags of a maze's cells, as [row, column, flag], and what their file says of them."""

    flags: NDArray[np.bool_]
    rows: Lines  # that hold them
    is_named: bool = False  # the flags are north, east, south and west
    north_up: bool = False  # the rows and columns may run any way, so the maze is to be turned
    could_be_tiles: bool = False

    def walls(self) -> Walls:
        """Return the tiles of the one maze that fits, or refuse."""
        if not (readings := self._readings()):
            raise MazeError(tr("it holds no maze: no reading of the cells makes neighbours agree and closes the rim"))
        walls, clashes = readings[0]
        if clashes.size:
            row, column = clashes[0] + 1
            raise MazeError(tr("the cell in row {y}, column {x} and a neighbour disagree on a wall", y=row, x=column))
        if not all(np.array_equal(walls, other) for other, _ in readings):
            raise MazeError(tr("the cells fit more than one maze, since nothing shows which flag is which side"))
        return walls

    def fit(self) -> bool:
        """Return whether neighbours agree in some reading that has enough ways to join all the cells."""
        least = 2 * self.flags[..., 0].size - 1
        return any(not clashes.size and (~walls[1:-1, 1:-1]).sum() >= least for walls, clashes in self._readings())

    def _readings(self) -> list[tuple[Walls, NDArray[np.intp]]]:
        """Return the reading with the fewest faults, and each in which neighbours agree. Names break a tie."""
        height, width, _ = self.flags.shape
        check_size(2 * width + 1, 2 * height + 1)
        faults: dict[tuple[tuple[int, ...], bool], int] = {}
        fits = []
        for order, way in product(permutations(range(4)), (False, True)):
            up, right, down, left = (self.flags[..., flag] for flag in order)
            gaps = (np.concatenate((up[0], right[:, -1], down[-1], left[:, 0])) == way).sum()
            is_closed = gaps <= max(2, (height + width) // (2 if self.north_up else 5))
            if is_closed and (not self.is_named or abs(order[0] - order[2]) == 2):
                clashes = np.count_nonzero(right[:, :-1] != left[:, 1:]) + np.count_nonzero(down[:-1] != up[1:])
                faults |= {(order, way): gaps + clashes} if clashes <= 1 + height * width // 5 else {}
                fits += [] if clashes else [(order, way)]
        as_named = [(order, way) for order, way in fits if self.is_named and order == (0, 1, 2, 3)]
        return [self._reading(*each) for each in as_named or sorted(faults, key=faults.__getitem__)[:1] + fits]

    def _reading(self, order: tuple[int, ...], way: bool) -> tuple[Walls, NDArray[np.intp]]:
        """Return the tiles for one order of the flags, as ways or as walls, and the cells that disagree."""
        up, right, down, left = (self.flags[..., flag] != way for flag in order)
        walls = np.ones((2 * len(up) + 1, 2 * up.shape[1] + 1), np.bool_)
        walls[1::2, 1::2], walls[2::2, 1::2], walls[1::2, 2::2] = False, down, right
        walls[:-1:2, 1::2], walls[1::2, :-1:2] = up, left
        clashes = np.argwhere((right != walls[1::2, 2::2]) | (down != walls[2::2, 1::2]))
        north, east, south = map(order.index, range(3))  # each from 0 to 3, clockwise from up
        if self.north_up and abs(north - south) == 2:
            walls = np.rot90(walls, north)[:, :: 1 if (east - north) % 4 == 1 else -1].copy()
        return walls, clashes


def arrange(cells: list[list[int]]) -> NDArray[np.int64]:
    """Return as [row, column, value] the cells that are each given as a row, a column and some values."""
    places = Counter((cell[0], cell[1]) for cell in cells)
    rows, columns = (range(min(min(axis), 1), max(axis) + 1) for axis in zip(*places, strict=True))
    check_size(len(columns), len(rows))
    if len(places) < len(cells):
        raise MazeError(tr("the table lists the cell {place} twice", place=max(places, key=places.__getitem__)))
    if missing := next((place for place in product(rows, columns) if place not in places), None):
        raise MazeError(tr("the table lacks the cell {place}", place=missing))
    return np.array(sorted(cells), np.int64)[:, 2:].reshape(len(rows), len(columns), -1)


def find_names(names: Sequence[str], patterns: Sequence[str] = _SIDES) -> list[str]:
    """Return the name that fits each pattern, by default each side from north round to west; none unless all do."""
    ways = [re.compile(rf"(?:.*[._ ]|has|is)?(?:walls?)?(?:{each})[_ ]?(?:wall|open)?") for each in patterns]
    found = [name for way in ways for name in [*filter(way.fullmatch, names)][:1]]
    return found if len(found) == len(patterns) else []


def find_cell_list(lines: Lines) -> Cells | None:
    """Return the table that has two coordinates and four flags a line, or None for other text."""
    table, columns, top = SymbolTable(), [0, 1, 2, 3, 4, 5], 0
    for number, line in lines[:20]:
        names = _fields(re.sub(r"(?i)\bcell\b", "(0,1)", line[:200]), table)
        if len(named := find_names(names, ("0|" + PLACES[0], "1|" + PLACES[1])) + find_names(names)) == 6:
            columns, top = [*map(names.index, named)], number
            break
    if not top and any(_PLACE.search(line[:20]) and len(_fields(line[:200], table)) == 6 for _, line in lines[:2]):
        raise MazeError(tr("the table of cells lacks its first line, {header}", header="cell,E,W,N,S"))

    def cell(line: str) -> list[int]:
        fields = _fields(line[:200], table)
        values = [fields[at] for at in columns if at < len(fields) and re.fullmatch("[0-9]{1,9}", fields[at])]
        is_cell = len(values) == 6 and set(values[2:]) <= set("01") and (top or len(fields) == 6)
        return [*map(int, values)] if is_cell else []

    sample = [tuple(values[:2]) for _, line in lines[:60] if (values := cell(line))]
    if not top and len(set(sample)) < max(2, 0.9 * len(sample)):
        return None
    rows = [(number, cell(line)) for number, line in lines if number > top and re.search(r"\w", line[:200])]
    cells, numbers = [values for _, values in rows if values], [number for number, values in rows if values]
    first, last = top or min(numbers), max(numbers, default=0)
    # Without a header, a few such lines may be tiles, and so may lines that are merely numbered.
    could_be_tiles = not top and (len(cells) < 6 or len({values[0] for values in cells}) == len(cells))
    odd = [number for number, values in rows or [(top, [])] if not values and (top or first < number < last)]
    try:
        if odd:
            raise MazeError(tr("line {number} is not a cell with a 0 or 1 for each of its four sides", number=odd[0]))
        found = Cells(arrange(cells) > 0, [(first, ""), (last, "")], bool(top), True, could_be_tiles)
    except MazeError:
        if not could_be_tiles:
            raise
        return None
    return found if not could_be_tiles or found.fit() else None


def find_bit_masks(lines: Lines) -> Cells | None:
    """Return the table of numbers to 15, or of hexadecimal digits; None for other text."""
    table = SymbolTable()
    is_column = all(line.strip().lower() in _DIGITS for _, line in lines if line.strip())

    def masks(line: str) -> str:
        """Return a line's masks as hexadecimal digits, with ? for any other field; "" if over a third are such."""
        fields = _fields(_BINARY.sub(lambda bits: hex(int(bits[0], 2)), line), table)
        fields = fields if is_column or len(fields) > 1 else [*line.strip().lower()]
        row = "".join(_DIGITS.get(field, "?") for field in fields)
        return row if 3 * row.count("?") <= len(row) else ""

    top = [(masks(line[:200]), line[:200]) for _, line in lines[:40]]
    width = usual_length([row for row, _ in top])
    sample = "".join(row for row, _ in top if 2 * len(row) > width).replace("?", "")
    is_varied = len(set(sample)) > 3 and max(sample) >= "8"  # as the four corners make it
    is_caption = sum(len(line) * (1 if row else -looks_drawn(line.strip())) for row, line in top) <= 0
    if is_caption or not (is_varied or sum(len(line) for _, line in lines) < 2000):
        return None
    rows = [(number, row) for number, line in lines if (row := masks(line))]
    width = usual_length([row for _, row in rows])
    odd = [number for number, row in rows if ("?" in row or len(row) != width) and len(row) > max(2, width / 2)]
    rows = [(number, row) for number, row in rows if len(row) == width and "?" not in row]
    if len(rows) < 2:
        return None
    check_size(width, len(rows))
    values = np.frombuffer(bytes.fromhex("0" + "0".join("".join(row for _, row in rows))), np.uint8)
    cells = Cells((values.reshape(len(rows), width, 1) & np.array([1, 2, 4, 8], np.uint8)) > 0, rows)
    if not is_varied or np.sort(np.bincount(values))[-2:].sum() >= 0.6 * values.size:  # two stand out, as tiles do
        return None if odd or not cells.fit() else cells._replace(could_be_tiles=not is_varied or values.size < 10)
    if odd:
        raise MazeError(tr("line {number} is not a row of {count} numbers up to 15", number=odd[0], count=width))
    return cells


def _fields(line: str, table: SymbolTable) -> list[str]:
    """Return a line's fields in lower case, with each number in its shortest form."""
    line = _PLACE.sub(lambda place: place[1] + "\t" + place[2], line.lower()).strip("[]{} ")
    fields = re.split(r"[;\t]" if ";" in line else r"[,\t|]" if re.search("[,|]", line) else r"\s+", line)
    return [table.spelling(table[field.strip("[]{} ")]) for field in fields[: -1 if fields[-1] == "" else None]]
