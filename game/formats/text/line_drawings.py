"""Reads walls drawn as lines: `+--+`, box drawing, or underscores and bars. W x H cells give 2W+1 x 2H+1 tiles."""

import re
from itertools import pairwise

import numpy as np

from game.core.i18n import tr
from game.core.model.errors import MazeError
from game.formats.grid import Grid, check_size
from game.formats.text.ends import with_marked_ends
from game.formats.text.symbols import ENDS, Codes, Lines, SymbolTable, any_of, codes_of, tally

_DASHES, _BARS = "-=─━═", "|│┃║"
# Box drawing's junctions, by the sides on which they have an arm.
_TO_RIGHT, _TO_LEFT = "┌└├┏┗┣╔╚╠╭╰╶╺┬┴┼┳┻╋╦╩╬", "┐┘┤┓┛┫╗╝╣╮╯╴╸┬┴┼┳┻╋╦╩╬"
_UP, _DOWN = "└┘┴┗┛┻╚╝╩╰╯╵╹├┤┼┣┫╋╠╣╬", "┌┐┬┏┓┳╔╗╦╭╮╷╻├┤┼┣┫╋╠╣╬"
_JUNCTIONS = _TO_RIGHT + _TO_LEFT + _UP + _DOWN
_POSTS = "+o.:*#'·•"
_STROKES = _DASHES + _BARS + _JUNCTIONS + "_+"
_DRAWN = re.compile(rf"[{_BARS}{_JUNCTIONS}]|[{_POSTS}] ?-+ ?[{_POSTS}]|^\s*([+o])  .*\1")
_EDGE = re.compile(rf"[{_DASHES}_{_POSTS}\s{ENDS}v^↓↑]+")
_WORD = re.compile(r"(?![oxX])[^\W_](?![oxX])[^\W_]")


def drawing_rows(lines: Lines) -> Lines | None:
    """Return the lines of the drawing, or None if there is none. A box round a title is no drawing."""
    lines = [(number, line.rstrip()) for number, line in lines if line.strip()]
    found = [at for at, (_, line) in enumerate(lines) if _DRAWN.search(line[:500]) and not _is_prose(line[:500])]
    if len(found) < 2:
        return None
    first, last = found[0], found[-1]
    # An outer wall without posts looks like any ruled line, and counts only where the cells need closing.
    if first and "|" in lines[first][1] and _EDGE.fullmatch(lines[first - 1][1]):
        first -= 1
    if re.fullmatch(r"[^_]*\|[^_]*", lines[last][1]) and any(
        _EDGE.fullmatch(line) for _, line in lines[last + 1 :][:1]
    ):
        last += 1
    rows = [line[:500] for _, line in lines[first : last + 1][:200]]
    sample, inner = "".join(rows).replace(" ", ""), set("".join(rows[1:-1]))
    is_frame = inner & set("#█X") and not inner & set(_DASHES + _JUNCTIONS + "_+o")
    is_ruled = set(sample) & set(_DASHES + _JUNCTIONS + "_") and set(sample) & set(_BARS + _JUNCTIONS + "+")
    is_solid = any("|||" in row for row in rows) or ("+++" in sample and not set(sample) & set(_BARS))
    is_tiled = is_frame or is_solid or 2 * sum("##" in line or "██" in line for _, line in lines) >= len(found)
    is_drawn = is_ruled and not is_tiled and sum(map(sample.count, {*_STROKES, *_POSTS})) > 0.7 * len(sample)
    return lines[first : last + 1] if is_drawn else None


def _is_prose(line: str) -> bool:
    """Return whether a line has more words than walls."""
    return len(_WORD.findall(line)) > sum(map(line.count, _BARS + "+"))


