"""Finds a grid in JSON or source code, as the largest run of lists or strings. Nothing is executed."""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice

from game.core.i18n import tr
from game.core.model.errors import MazeError
from game.formats.grid import MAX_TILES_A_SIDE
from game.formats.text.characters import looks_drawn
from game.formats.text.symbols import Lines

_LIST = re.compile(r"[\[{(]([^\[\]{}()=:]{5,1000000}+)[\]})]")
_STRING = re.compile(r""""([^"\n]*+)"|'([^'\n]*+)'""")
_BLOCK = re.compile(r'''(?s)"""(.*?)"""|\'\'\'(.*?)\'\'\'|(?:```\w*|`)([^`]++)`|[\[{]([^\[\]{}=:;]++)[\]}]''')
# Commas and comments, and wrappers such as `new int[]`, `vec!`, `list(`, `.toCharArray()` or `maze[3] =`.
_GAP = re.compile(r"(?:(?://|#|--).*+|[-\s,;+()\[\]{}]|/\*.*?\*/|new \w+|\w++\[\d+\] *=|[\w.!]++(?=[(\[]|\Z))*+")
_COMMENT = re.compile(r"[\s,;\])}]*+(?://|#|--)")
# A row that is computed, as `[1] * 9` is, or rows that a print left out.
_UNWRITTEN = re.compile(r"""[\]"'] ?\* ?\w+\)?,\s*\0|\0[,\s]*(?:[\[("']+.["'\]]+ ?\*|\.\.\.,?\s+\[)""")
_VALUE = re.compile(r"(?i)-?\d+[.,]\d+|true|false|wall")


def find_literal(text: str) -> tuple[Lines, str] | None:
    """Return the rows of the largest grid literal and the text round it, or None if there is no such literal."""
    runs = [*_runs(text, _LIST, _list_rows), *_runs(text, _STRING, _string_rows), *_runs(text, _BLOCK, _block_rows)]
    rows, begin, end = max(runs, key=lambda run: sum(map(len, _maze_rows(run[0]))))
    # Two lists may as well be coordinates over a plain maze.
    if len(_maze_rows(rows)) < (2 if 2 * (end - begin) > len(text) else 3):
        return None
    first, last = text.count("\n", 0, begin) + 1, text.count("\n", 0, end) + 1
    if _UNWRITTEN.search(text[max(begin - 80, 0) : begin] + "\0" + text[end : end + 80]) or ",...," in rows[0]:
        raise MazeError(tr("the grid at line {number} is not written out in full", number=first))
    # Flags come as several grids: one of four columns for each row of cells, or one for each direction of wall.
    shapes = [(len(run), run[0].strip(", ").count(",") + 1) for run in (rows, *(run for run, _, _ in runs)) if run[1:]]
    (height, width), *shapes = shapes
    if (width == 4 and shapes.count((height, 4)) > 1) or any((height - h) * (width - w) == -1 for h, w in shapes):
        raise MazeError(tr("it holds several grids, which are several mazes or the parts of one"))
    lines = [(min(first + index, last), row) for index, row in enumerate(rows)]
    return lines, text[:begin] + "\n" * (last - first) + text[end:]


def _maze_rows(rows: list[str]) -> list[str]:
    """Return the rows that could be a maze's, or none if they are all alike."""
    drawn = [row for row in rows if looks_drawn(row) or len(set(row)) == 1 or row.count(",") > 1]
    return drawn if len(set(drawn)) > 1 else []


def _runs(
    text: str, pattern: re.Pattern[str], rows_of: Callable[[str], list[str]]
) -> Iterator[tuple[list[str], int, int]]:
    """Yield the rows of each run of adjacent matches, with the offsets at which the run begins and ends."""
    rows: list[str] = []
    begin = end = closed = seen = 0
    for match in islice(pattern.finditer(text), 2 * MAX_TILES_A_SIDE):
        before = text[max(end, match.start() - 400) : match.start()].rpartition("\n")[2]
        if not _COMMENT.match(before) and (more := rows_of(match[match.lastindex or 0])):
            gap = text[end : min(match.start(), end + 400)] if rows else ""
            was_closed, closed = closed, gap.lstrip(", \t\n").startswith(("]", "}"))
            is_next_grid = pattern is _BLOCK or (closed and not was_closed and len(rows) > 1)
            if not rows or is_next_grid or len(gap) == 400 or not _GAP.fullmatch(gap):
                yield rows, begin, end
                rows, begin = [], match.start()
            rows += more
            if (seen := seen + len(more)) > 4 * MAX_TILES_A_SIDE:
                raise MazeError(tr("it holds too many lists and strings"))
            end = match.end()
    yield rows, begin, end


def _list_rows(cells: str) -> list[str]:
    """Return the rows in what stands between a pair of brackets."""
    if cells.count(";") > 1:  # as in MATLAB
        return [row.strip() for row in cells.split(";", MAX_TILES_A_SIDE)]
    if _block_rows(cells) and re.search(r",.*,.*\n.*,.*,", cells[:1000]) and len(cells.split("\n", 9)) > 4:
        return []  # a flat array, written a row a line
    if "\\u" in cells:
        cells = _unescaped(cells.replace('"', "'").replace("\n", ""))
    if "," not in cells:  # as numpy prints it
        cells = ",".join(re.findall(r"'[^']*'", cells) or cells.split())
    is_row = cells.count(",") > 1 and not re.match(r"""\s*["'](?!(?:[\w/]+|\d\.\d+)["'])[^"'\\]{3}""", cells)
    return [cells.replace("\n", "")] if is_row else []


def _string_rows(string: str) -> list[str]:
    """Return the rows in a quoted string, or none if it is a single value."""
    string = _unescaped(string).removesuffix("\n")
    return string.split("\n", MAX_TILES_A_SIDE) if string[2:] and not _VALUE.fullmatch(string) else []


def _unescaped(string: str) -> str:
    """Return a string with its backslash escapes decoded, if they are valid."""
    with suppress(ValueError):
        return str(json.loads(f'"{string}"'))
    return string


def _block_rows(block: str) -> list[str]:
    """Return the rows of a string or a flat array that runs over several lines."""
    is_block = "\n" in block.strip() and not re.search("[\"']", block)
    return block.removeprefix("\\").split("\n", MAX_TILES_A_SIDE + 9) if is_block else []
