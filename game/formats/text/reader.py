"""Reads the maze in a text or a `.npy` array, by handing it to the reader for its style."""

import io
import re
from dataclasses import replace

import numpy as np

from game.core.i18n import tr, tr_count
from game.core.model.errors import MazeError
from game.formats.grid import Grid, check_size
from game.formats.text.cells import find_bit_masks, find_cell_list
from game.formats.text.characters import character_rows, square_rows, tiles_of
from game.formats.text.ends import with_stated_ends
from game.formats.text.json_objects import read_json_objects
from game.formats.text.line_drawings import drawing_rows, read_drawing
from game.formats.text.source_code import find_literal
from game.formats.text.symbols import Lines, SymbolTable, any_of, codes_of, tally
from game.formats.text.tables import table_rows
from game.formats.text.walls import read_symbols

MAX_LINES = 100_000
MAX_LINE_LENGTH = 250_000

# Emoji modifiers and terminal colours.
_STYLING = re.compile("[\ufe0e\ufe0f\u20e3\U0001f3fb-\U0001f3ff]|\u200d.|\x1b\\[[0-9;]{,20}m")
_MOVING_AI = re.compile(r"(?im)(?:^ *(?:height|width)\s+\d+\s+){1,2}^ *map\s*$")


def read_text(text: str, wall: str | None) -> Grid:
    """Return the maze in a text. `wall` names the wall's symbols, if the user has said which they are."""
    text = _STYLING.sub("", text)
    if header := _MOVING_AI.search(text, 0, 2000):
        return _read_moving_ai(header[0].lower(), text[header.end() :].upper(), wall)
    if grid := read_json_objects(text):
        return grid
    lines, rest = find_literal(text) or (numbered(text), "")
    grid, rows, step = _read_lines(lines, wall, SymbolTable(legend=f"{text[:2000]}\n{text[-2000:]}"))
    skipped = [line for line in lines if not rows[0][0] <= line[0] <= rows[-1][0]]
    skipped += enumerate(rest.split("\n", MAX_LINES), 1)
    grid = with_stated_ends(grid, "\n".join(line[:2000] for _, line in skipped), step)
    return replace(grid, notes=(*grid.notes, *_skipped_note(skipped)))


def _read_lines(lines: Lines, wall: str | None, table: SymbolTable) -> tuple[Grid, Lines, int]:
    """Return the maze, the lines that hold it, and 1 if coordinates beside it must count tiles or 0 if unknown."""
    found = find_cell_list(lines) or find_bit_masks(lines)
    if not found and (rows := drawing_rows(lines)):
        return read_drawing(rows, table), rows, 0
    if not found or found.could_be_tiles:
        try:
            cells = square_rows(lines, table) or table_rows(lines, table)
            rows = cells or character_rows(lines)
            codes = (codes_of if cells else tiles_of)([row for _, row in rows])
            return read_symbols(codes, wall, table, could_be_cells=bool(found)), rows, 1
        except MazeError:
            if not found:
                raise
    return Grid(found.walls()), found.rows, 0


def read_npy(data: bytes, wall: str | None) -> Grid:
    """Return the maze in a `.npy` file. numpy reads only the header, so nothing is unpickled or allocated unchecked."""
    file, npy = io.BytesIO(data), np.lib.format
    try:
        read_header = npy.read_array_header_1_0 if npy.read_magic(file) == (1, 0) else npy.read_array_header_2_0
        shape, is_by_columns, dtype = read_header(file)
        if len(shape := tuple(side for side in shape if side != 1)) != 2 or dtype.kind not in "biufSU":
            raise MazeError(tr("the array is no 2-D grid of numbers or characters"))
        check_size(*shape[::-1])
        cells = np.frombuffer(data, dtype, shape[0] * shape[1], file.tell())
        values, table = np.unique(cells), SymbolTable()
        symbols = np.array([ord(table[cell]) for cell in values[:70_000].astype(str).tolist()], np.uint32)
        codes = symbols[np.searchsorted(values, cells)].reshape(shape, order="F" if is_by_columns else "C")
    except MazeError:
        raise
    except Exception:  # the header is Python, and its parser raises errors of many kinds
        raise MazeError(tr("the array is cut short or damaged")) from None
    return read_symbols(codes, wall, table)


def numbered(text: str) -> Lines:
    """Return the lines with their numbers, refusing too many or too long ones."""
    lines = text.split("\n", MAX_LINES)
    if len(lines) > MAX_LINES or max(map(len, lines)) > MAX_LINE_LENGTH:
        raise MazeError(
            tr("it is past the limit of {most:,} lines of {each:,} characters", most=MAX_LINES, each=MAX_LINE_LENGTH)
        )
    return list(enumerate(lines, 1))


def _skipped_note(lines: Lines) -> list[str]:
    """Return a note that lists the lines with something on them, if there are any."""
    worded = sorted((number, line[:200].strip()) for number, line in lines if re.search(r"[\w#█*]", line[:200]))
    named = ", ".join(f"{number} ({line[:40]})" for number, line in worded[:6]) + ", …" * (len(worded) > 6)
    return [tr_count("skipped line {lines}", "skipped lines {lines}", len(worded), lines=named)] if worded else []


def _read_moving_ai(header: str, body: str, wall: str | None) -> Grid:
    """Return a map of the Moving AI Lab's benchmarks, in which G and S are ground and swamp, and mark no end."""
    size = {side: int(number) for side, number in re.findall(r"(height|width)\s+(\d{1,12})", header)}
    width, height = size.get("width", 0), size.get("height", 0)
    check_size(width, height)
    rows = [row for _, line in numbered(body) if (row := line.strip())]
    if len(rows) != height or {len(row) for row in rows} != {width}:
        raise MazeError(tr("the map's rows do not make the {size} tiles of its header", size=f"{width}x{height}"))
    codes = codes_of(rows)
    if unknown := tally(codes).keys() - set(".GS@OTW"):
        raise MazeError(tr("the map has the unknown terrain {symbol!r}", symbol=min(unknown)))
    return Grid(any_of(codes, (wall or "@OTW").upper()), swap=".GS")
