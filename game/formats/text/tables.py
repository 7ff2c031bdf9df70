"""Reads a table of tiles with any separator, as rows that have one character for each tile."""

import re
from collections import Counter

from game.core.i18n import tr
from game.core.model.errors import MazeError
from game.formats.text.characters import looks_drawn, usual_length
from game.formats.text.symbols import Lines, SymbolTable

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
    bare = ((number, line.translate(_NO_BRACKETS).rstrip(separator)) for number, line in lines if line)
    cells = ((number, line.split(separator.strip(" ") or None)) for number, line in bare)
    rows = [(number, "".join(map(table.__getitem__, row)).rstrip(" ")) for number, row in cells]
    filled = [(number, row) for number, row in rows if row]
    margin = min((len(row) - len(row.lstrip(" ")) for _, row in filled if len(row.strip(" ")) > 2), default=0)
    main = "".join(dict(Counter("".join(row[margin : margin + 500] for _, row in filled[:300])).most_common(2)))
    is_binary = any("0" in row and "1" in row for _, row in filled[1:300])
    if " " in main and not is_binary:  # a spreadsheet in which only the walls are filled in
        found = [number for number, row in filled if main.strip(" ") in row]
        return [(number, row[margin:]) for number, row in rows if found[0] <= number <= found[-1]] if found else None
    return _without_labels([(number, row[margin:]) for number, row in filled], main)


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


def _without_labels(rows: Lines, main: str) -> Lines:
    """Return the rows that hold the `main` symbols, less titles, sizes and labels. Refuse a short row or a hole."""
    alike = [row for _, row in rows if 2 * sum(map(row.count, main)) >= len(row)] or [row for _, row in rows]
    width = usual_length(alike)

    def is_row(row: str) -> bool:
        drawn = sum(map(row.count, main))
        is_labels = len(set(row)) == len(row) > 3 or (len(row) == 3 and row in "012345")
        return not is_labels and (drawn > 0 if len(row) == width else len(row) > 4 and 4 * drawn > 3 * len(row))

    found = [index for index, (_, row) in enumerate(rows) if is_row(row)] or [0, len(rows)]
    body = rows[found[0] : found[-1] + 1]
    for number, row in body:
        if column := row.find(" ") + 1:
            raise MazeError(tr("line {line} has an empty cell, in column {column}", line=number, column=column))
        if (count := len(row)) != width:
            raise MazeError(tr("line {line} has {count} cells, not {usual}", line=number, count=count, usual=width))
    is_labelled = len({row[0] for _, row in body}) == len(body) > 3
    return [(number, row[is_labelled:]) for number, row in body]
