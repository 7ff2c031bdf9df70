"""Textures for walls and floors. Each repeats, and gives a value from 0 to 1 for any place.

Places are in tiles, and a whole number is a tile's centre, along which walls run.
"""

from collections.abc import Callable
from functools import lru_cache
from itertools import product
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Field: TypeAlias = NDArray[np.floating[Any]]  # [y, x]

PERIOD = 8  # tiles


@lru_cache(12)
def swatch(name: str, tile: int) -> Field:
    """Return one repeat of a pattern, at `tile` pixels a tile."""
    line = (np.arange(PERIOD * tile, dtype=np.float32) + 0.5) / tile
    values = PATTERNS[name](line[None, :], line[:, None])
    return np.broadcast_to(values, (line.size, line.size)).clip(0, 1).astype(np.float32)


def _fold(place: Field, every: float = 1) -> Field:
    """Return the distance to the nearest multiple of `every`."""
    offset: Field = place - every * np.rint(place / every)
    return np.abs(offset)


def _within(distance: Field, reach: float) -> Field:
    """Return 1 within `reach` and 0 beyond it, with an edge soft enough not to look jagged."""
    return np.clip((reach - distance) * 24 + 0.5, 0, 1)


def _scatter(x: Field, y: Field, across: int) -> tuple[Field, Field, Field]:
    """Return the distances to the nearest two of `across` squared random points, and the nearest's random value."""
    jitter = np.random.default_rng(across).random((3, across, across), np.float32)
    x, y = x * across / PERIOD, y * across / PERIOD
    nearest = second = number = np.full((y.size, x.size), 9, np.float32)
    for right, down in product((-1, 0, 1), repeat=2):
        column, row = np.floor(x) + right, np.floor(y) + down
        dx, dy, own = jitter.take(row[:, 0].astype(int), 1, mode="wrap").take(column[0].astype(int), 2, mode="wrap")
        away = np.sqrt((column + dx - x) ** 2 + (row + dy - y) ** 2)
        number = np.where(away < nearest, own, number)
        nearest, second = np.minimum(nearest, away), np.minimum(second, np.maximum(nearest, away))
    return nearest, second, number


def _cracks(x: Field, y: Field) -> Field:
    nearest, second, number = _scatter(x, y, 3)
    return np.asarray(np.maximum(_within(second - nearest, 0.015), 0.45 * number))


def _stars(x: Field, y: Field) -> Field:
    nearest, _, number = _scatter(x, y, 7)
    return _within(nearest, 0.045) * number


def _bricks(x: Field, y: Field) -> Field:
    return 1 - _within(np.minimum(_fold(x + 0.5), _fold(y + 0.5)), 0.045)


def _thorns(x: Field, y: Field) -> Field:
    """Return thorns on alternate sides of a stem, between knots, which make a lone post easy to see."""
    level = _fold(y) < _fold(x)
    along, across = np.where(level, x, y), np.where(level, y - np.rint(y), x - np.rint(x))
    thorns: Field = 1 - 5 * _fold(along + 0.5 + (across > 0), 2)
    return np.asarray(np.maximum(thorns, 0.25 * _within(np.hypot(_fold(x), _fold(y)), 0.2)))


def _tread(x: Field, y: Field) -> Field:
    slant = np.where((np.rint(x * 2) + np.rint(y * 2)) % 2, x + y, x - y)
    return _within(_fold(slant, 0.5), 0.05) * _within(np.maximum(_fold(x, 0.5), _fold(y, 0.5)), 0.14)


PATTERNS: dict[str, Callable[[Field, Field], Field]] = {
    "none": lambda x, y: 0 * x,
    "grid": lambda x, y: _within(np.minimum(_fold(x), _fold(y)), 0.02),
    "leaves": lambda x, y: 1 - 1.7 * _scatter(x, y, 22)[0] ** 2,
    "moss": lambda x, y: 1 - 1.4 * _scatter(x, y, 6)[0],
    "facets": lambda x, y: _scatter(x, y, 16)[2],
    "cracks": _cracks,
    "collars": lambda x, y: _within(np.minimum(_fold(x + 0.5, 2), _fold(y + 0.5, 2)), 0.11),
    "tread": _tread,
    "studs": lambda x, y: _within(_fold(x, 2) + _fold(y, 2), 0.42),
    "chequer": lambda x, y: _within(_fold(x, 2) + _fold(y, 2), 1),
    "thorns": _thorns,
    "roots": lambda x, y: _within(_fold(x + y / 2 + 0.35 * np.sin(y * np.pi / 2) + 0.2 * np.sin(x * np.pi / 4)), 0.05),
    "pads": lambda x, y: _within(np.hypot(_fold(x, 2), _fold(y, 2)), 0.3),
    "holes": lambda x, y: _within(np.hypot(_fold(x, 2), _fold(y, 2)), 0.13),
    "mesh": lambda x, y: _within(np.hypot(_fold(x, 0.5), _fold(y, 0.5)), 0.05),
    "stripes": lambda x, y: _within(_fold(x + y, 0.8), 0.2),
    "polka": lambda x, y: _within(np.hypot(_fold(x + y + 1, 2), _fold(x - y, 2)), 0.42),
    "bricks": _bricks,
    "waves": lambda x, y: _within(_fold(y + 0.5 + 0.22 * np.abs(np.sin(x * np.pi)), 2 / 3), 0.03),
    "beads": lambda x, y: np.sqrt(1 - (4 * np.maximum(_fold(x, 0.5), _fold(y, 0.5))).clip(0, 1) ** 2),
    "stars": _stars,
    "glints": lambda x, y: np.maximum(_within(_fold(x + y, 4), 0.22), _within(_fold(x + y - 0.55, 4), 0.06)),
}
