"""Post drawings (`+---+`, `o---o`), as micromouse contests publish them."""

import re
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from game.core.model.errors import MazeError
from game.formats.grid import ENDS, EXITS, ROUTE_MARKS, STARTS, Grid, any_of, characters, check_size, marked_grid

POSTS = "+o"

_WALL_BETWEEN_POSTS = re.compile(r"[+o] ?-+ ?[+o]")
_GLYPHS = "-" + re.escape(" |*.:\xa0" + ROUTE_MARKS + ENDS)
_POST_LINE = re.compile(rf"\s*[{POSTS}][{_GLYPHS}]*\s*")
_STRAY = re.compile(f"[^{_GLYPHS}xX]")


def is_post_drawing(lines: list[str]) -> bool:
    """A box drawn round a title does not make tile text a post drawing."""
    posts = sum(1 for line in lines if _POST_LINE.fullmatch(line) and _WALL_BETWEEN_POSTS.search(line))
    return posts >= 2 and posts >= sum(1 for line in lines if "##" in line or "██" in line)


def read_post_drawing(lines: list[str]) -> Grid:
    first, codes = _drawing(lines)
    posts, dashes = any_of(codes, POSTS), codes == ord("-")
    # Some drawings leave out the posts along a straight wall, and keep only those where a wall ends.
    corners = posts & (np.roll(dashes, 1, axis=1) | np.roll(dashes, -1, axis=1))
    is_post_row = posts[:, 0] | dashes[:, 0]
    pitch = _pitch((posts[is_post_row].mean(0) > 0.75) | corners[is_post_row].any(0))
    post_rows = np.flatnonzero(is_post_row | corners[:, ::pitch].any(1))
    if len(post_rows) < 2 or post_rows[0] or post_rows[-1] != len(codes) - 1:
        raise MazeError(f"the posts from line {first} on do not line up")
    _check_alignment(codes, post_rows, pitch, first)
    check_size(2 * (codes.shape[1] // pitch) + 1, 2 * len(post_rows) - 1)
    walls = _tiles(codes == ord("|"), post_rows, pitch)
    walls[::2] = _tiles(dashes, post_rows, pitch)[::2]
    walls[::2, ::2], walls[1::2, 1::2] = True, False
    starts, exits = (_tiles(any_of(codes, marks), post_rows, pitch) for marks in (STARTS, EXITS))
    return marked_grid(walls, starts, exits)


def _drawing(lines: list[str]) -> tuple[int, NDArray[np.uint8]]:
    """The number of the first line of posts, and the characters from there to the last."""
    posted = [index for index, line in enumerate(lines) if _is_post_line(line)]
    for index in (posted[0] - 1, posted[-1] + 1):
        if 0 <= index < len(lines) and lines[index].count("|") > 1:
            raise MazeError(f"line {index + 1} has walls, but no whole line of posts closes it")
    indent = min(len(lines[index]) - len(lines[index].lstrip()) for index in posted)
    width = max(len(lines[index].rstrip()) for index in posted)
    rows = lines[posted[0] : posted[-1] + 1]
    for number, row in enumerate(rows, posted[0] + 1):
        if "|" in row[:indent] + row[width:] or "\t" in row.strip():
            raise MazeError(f"line {number} does not line up with the posts")
        if stray := _STRAY.search(row[indent:width]):
            raise MazeError(f"line {number} has {stray[0]!r}, which is no post, wall, route or end")
    return posted[0] + 1, characters([row[indent:width] for row in rows])


def _is_post_line(line: str) -> bool:
    return bool(_POST_LINE.fullmatch(line)) and sum(map(line.count, POSTS)) > 1


def _pitch(has_posts: NDArray[np.bool_]) -> int:
    """The columns from post to post."""
    pitch = int(np.gcd.reduce(np.flatnonzero(has_posts)))
    if pitch < 2 or (has_posts.size - 1) % pitch:
        raise MazeError("the posts do not line up in even columns")
    return pitch


def _check_alignment(codes: NDArray[np.uint8], post_rows: NDArray[np.intp], pitch: int, first: int) -> None:
    between_posts = np.arange(codes.shape[1]) % pitch > 0
    wrong = (codes == ord("|")) & between_posts
    wrong[post_rows] = False
    wrong[post_rows, -1] = ~any_of(codes[post_rows, -1], POSTS + "|")
    if wrong.any():
        raise MazeError(f"line {first + int(wrong.any(1).argmax())} does not line up with the posts")
    for above, below in pairwise(post_rows.tolist()):
        is_blank = not any_of(codes[above + 1 : below], "|").any()
        if below - above < 2 or (is_blank and (codes[[above, below]] != ord(" ")).all() and len(post_rows) > 2):
            raise MazeError(f"no row of cells follows line {first + above}; a file holds one maze")


def _tiles(found: NDArray[np.bool_], post_rows: NDArray[np.intp], pitch: int) -> NDArray[np.bool_]:
    """Which tiles have something in them: a tile is a post's line, or all that lies between two such."""
    for axis, posts in enumerate((post_rows, np.arange(0, found.shape[1], pitch))):
        found = np.logical_or.reduceat(found, np.column_stack((posts, posts + 1)).ravel()[:-1], axis)
    return found
