"""How wide a picture draws its walls and its corridors."""

from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

Mask: TypeAlias = NDArray[np.bool_]

_SAMPLED_LINES = 300


class Strokes(NamedTuple):
    """In pixels."""

    wall: float
    corridor: float


def strokes_across(dark: Mask) -> Strokes:
    """The widths met on the way from left to right."""
    rows = _sampled(dark)
    return Strokes(typical(_run_lengths(rows)), typical(_run_lengths(~rows)))


def commonest_wall(dark: Mask) -> int:
    """The width of most lines, whatever their caps and corners add."""
    lengths = [_run_lengths(_sampled(view)) for view in (dark, dark.T)]
    return int(np.bincount(np.concatenate(lengths), minlength=1).argmax())


def alike(a: float, b: float) -> bool:
    """Whether two lengths could be one, drawn on whole pixels."""
    return abs(a - b) <= max(min(a, b, 3) / 3 + 0.01, 0.15 * min(a, b))


def _sampled(dark: Mask) -> Mask:
    return dark[:: len(dark) // _SAMPLED_LINES | 1]


def _run_lengths(rows: Mask) -> NDArray[np.intp]:
    edges = np.flatnonzero(np.diff(rows, axis=1, prepend=False, append=False))
    return edges[1::2] - edges[::2]


def typical(lengths: NDArray[np.intp]) -> float:
    """The shortest length that is common: the longer ones span several tiles."""
    if not lengths.size:
        return 1.0
    counts = np.bincount(lengths)
    shortest = int(np.argmax(counts >= 0.3 * counts.max()))
    # A scaled picture rounds the same width both ways.
    near = lengths[abs(lengths - shortest) <= max(1, 0.15 * shortest)]
    return float(near.mean()) if shortest > 1 else 1.0
