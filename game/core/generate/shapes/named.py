"""Outlines to carve inside: a named shape, a word, or a recipe's own mask, stretched to the maze's size.

A shape is a test of each cell's centre, with x and y from -1 to 1. The tests use only the arithmetic that every
machine rounds alike, so no sines and no powers: what a name gives must never change.
"""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.core.generate.shapes.lettering import word_cells
from game.core.generate.shapes.masks import Mask, connected, mask_cells, stretched
from game.core.generate.weights import Cells
from game.core.i18n import phrase, tr
from game.core.model.errors import MazeError

Axis: TypeAlias = NDArray[np.float64]

MAX_SHAPED_SIDE = 500
WORD = "word:"  # and then its letters


def _oval(x: Axis, y: Axis, across: float, down: float) -> Cells:
    return np.square(x / across) + np.square(y / down) < 1


def _circle(x: Axis, y: Axis) -> Cells:
    return _oval(x, y, 1.03, 1.03)


def _ring(x: Axis, y: Axis) -> Cells:
    return _circle(x, y) & ~_oval(x, y, 0.46, 0.4)


def _diamond(x: Axis, y: Axis) -> Cells:
    return np.less(abs(x) + abs(y), 1.12)


def _cross(x: Axis, y: Axis) -> Cells:
    return (abs(x) < 0.36) | (abs(y) < 0.36)


def _heart(x: Axis, y: Axis) -> Cells:
    return _oval(abs(x) - 0.48, y + 0.44, 0.53, 0.56) | ((y > -0.3) & (abs(x) < 0.86 - 0.8 * y) & (abs(x) < 0.92))


def _star(x: Axis, y: Axis) -> Cells:
    peak = (abs(x) < 0.46 * (y + 1.08)) & (y < 0.3)
    arms = (y > -0.4) & (abs(x) < 0.55 - 1.15 * y)
    legs = (y > -0.4) & (abs(x) < 0.4 + 0.33 * y) & (y < 0.58 + 0.66 * abs(x))
    return peak | arms | legs


def _moon(x: Axis, y: Axis) -> Cells:
    return _oval(x - 0.25, y, 1.28, 1.03) & ~_oval(x - 0.85, y, 0.95, 0.62)


def _spiral(x: Axis, y: Axis) -> Cells:
    """Return a spiral of half rings, centred a little to the left in the top half and to the right below."""
    turns: Axis = np.sqrt(np.square(x + np.where(y < 0, 0.1, -0.2)) + np.square(y * 1.04 - 0.13)) / 0.6
    turns += np.where(y < 0, 0, 0.5)
    return np.logical_and(turns < 2, turns % 1 > 0.4)


def _skull(x: Axis, y: Axis) -> Cells:
    head = _oval(x, y + 0.25, 1.02, 0.8) | ((abs(x) < 0.6) & (y > 0))
    eyes = _oval(abs(x) - 0.4, y + 0.22, 0.23, 0.25)
    nose = (abs(x) < 0.35 * (y - 0.1)) & (y < 0.46)
    between_teeth = (y > 0.76) & (abs(abs(x) - 0.23) < 0.06)
    return head & ~(eyes | nose | between_teeth)


def _ghost(x: Axis, y: Axis) -> Cells:
    body = _oval(x, y + 0.1, 1.02, 0.95) | (y > -0.1)
    hem = y > 0.56 + 1.3 * abs(abs(x) - 0.42)
    return body & ~(hem | _oval(abs(x) - 0.38, y + 0.22, 0.18, 0.25))


def _crown(x: Axis, y: Axis) -> Cells:
    return np.greater(y, np.minimum(abs(x), 0.94 - abs(x)) * 2.4 - 1.12) & (abs(x) < 0.94 - 0.14 * y)


class Shape(NamedTuple):
    """One row of the table of named shapes."""

    contains: Callable[[Axis, Axis], Cells]
    title: str


# Share codes hold a shape's place in this table, so it may only grow at its end.
SHAPES = {
    "ring": Shape(_ring, phrase("Ring")),
    "heart": Shape(_heart, phrase("Heart")),
    "spiral": Shape(_spiral, phrase("Spiral")),
    "skull": Shape(_skull, phrase("Skull")),
    "circle": Shape(_circle, phrase("Circle")),
    "diamond": Shape(_diamond, phrase("Diamond")),
    "cross": Shape(_cross, phrase("Cross")),
    "star": Shape(_star, phrase("Star")),
    "moon": Shape(_moon, phrase("Moon")),
    "ghost": Shape(_ghost, phrase("Ghost")),
    "crown": Shape(_crown, phrase("Crown")),
}


def is_shape_name(name: str) -> bool:
    return name in SHAPES or name.startswith(WORD)


def cells_of(shape: str | Mask, width: int, height: int) -> Cells:
    """Return the cells inside a shape, in one piece."""
    if isinstance(shape, tuple):
        inside = stretched(mask_cells(shape), width, height)
    elif shape.startswith(WORD):
        inside = word_cells(shape.removeprefix(WORD), width, height)
    else:
        x, y = ((2 * np.arange(side) + 1 - side) / side for side in (width, height))
        inside = SHAPES[shape].contains(*np.meshgrid(x, y))
    if np.count_nonzero(inside) < 2:
        raise MazeError(tr("at {width}x{height} the shape has fewer than two cells", width=width, height=height))
    return connected(inside)
