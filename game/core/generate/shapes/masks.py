"""Masks, which are shapes drawn as rows of text, and the stretching and connecting of any shape."""

from typing import TypeAlias

import numpy as np

from game.core.fast.flood import UNREACHED, flood
from game.core.generate.weights import Cells
from game.core.i18n import phrase, tr
from game.core.model.errors import MazeError, stop_if_cancelled

Mask: TypeAlias = tuple[str, ...]

INSIDE, OUTSIDE = "#", "."
MAX_MASK_SIDE = 500
MAX_PIECES = 40


def check_mask(mask: Mask) -> None:
    width = max(map(len, mask), default=0)
    if max(width, len(mask)) > MAX_MASK_SIDE:
        message = phrase("a mask has at most {side}x{side} cells, not {width}x{height}")
        raise MazeError(tr(message, side=MAX_MASK_SIDE, width=width, height=len(mask)))
    for y, row in enumerate(mask):
        if strays := row.lstrip(INSIDE + OUTSIDE):
            place = len(row) - len(strays), y
            message = phrase("the mask has {glyph} at {place}: draw {inside} inside and {outside} outside")
            raise MazeError(tr(message, glyph=repr(strays[0]), place=place, inside=INSIDE, outside=OUTSIDE))
        if len(row) != width:
            message = phrase("the mask's row at y = {y} has {length} cells, and its longest has {width}")
            raise MazeError(tr(message, y=y, length=len(row), width=width))
    if not any(INSIDE in row for row in mask):
        raise MazeError(tr("the mask is empty: draw the shape's inside as {inside}", inside=INSIDE))


def mask_cells(mask: Mask) -> Cells:
    return np.equal(np.frombuffer("".join(mask).encode(), np.uint8), ord(INSIDE)).reshape(len(mask), -1)


def mask_of(cells: Cells) -> Mask:
    return tuple("".join(row) for row in np.where(cells, INSIDE, OUTSIDE).tolist())


def stretched(cells: Cells, width: int, height: int) -> Cells:
    """Return the cells resized by nearest-neighbour sampling."""
    rows = (2 * np.arange(height) + 1) * cells.shape[0] // (2 * height)
    columns = (2 * np.arange(width) + 1) * cells.shape[1] // (2 * width)
    return np.asarray(cells[rows][:, columns])


def connected(cells: Cells) -> Cells:
    """Return the shape in one piece, by bridging from its first piece to the nearest other until none is left."""
    cells = cells.copy()
    top, left = np.argwhere(cells)[0]
    for _ in range(MAX_PIECES):
        stop_if_cancelled()
        joined = flood(~cells, [(left, top)]) != UNREACHED
        if np.array_equal(joined, cells):
            return cells
        steps = flood(joined, np.argwhere(joined)[:, ::-1].tolist())
        others = np.argwhere(cells & ~joined)[::-1]  # from the bottom up, so that letters are joined at their feet
        y, x = others[steps[*others.T].argmin()]
        ends = np.argwhere(joined)[::-1]
        end_y, end_x = ends[abs(ends - (y, x)).sum(1).argmin()]
        cells[y, min(x, end_x) : max(x, end_x) + 1] = cells[min(y, end_y) : max(y, end_y) + 1, end_x] = True
    raise MazeError(tr("the shape is in more than {most} pieces, which is too many to join up", most=MAX_PIECES))