def read_drawing(lines: Lines, table: SymbolTable) -> Grid:
    """Return the maze in a drawing: find the rows and columns of posts, then the strokes between them."""
    codes, numbers = _expanded(lines)
    dashes, bars, junctions = (any_of(codes, symbols) for symbols in (_DASHES + "_", _BARS, _JUNCTIONS))
    posts = junctions | (any_of(codes, _POSTS) & (np.roll(dashes, 1, 1) | np.roll(dashes, -1, 1)))
    corner = chr(codes[0, 0]) if chr(codes[0, 0]) in "+o" else "+"
    rows = np.flatnonzero(dashes.any(1) | junctions.any(1) | (codes[:, 0] == ord(corner)))
    if len(rows) < 2 or rows[0] or rows[-1] != len(codes) - 1:
        number = numbers[-1 if 0 in rows else 0]
        raise MazeError(tr("no line of walls closes the drawing at line {number}", number=number))
    if (height := np.gcd.reduce(rows)) > 1:
        rows = np.arange(0, len(codes), height)
    has_posts = posts.any(0) | ((codes[rows] == ord(corner)).mean(0) > 0.75)
    pitch = np.gcd.reduce([*np.flatnonzero(has_posts if has_posts[1:-1].any() else bars.any(0)), codes.shape[1] - 1])
    astray = (bars | posts)[:, np.arange(codes.shape[1]) % max(pitch, 2) > 0].any(1)
    if astray.any() or pitch < 2 or np.diff(rows).min() < 2:
        raise MazeError(tr("line {number} does not line up with the posts", number=numbers[astray.argmax()]))
    columns = np.arange(0, codes.shape[1], pitch)
    check_size(2 * len(columns) - 1, 2 * len(rows) - 1)
    walls = _max_per_tile(bars, rows, columns) > 0
    walls[::2] = _max_per_tile(dashes, rows, columns)[::2]
    walls[::2, ::2], walls[1::2, 1::2] = True, False
    marks = np.where(any_of(codes, _STROKES) | posts, ord(" "), codes)
    named = _max_per_tile(marks * any_of(marks, ENDS), rows, columns)
    marks = np.where(walls, ord(" "), np.where(named, named, _max_per_tile(marks, rows, columns))).astype(np.uint32)
    if len(strays := tally(marks).keys() - set(ENDS + _POSTS + " \xa0xX^v<>←↑→↓")) > 2:
        names = table.names(sorted(strays))
        raise MazeError(tr("it holds no maze: {symbols} are no post, wall, route or end", symbols=names))
    return with_marked_ends(walls, marks, tally(marks), table)


def _expanded(lines: Lines) -> tuple[Codes, list[int]]:
    """Return the drawing with walls and cells on rows and columns of their own, and each row's line number."""
    text = "".join(line for _, line in lines)
    gaps = [(above, upper + lower) for (above, upper), (below, lower) in pairwise(lines) if below > above + 1]
    for above, beside in gaps if "-" in text and len(gaps) < len(lines) - 1 else ():
        if "|" in beside and not set(beside) & set("-+o"):
            raise MazeError(tr("line {number} is blank, and may be a row; draw or delete it", number=above + 1))
    if "_" in text and not any(symbol in text for symbol in "-+"):
        lines = [(number, re.sub(other, " ", line)) for number, line in lines for other in ("[_.]", "[^_]")][1:]
    for (above, upper), (below, lower) in pairwise(lines):
        if below > above + 1 and not any(symbol in upper.strip() + lower.strip() for symbol in " " + _BARS):
            raise MazeError(tr("no row of cells follows line {number}; a file holds one maze", number=above))
    codes, numbers = codes_of([line for _, line in lines]), np.array([number for number, _ in lines])
    drawn = np.flatnonzero(any_of(codes, _BARS + _JUNCTIONS + "+").any(0) | ((codes == ord("o")).sum(0) > 1))
    codes = codes[:, drawn[0] : drawn[-1] + 1] if drawn.size else codes
    joined = any_of(codes, _JUNCTIONS)
    if np.gcd.reduce(np.flatnonzero(joined.any(0))) == 1:
        codes = _with_links(codes.T, _TO_RIGHT + _DASHES, _TO_LEFT + _DASHES, "─").T
    if np.gcd.reduce(np.flatnonzero(joined.any(1))) == 1:
        return _with_links(codes, _DOWN + _BARS, _UP + _BARS, "│"), numbers.repeat(2).tolist()
    is_posts = any_of(codes[:, 0], "+o")
    blank = np.flatnonzero(is_posts[1:] & is_posts[:-1] & (np.diff(numbers) > 1)) + 1  # open from side to side
    return np.insert(codes, blank, ord(" "), 0), np.insert(numbers, blank, 0).tolist()


def _with_links(codes: Codes, onward: str, backward: str, link: str) -> Codes:
    """Return the drawing with a new row between each two, holding `link` wherever two arms meet."""
    check_size(codes.shape[1], 2 * len(codes) - 1)
    spread = codes.repeat(2, 0)[:-1]
    spread[1::2] = np.where(any_of(codes[:-1], onward) & any_of(codes[1:], backward), ord(link), ord(" "))
    return spread


def _max_per_tile(found: np.ndarray, rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
    """Return the greatest value in each tile. A tile is a line of posts, or all that lies between two such."""
    for axis, posts in enumerate((rows, columns)):
        found = np.maximum.reduceat(found, np.column_stack((posts, posts + 1)).ravel()[:-1], axis)
    return found
