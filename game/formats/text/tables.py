"""Reads a table of tiles with any separator, as rows that have one character for each tile."""

import re
from collections import Counter
from itertools import groupby

from game.core.i18n import tr
from game.core.model.errors import MazeError
from game.formats.grid import is_walled
from game.formats.text.characters import looks_drawn, usual_length
from game.formats.text.symbols import ENDS, Lines, SymbolTable, codes_of

_NO_BRACKETS = str.maketrans("", "", "[]{}()")
_NUMBER = r"(?:-?\d[\d.eE+-]*|(?i:true|false))"
_CELL = re.compile(rf"""\s*["']?(?:{_NUMBER}(?:,\d*)?|(?:[A-Z]\w+\.)?\w{{,12}}|.)["']?\s*""")
_MARKDOWN_RULE = re.compile(r"\|?(?: ?:?-{3,}:? ?\|){2,}(?: ?:?-{3,}:?)? *")
_DIGIT = re.compile(r"(?i)\d|true|false")
_SPACED_CELL = re.compile(rf"""["']?(?:(?!(\d)\1\1){_NUMBER}|[A-Za-z*])["']?""")


def table_rows(lines: Lines, table: SymbolTable) -> Lines | None:
    """Return the table's rows, or None if the lines are no table."""
    lines = [line for line in lines if not _MARKDOWN_RULE.fullmatch(line[1])]
    sample = [line[:1500].translate(_NO_BRACKETS).rstrip() for _, line in lines[:300] if line.strip()]
    if not (separator := next((each for each in ";\t,| " if _is_split_by(each, sample)), None)):
        return None
    cells = ((number, line.translate(_NO_BRACKETS).split(separator.strip(" ") or None)) for number, line in lines)
    whole = [(number, "".join(map(table.__getitem__, row))) for number, row in cells if row[1:] or "".join(row).strip()]
    filled = [(number, row.rstrip(" ")) for number, row in whole if row.strip(" ")]
    margin = min((len(row) - len(row.lstrip(" ")) for _, row in filled if len(row.strip(" ")) > 2), default=0)
    main = "".join(dict(Counter("".join(row[margin : margin + 500] for _, row in filled[:300])).most_common(2)))
    if " " not in main or any("0" in row and "1" in row for _, row in filled[1:300]):
        return _without_labels(_table_body([(number, row[margin:]) for number, row in filled], main))
    # A spreadsheet in which only the walls are filled in. With no outer wall, its empty edges are floor.
    if not (found := [number for number, row in filled if main.strip(" ") in row and not _is_labels(row)]):
        return None
    inside = range(found[0], found[-1] + 1)
    rows = _without_labels([(number, row[margin:].rstrip(" ")) for number, row in whole if number in inside])
    if is_walled(codes_of([row for _, row in rows]) != ord(" "), 0.5):
        return rows
    return [(number, row) for number, row in whole if number in inside or (row[1:] and not row.strip(" " + ENDS))]


def _is_split_by(separator: str, sample: list[str]) -> bool:
    """Return whether the separator splits most of the sample into cells."""
    if separator == "|" and sum("|||" in line for line in sample) > 1:
        return False  # the bars are walls
    inside = outside = 0
    for line in sample:
        cells = line.split(separator.strip(" ") or None)[:50]
        is_split = len(cells) > 1 and all(map((_SPACED_CELL if separator == " " else _CELL).fullmatch, cells))
        if is_split and len(set(filter(_DIGIT.search, cells) if separator == " " else cells)) > 1:
            inside += len(line) if len(cells) > 2 else 1
        elif looks_drawn(line) and (not is_split or (separator == " " and "   " in line.strip())):
            outside += len(line)
    return inside > outside and sum(separator in line.strip() for line in sample) > 1


def _table_body(rows: Lines, main: str) -> Lines:
    """Return the rows that hold the `main` symbols, less titles, sizes and headers. Refuse a short row or a hole."""
    alike = [row for _, row in rows if 2 * sum(map(row.count, main)) >= len(row)] or [row for _, row in rows]
    width = usual_length(alike)

    def is_row(row: str) -> bool:
        drawn = sum(map(row.count, main))
        return not _is_labels(row) and (drawn > 0 if len(row) == width else len(row) > 4 and 4 * drawn > 3 * len(row))

    found = [index for index, (_, row) in enumerate(rows) if is_row(row)] or [0, len(rows)]
    body = rows[found[0] : found[-1] + 1]
    for number, row in body:
        if column := row.find(" ") + 1:
            raise MazeError(tr("line {line} has an empty cell, in column {column}", line=number, column=column))
        if (count := len(row)) != width:
            raise MazeError(tr("line {line} has {count} cells, not {usual}", line=number, count=count, usual=width))
    heights = [len([*run]) for _, run in groupby(number - index for index, (number, _) in enumerate(body))]
    if len(heights) > 1 and min(heights) > 2 and max(heights) - min(heights) < 2:
        raise MazeError(tr("it holds several grids, which are several mazes or the parts of one"))
    return body


def _is_labels(row: str) -> bool:
    """Return whether a row or a column names the others, since no two of its cells are alike."""
    return len(set(row)) == len(row) > 3 or (len(row) == 3 and row in "012345")


def _without_labels(rows: Lines) -> Lines:
    """Return the rows less their first column, if it holds labels."""
    is_labelled = len(rows) > 3 and _is_labels("".join(row[:1] for _, row in rows))
    return [(number, row[is_labelled:]) for number, row in rows]
