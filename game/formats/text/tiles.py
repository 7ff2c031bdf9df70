"""Text with a character a tile: which lines are its rows, and how they are laid out."""

import re
import unicodedata
from collections import Counter
from itertools import pairwise
from textwrap import dedent
from typing import TypeAlias

import numpy as np

from game.core.model.errors import MazeError
from game.core.words import tr
from game.formats.grid import check_size, is_walled
from game.formats.text.symbols import ENDS, ROUTES, Codes, any_of, codes_of, tally

Lines: TypeAlias = list[tuple[int, str]]  # each with its number in the file

_INK = "█#*X"
_A_TILE_EACH = "#*X"  # as the first release counted them; it refused a maze whose marks were doubled too
_NO_TILES = str.maketrans("", "", f" .\xa0{_INK}{ROUTES}SsAaEeGgFfBb")
_WORD = re.compile(r"[^\W_]{2}|\b\d\b")
_NUMBERS = re.compile(r"\s*\d+(?:(?:, ?| ?x ?| )\d+){0,5}")
_SHORT_TITLE = re.compile(r"(?![SA]o|X)[A-Z][a-z]+|#\d+")  # but no start with its route, nor a wall


def looks_drawn(line: str) -> bool:
    """A row repeats a few symbols, where words and code use many."""
    symbols = set(line[:500])
    return 1 < len(symbols) <= 5 + min(len(line) // 8, 9) and sum(map(str.islower, symbols)) < 4 + len(line) // 30


def usual_length(rows: list[str]) -> int:
    """A few short lines on top do not outvote the rows."""
    return max(Counter(map(len, rows)).items(), key=lambda length: min(length[0], 9) * length[1], default=(0, 0))[0]


def tile_rows(lines: Lines) -> Lines:
    """The rows of the maze, without the title above or the notes below."""
    top = [line.rstrip() for _, line in lines[:2000]]
    sample = [line for line in top if looks_drawn(line) and not re.fullmatch(r"\d+[ ,x]\d+", line)] or top
    width = usual_length(sample)
    check_size(width, sum(len(line.rstrip()) == width for _, line in lines))
    counts = Counter("".join("".join(line[:500].split()) for line in sample if 2 * len(line) > width)).most_common(2)
    main = "".join(symbol for symbol, count in counts if 8 * count > counts[0][1])
    passages: list[Lines] = [[]]
    for index, (number, line) in enumerate(lines):
        if _is_wording(line.rstrip(), main, width) or (not passages[-1] and _is_heading(lines, index)):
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
    return mazes[0]


def _is_row(line: str, main: str, width: int) -> bool:
    return len(line) == width > 0 and (line[0] in main or line[-1] in main)


def _is_wording(line: str, main: str, width: int) -> bool:
    if _NUMBERS.fullmatch(line) and (not set(main) & set(line) or (len(line) != width and len(main) > 1)):
        return True
    text = line[:500].translate(dict.fromkeys(map(ord, main + "XxoOv"), " "))
    if _is_row(line, main, width) and not re.search(f"(?:(?![{re.escape(main)}ox])[a-z]){{3}}", line[:500]):
        return False
    strays = len(text.translate(_NO_TILES))
    if drawn := sum(map(line[:500].count, {*main, *_INK} - set(ENDS))):
        return strays > 1 and (strays > drawn or bool(_WORD.search(text)))
    # A title may be spelt in the letters of the ends alone, as "Sea base" is.
    is_spelt = any(len(set(word.lower())) > 2 for word in re.findall("[A-Za-z]+", text))
    return is_spelt or strays > 1 or (strays == 1 and len(line) != width and line[0] != " ")


def _is_heading(lines: Lines, index: int) -> bool:
    """Whether a line that could be a row is rather a short title over the maze's corner, or a title's underline."""
    line = lines[index][1].rstrip()
    below = next((text.rstrip() for _, text in lines[index + 1 : index + 4] if text.strip()), "")
    if _SHORT_TITLE.fullmatch(line) or _NUMBERS.fullmatch(line):
        return len(line) < len(below) and (below.lstrip()[0] not in "." + ENDS or line[0].isdigit())
    if line == "#" and index:
        return lines[index - 1][1].startswith("# ")  # the end of a comment
    line = line.lstrip()
    fits_maze = line[:1] in below and 0 <= len(line) - len(below) <= 3
    return index > 0 and len(set(line)) == 1 < len(line) == len(lines[index - 1][1].strip()) and not fits_maze


def lay_out(rows: list[str]) -> Codes:
    """Indents, blank lines and trailing spaces are floor in an open field of spaces, and mere layout anywhere else."""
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
    codes = _narrowed(codes_of(filled))
    if not _shows_its_edges(codes):
        return codes_of(_open_field(rows))
    # Within one maze, no two rows of nearly solid wall have a blank line between them and floor beyond.
    shapes = "".join(" " if not row else "=" if _is_solid(row) else "|" for row in map(str.strip, rows))
    if re.search(r"\| *=  *= *\|", shapes):
        raise MazeError(tr("it holds more than one maze"))
    return codes


def _is_solid(row: str) -> bool:
    return row[0] not in ".0" and len(row) - row.count(row[0]) <= min(2, len(row) // 10)


def _shows_its_edges(codes: Codes) -> bool:
    """Whether there is an outer wall, or a floor that is not drawn in spaces."""
    counts = tally(codes)
    marks = [symbol for symbol in ENDS if counts.get(symbol, 0) < 8]
    return " " not in counts or is_walled(~any_of(codes, [" ", ".", *marks]), 0.5)


def _narrowed(codes: Codes) -> Codes:
    """To look square, a tile is often followed by spaces or a separator, or drawn two or three characters wide."""
    for step in (3, 2):
        left, *others = (codes[:, offset::step] for offset in range(step))
        is_parted = all(any((part == ord(gap)).all() for gap in " :/") for part in others)
        if codes.shape[1] > 2 * step and is_parted and _shows_its_edges(left):
            return left
        if codes.shape[1] % step == 0 and (codes.shape[1] >= 5 * step or codes[0, 0] == ord("█")):
            walls = left == left[0, 0]
            is_enlarged = len(walls) % step == 0 and (walls[::step] == walls[1::step]).all()
            is_wide = all(np.array_equal(walls, part == part[0, 0]) for part in others) and is_walled(walls, 0.5)
            if chr(codes[0, 0]) in _A_TILE_EACH and not (any_of(left, ENDS) & (left == others[0])).any():
                continue
            if is_wide and not (is_enlarged and codes[0, 0] != ord("█")):
                return np.where((left == ord(" ")) | any_of(others[0], ENDS), others[0], left)
    return codes


def _open_field(rows: list[str]) -> list[str]:
    """At the top and bottom, only a line of spaces as long as the others is a row."""
    filled = [number for number, row in enumerate(rows) if row.strip()]
    if len(filled) > 2 and all(b - a > 1 and not rows[a + 1] for a, b in pairwise(filled)):
        rows = [row for row in rows if row]  # double-spaced
    if len(filled) > 2 and len({len(row.rstrip()) for row in rows if row.strip()}) == 1:
        rows = [row.rstrip() or row for row in rows]  # a wall down the right side shows where the rows end
    width = max(len(row) for row in rows if row.strip())
    kept = [number for number, row in enumerate(rows) if row.strip() or len(row) == width]
    return [row[:width] for row in rows[kept[0] : kept[-1] + 1]]
