"""Reads text that has one character for each tile: finds the rows among titles and notes, and undoes their layout."""

import re
import unicodedata
from collections import Counter
from itertools import pairwise
from math import isqrt
from textwrap import dedent

import numpy as np

from game.core.i18n import tr
from game.core.model.errors import MazeError
from game.formats.grid import check_size, is_walled
from game.formats.text.symbols import ENDS, ROUTES, Codes, Lines, SymbolTable, any_of, codes_of, ring_symbol, tally

_INK = "█#*X"
_ONE_TILE_EACH = "#*X"  # even when doubled, unless the ends are doubled too
_DELETE_TILE_SYMBOLS = str.maketrans("", "", f" .\xa0{_INK}{ROUTES}SsAaEeGgFfBb")
_WORD = re.compile(r"[^\W_]{2}|\b\d\b")
_NUMBERS = re.compile(r"\s*\d+(?:(?:, ?| ?x ?| )\d+){0,5}")
_SHORT_TITLE = re.compile(r"(?![SA]o|X)[A-Z][a-z]+|#\d+")  # but no start with its route, nor a wall


def looks_drawn(line: str) -> bool:
    """Return whether a line repeats a few symbols, as a maze's row does; words and code use many."""
    symbols = set(line[:500])
    return 1 < len(symbols) <= 5 + min(len(line) // 8, 9) and sum(map(str.islower, symbols)) < 4 + len(line) // 30


def usual_length(rows: list[str]) -> int:
    """Return the commonest length, giving less weight to very short lines."""
    return max(Counter(map(len, rows)).items(), key=lambda length: min(length[0], 9) * length[1], default=(0, 0))[0]


def square_rows(lines: Lines, table: SymbolTable) -> Lines | None:
    """Return the rows of a square grid that is written on one line, if folding the line gives it an outer wall."""
    number, line = max(lines, key=lambda line: len(line[1]))
    if 3 * len(line) < 2 * sum(len(other.strip()) for _, other in lines):
        return None
    line = line.strip().strip("[]{}\"',;")
    for cells in (line, "".join(table[cell] for cell in re.split(r"[,;\s]+", line))):
        side = isqrt(len(cells))
        rows = [cells[side * y : side * (y + 1)] for y in range(side)]
        if side > 3 and side * side == len(cells) and len(set(cells)) > 1 and ring_symbol(codes_of(rows)):
            return [(number, row) for row in rows]
    return None


def character_rows(lines: Lines) -> Lines:
    """Return the rows of the maze, without the title above or the notes below."""
    top = [line.rstrip() for _, line in lines[:2000]]
    sample = [line for line in top if looks_drawn(line) and not re.fullmatch(r"\d+[ ,x]\d+", line)] or top
    width = usual_length(sample)
    check_size(width, sum(len(line.rstrip()) == width for _, line in lines))
    counts = Counter("".join("".join(line[:500].split()) for line in sample if 2 * len(line) > width)).most_common(2)
    main = "".join(symbol for symbol, count in counts if 8 * count > counts[0][1])
    passages: list[Lines] = [[]]
    for index, (number, line) in enumerate(lines):
        if _is_prose(line.rstrip(), main, width) or (not passages[-1] and _is_heading(lines, index)):
            passages.append([])
        else:
            passages[-1].append((number, line.rstrip("\t")))
    inked = [passage for passage in passages if sum(any(s in line for s in main) for _, line in passage) > 1]
    inked = inked or [passage for passage in passages if any(s in line for _, line in passage for s in _INK)]
    mazes = [passage for passage in inked if any(len(set(line.strip())) > 1 for _, line in passage)] or inked
    if not mazes:
        raise MazeError(tr("it holds no maze: no rows of walls and floor were found"))
    for passage in passages:  # even a single row that is cut off from the rest counts
        if passage is not mazes[0] and (passage in mazes or any(_is_row(line, main, width) for _, line in passage)):
            number = min(passage[-1][0], mazes[0][-1][0]) + 1
            raise MazeError(
                tr("line {number} is no row of the maze, but rows follow it; a file holds one maze", number=number)
            )
    _check_lengths([(number, row.strip()) for number, row in mazes[0] if row.strip()])
    return mazes[0]


def _check_lengths(rows: Lines) -> None:
    """Refuse a row of the wrong length, unless trimmed spaces or an irregular outer wall explain it."""
    width = usual_length([row for _, row in rows])
    odd = [number for number, row in rows if len(row) != width]
    is_outline = len(odd) > 1 and len({row[-1] for _, row in rows}) == 1 and rows[0][1][-1] not in ".0"
    has_floor = any(set(row) - set(_INK + ENDS + "+") for _, row in rows)
    if odd and has_floor and not is_outline and not any(" " in row for _, row in rows):
        raise MazeError(tr("line {number} is not as long as the other rows", number=odd[0]))


def _is_row(line: str, main: str, width: int) -> bool:
    """Return whether a line has the maze's width, and one of its `main` symbols at an end."""
    return len(line) == width > 0 and (line[0] in main or line[-1] in main)


def _is_prose(line: str, main: str, width: int) -> bool:
    """Return whether a line is words or numbers, in a maze of this width that is drawn in the `main` symbols."""
    if _NUMBERS.fullmatch(line) and (not set(main) & set(line) or (len(line) != width and len(main) > 1)):
        return True
    text = line[:500].translate(dict.fromkeys(map(ord, main + "XxoOv"), " "))
    if _is_row(line, main, width) and not re.search(f"(?:(?![{re.escape(main)}ox])[a-z]){{3}}", line[:500]):
        return False
    strays = len(text.translate(_DELETE_TILE_SYMBOLS))
    if drawn := sum(map(line[:500].count, {*main, *_INK} - set(ENDS))):
        return strays > 1 and (strays > drawn or bool(_WORD.search(text)))
    # A title may be spelt in the letters of the ends alone, as "Sea base" is.
    is_spelt = any(len(set(word.lower())) > 2 for word in re.findall("[A-Za-z]+", text))
    return is_spelt or strays > 1 or (strays == 1 and len(line) != width and line[0] != " ")


def _is_heading(lines: Lines, index: int) -> bool:
    """Return whether a line that could be a row is rather a short title, or a title's underline."""
    line = lines[index][1].rstrip()
    below = next((text.rstrip() for _, text in lines[index + 1 : index + 4] if text.strip()), "")
    if _SHORT_TITLE.fullmatch(line) or _NUMBERS.fullmatch(line):
        return len(line) < len(below) and (below.lstrip()[0] not in "." + ENDS or line[0].isdigit())
    if line == "#" and index:
        return lines[index - 1][1].startswith("# ")  # the end of a comment
    line = line.lstrip()
    fits_maze = line[:1] in below and 0 <= len(line) - len(below) <= 3
    return index > 0 and len(set(line)) == 1 < len(line) == len(lines[index - 1][1].strip()) and not fits_maze


def tiles_of(rows: list[str]) -> Codes:
    """Return the rows as an array. Indents, blank lines and trailing spaces are floor only in a maze with no edge."""
    inner = range(1, len(rows) - 1)  # where a row of spaces as long as its neighbours is open from side to side
    kept = [
        row
        for y, row in enumerate(rows)
        if row.strip() or (y in inner and len(rows[y - 1]) == len(row) == len(rows[y + 1]) > 4)
    ]
    filled = [row.rstrip() for row in dedent("\n".join(kept)).split("\n")]
    if any("\t" in row for row in filled):
        raise MazeError(tr("a row has a tab in it, whose width is unknown; use spaces"))
    if unicodedata.east_asian_width(filled[0].ljust(1)[0]) == "W" and not any(
        " " in row.replace("  ", "") for row in filled
    ):
        filled = [row.replace("  ", " ") for row in filled]  # an emoji is as wide as two spaces
    codes = _one_column_per_tile(codes_of(filled))
    if not _shows_its_edges(codes):
        return codes_of(_rows_without_edge(rows))
    # Within one maze, no two rows of nearly solid wall have a blank line between them and floor beyond.
    shapes = "".join(" " if not row else "=" if _is_solid(row) else "|" for row in map(str.strip, rows))
    if re.search(r"\| *=  *= *\|", shapes):
        raise MazeError(tr("it holds more than one maze"))
    return codes


def _is_solid(row: str) -> bool:
    """Return whether a row is all wall but for an opening or two."""
    return row[0] not in ".0" and len(row) - row.count(row[0]) <= min(2, len(row) // 10)


def _shows_its_edges(codes: Codes) -> bool:
    """Return whether there is an outer wall, or a floor that is not drawn in spaces."""
    counts = tally(codes)
    marks = [symbol for symbol in ENDS if counts.get(symbol, 0) < 8]
    return " " not in counts or is_walled(~any_of(codes, [" ", ".", *marks]), 0.5)


def _one_column_per_tile(codes: Codes) -> Codes:
    """Return the grid narrowed, if each tile is followed by a separator or drawn two or three characters wide."""
    for step in (3, 2):
        left, *others = (codes[:, offset::step] for offset in range(step))
        is_parted = all(any((part == ord(gap)).all() for gap in " :/") for part in others)
        if codes.shape[1] > 2 * step and is_parted and _shows_its_edges(left):
            return left
        if codes.shape[1] % step == 0 and (codes.shape[1] >= 5 * step or codes[0, 0] == ord("█")):
            walls = left == left[0, 0]
            is_enlarged = len(walls) % step == 0 and (walls[::step] == walls[1::step]).all()
            is_wide = all(np.array_equal(walls, part == part[0, 0]) for part in others) and is_walled(walls, 0.5)
            if chr(codes[0, 0]) in _ONE_TILE_EACH and not (any_of(left, ENDS) & (left == others[0])).any():
                continue
            if is_wide and not (is_enlarged and codes[0, 0] != ord("█")):
                return np.where((left == ord(" ")) | any_of(others[0], ENDS), others[0], left)
    return codes


def _rows_without_edge(rows: list[str]) -> list[str]:
    """Return the rows of a maze with no outer wall. Above and below, only a full line of spaces is a row."""
    filled = [number for number, row in enumerate(rows) if row.strip()]
    if len(filled) > 2 and all(b - a > 1 and not rows[a + 1] for a, b in pairwise(filled)):
        rows = [row for row in rows if row]  # double-spaced
    if len(filled) > 2 and len({len(row.rstrip()) for row in rows if row.strip()}) == 1:
        rows = [row.rstrip() or row for row in rows]  # a wall down the right side shows where the rows end
    width = max(len(row) for row in rows if row.strip())
    kept = [number for number, row in enumerate(rows) if row.strip() or len(row) == width]
    return [row[:width] for row in rows[kept[0] : kept[-1] + 1]]
