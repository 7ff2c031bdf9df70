"""The maze in a text or an array, whatever program wrote it."""

import io
import re
from dataclasses import replace
from itertools import pairwise

import numpy as np

from game.core.model.errors import MazeError
from game.core.words import tr, tr_count
from game.formats.grid import Grid, check_size
from game.formats.text.cell_table import is_cell_table, read_cell_table
from game.formats.text.drawings import drawing_rows, read_drawing
from game.formats.text.literals import find_literal
from game.formats.text.symbols import Alphabet, any_of, codes_of, read_symbols, tally
from game.formats.text.tables import table_rows
from game.formats.text.tiles import Lines, lay_out, tile_rows

MAX_LINES = 100_000
MAX_LINE_LENGTH = 250_000

_STYLING = re.compile(
    "[\ufe0e\ufe0f\u20e3\U0001f3fb-\U0001f3ff]|\u200d.|\x1b\\[[0-9;]{,20}m"
)  # of emoji, and in terminals
_MOVING_AI = re.compile(r"(?im)(?:^ *(?:height|width)\s+\d+\s+){1,2}^ *map\s*$")


def read_text(text: str, wall: str | None) -> Grid:
    text = _STYLING.sub("", text)
    if header := _MOVING_AI.search(text, 0, 2000):
        return _read_moving_ai(header[0].lower(), text[header.end() :].upper(), wall)
    if is_cell_table(text):
        return read_cell_table(numbered(text))
    lines, rest = find_literal(text) or (numbered(text), "")
    alphabet, notes = Alphabet(), []
    if rows := drawing_rows(lines):
        grid = read_drawing(rows)
        gaps = [above + 1 for (above, _), (below, _) in pairwise(rows) if below > above + 1]
        notes = (
            [tr("line {number} is blank, and may be a row", number=gaps[0])] if 0 < len(gaps) < len(rows) - 1 else []
        )
    elif rows := table_rows(lines, alphabet):
        grid = read_symbols(codes_of([row for _, row in rows]), wall, alphabet)
    else:
        rows = tile_rows(lines)
        grid = read_symbols(lay_out([row for _, row in rows]), wall, alphabet)
        notes = _ragged([(number, row.strip()) for number, row in rows if row.strip()])
    skipped = [line for line in lines if not rows[0][0] <= line[0] <= rows[-1][0]]
    skipped += enumerate(rest.split("\n", MAX_LINES), 1)
    return replace(grid, notes=(*grid.notes, *notes, *_skipped(skipped)))


def read_npy(data: bytes, wall: str | None) -> Grid:
    """Only the header goes through numpy's reader, so that nothing is unpickled, nor made as large as it claims."""
    file, npy = io.BytesIO(data), np.lib.format
    try:
        read_header = npy.read_array_header_1_0 if npy.read_magic(file) == (1, 0) else npy.read_array_header_2_0
        shape, is_by_columns, dtype = read_header(file)
        if len(shape := tuple(side for side in shape if side != 1)) != 2 or dtype.kind not in "biufSU":
            raise MazeError(tr("the array is no 2-D grid of numbers or characters"))
        check_size(*shape[::-1])
        cells = np.frombuffer(data, dtype, shape[0] * shape[1], file.tell())
        values, alphabet = np.unique(cells), Alphabet()
        symbols = np.array([ord(alphabet[cell]) for cell in values[:70_000].astype(str).tolist()], np.uint32)
        codes = symbols[np.searchsorted(values, cells)].reshape(shape, order="F" if is_by_columns else "C")
    except MazeError:
        raise
    except Exception:  # the header is Python, and its parser raises errors of many kinds
        raise MazeError(tr("the array is cut short or damaged")) from None
    return read_symbols(codes, wall, alphabet)


def numbered(text: str) -> Lines:
    lines = text.split("\n", MAX_LINES)
    if len(lines) > MAX_LINES or max(map(len, lines)) > MAX_LINE_LENGTH:
        raise MazeError(
            tr("it is past the limit of {most:,} lines of {each:,} characters", most=MAX_LINES, each=MAX_LINE_LENGTH)
        )
    return list(enumerate(lines, 1))


def _ragged(rows: Lines) -> list[str]:
    """Where spaces are not floor, nothing explains a short row."""
    short = [number for number, row in rows if len(row) != len(rows[0][1])]
    if short and not any(" " in row for _, row in rows):
        return [tr("line {number} is not as long as the first row; took the gap for floor", number=short[0])]
    return []


def _skipped(lines: Lines) -> list[str]:
    worded = sorted((number, line[:200].strip()) for number, line in lines if re.search(r"[\w#█*]", line[:200]))
    named = ", ".join(f"{number} ({line[:40]})" for number, line in worded[:6]) + ", …" * (len(worded) > 6)
    return [tr_count("skipped line {lines}", "skipped lines {lines}", len(worded), lines=named)] if worded else []


def _read_moving_ai(header: str, body: str, wall: str | None) -> Grid:
    """The Moving AI Lab's benchmarks, in which G and S are ground and swamp, and mark no end."""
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
