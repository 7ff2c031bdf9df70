"""Tables of 0 (floor) and 1 (wall)."""

import re

from game.core.model.errors import MazeError
from game.formats.grid import ENDS, EXITS, STARTS, Grid, any_of, characters, marked_grid

_CELLS = "01" + ENDS
_SEPARATORS = ",; \t\"'[]{}"  # with what spreadsheets and programs put round cells and rows
_TO_SPACES = str.maketrans(dict.fromkeys(_SEPARATORS, " "))
_ROW = re.compile(rf"[-+.\d\s{ENDS}]*")
_DIGIT = re.compile(r"\d")
_DECIMAL_COMMA = re.compile(r"\d,\d+\"?[;\t]\"?\d")
_ZERO_DECIMALS = re.compile(r"(?<=[01])(?:\.0*(?:[eE]\+00)?|[eE]\+00)(?!\d)")
_EMPTY_CELL = re.compile(r"^ *[,;\t]|[,;\t] *[,;\t]")


def is_number_table(lines: list[str]) -> bool:
    """Two rows of numbers, and more digits than anything else that could draw a maze."""
    rows = [line for line in lines if _is_row(line)]
    drawn = sum(1 for line in lines if line.lstrip()[:1] in tuple("#█*X+o|@") and not _DIGIT.search(line))
    return len(rows) >= 2 and len(rows) > drawn


def read_number_table(lines: list[str]) -> Grid:
    numbered = _without_heading([(number, line) for number, line in enumerate(lines, 1) if _is_row(line)])
    _refuse_slips(lines, numbered[0][0], numbered[-1][0])
    rows = [_cells(number, line) for number, line in numbered]
    for (number, _), row in zip(numbered, rows, strict=True):
        if len(row) != len(rows[0]):
            raise MazeError(f"line {number} has {len(row)} cells, and the first row has {len(rows[0])}")
    codes = characters(rows)
    walls = codes == ord("1")
    if min(walls.shape) < 2 or not walls.any():
        raise MazeError("the table is no maze: that needs two rows, two columns and a wall")
    return marked_grid(walls, any_of(codes, STARTS), any_of(codes, EXITS))


def _words(line: str) -> list[str]:
    return line.translate(_TO_SPACES).split()


def _is_row(line: str) -> bool:
    return bool(_DIGIT.search(line) and _ROW.fullmatch(line.translate(_TO_SPACES)))


def _without_heading(rows: list[tuple[int, str]]) -> list[tuple[int, str]]:
    """Contest files begin with their size, on one line or two, and a title may be a date."""
    last = _words(rows[-1][1])
    width = len(last if len(last) > 1 else last[0])
    for _ in range(2):
        words = _words(rows[0][1])
        is_size = set(words) <= {str(width), str(len(rows) - 1), str(len(rows) - 2)}
        is_title = len(words[0]) != width and "".join(words).strip(_CELLS)
        if len(rows) > 2 and len(words) <= 2 < width and (is_size or is_title):
            rows = rows[1:]
    return rows


def _refuse_slips(lines: list[str], first: int, last: int) -> None:
    """Words may stand above and below the table, but a row with a slip in it must not pass for them."""
    for number, line in enumerate(lines, 1):
        cells = _words(line)
        if cells and not _is_row(line):
            mostly_bits = 2 * (cells.count("0") + cells.count("1")) > len(cells)
            if first < number < last or mostly_bits or cells[0].startswith(("00", "01", "10", "11")):
                raise _bad_cell(number, cells)


def _cells(number: int, line: str) -> str:
    """A row with a character a cell."""
    if _DECIMAL_COMMA.search(line):
        line = line.replace(",", ".")
    if "." in line or "+" in line:
        line = _ZERO_DECIMALS.sub("", line)
    cells = _words(line)
    row = "".join(cells)
    if row.strip(_CELLS) or 1 < len(cells) < len(row):
        raise _bad_cell(number, cells)
    if _EMPTY_CELL.search(line.rstrip(_SEPARATORS).lstrip(",;\t")):
        raise MazeError(f"line {number} has an empty cell; write 0 for floor")
    return row


def _bad_cell(number: int, cells: list[str]) -> MazeError:
    cell = next((cell for cell in cells if cell not in tuple(_CELLS)), cells[0])
    return MazeError(f"line {number} has {cell[:20]!r}, and a maze table holds only 0 (floor) and 1 (wall)")
