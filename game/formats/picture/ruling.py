"""Ruling a picture into tiles: the lines are where many edges line up.

A maze is drawn either in square blocks, or as cells, in which walls and corridors take turns at two widths.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.formats.picture.strokes import Mask, Strokes, alike, strokes_across


class Bands(NamedTuple):
    """The tiles along one axis."""

    lines: list[int]  # where each begins, and the last one ends
    strokes: Strokes
    first_wall: int | None = None  # for cells: 0 if the first band is of walls, 1 if the second is

    @property
    def count(self) -> int:
        return len(self.lines) - 1

    def widened(self, before: int, after: int) -> "Bands":
        """With this many more bands of floor at either end."""
        step, first, last = self.strokes.corridor, self.lines[0], self.lines[-1]
        lines = [round(first - step * n) for n in range(before, 0, -1)] + self.lines
        lines += [round(last + step * n) for n in range(1, after + 1)]
        return Bands(lines, self.strokes, None if self.first_wall is None else (self.first_wall + before) % 2)

    def moved(self, pixels: int) -> "Bands":
        return self._replace(lines=[line + pixels for line in self.lines])


class Ruling(NamedTuple):
    rows: Bands
    columns: Bands

    def shares(self, mask: Mask, trimmed: bool = True) -> NDArray[np.float32]:
        """How much of each tile the mask covers. Trimming leaves out the tile's blurred rim."""
        rows, columns = (_cores(bands, size, trimmed) for bands, size in zip(self, mask.shape, strict=True))
        shares = np.empty((len(rows), len(columns)), np.float32)
        running = np.zeros(mask.shape[1] + 1, np.int32)
        left, right = columns.T.copy()
        widths = (right - left).astype(np.float32)
        for y, (top, bottom) in enumerate(rows.tolist()):
            np.cumsum(mask[top:bottom].sum(0, dtype=np.int32), out=running[1:])
            shares[y] = (running[right] - running[left]).astype(np.float32) / (widths * (bottom - top))
        return shares


def rulings(dark: Mask, tile: int | None) -> Iterator[Ruling]:
    """The rulings that fit the edges, likeliest first. `tile` is the side of a mark that may fill one."""
    views = dark.T, dark
    strokes = [strokes_across(view) for view in views]
    profiles = [np.count_nonzero(view[:, 1:] != view[:, :-1], axis=0) for view in views]
    edges = [_edges(profile, pair) for profile, pair in zip(profiles, strokes, strict=True)]
    thinnest = min(min(pair) for pair in strokes)

    def blocks(*sides: float) -> Iterator[Ruling]:
        for side in sides:
            rows, columns = (_blocks(_edges(profile, Strokes(side, side)), side) for profile in profiles)
            if rows and columns:
                yield Ruling(rows, columns)

    def cells() -> Iterator[Ruling]:
        for rows in _cells(edges[0], strokes[0]):
            yield from (Ruling(rows, columns) for columns in _cells(edges[1], strokes[1]))

    if tile and tile < thinnest + 1:
        yield from blocks(tile)
    if all(alike(width, thinnest) for pair in strokes for width in pair):
        yield from blocks(float(np.mean(strokes)))
    yield from cells()
    exact = np.concatenate([np.append(np.flatnonzero(profile), profile.size) + 1 for profile in profiles])
    yield from blocks(*dict.fromkeys((thinnest, thinnest / 2, float(np.gcd.reduce(exact)))))


def pixel_ruling(dark: Mask) -> Ruling:
    return Ruling(*(Bands(list(range(size + 1)), Strokes(1, 1)) for size in dark.shape))


def _edges(profile: NDArray[np.intp], strokes: Strokes) -> list[int]:
    """Where tiles meet. Letters, line caps and noise make edges too, but weaker ones than those nearby."""
    size = profile.size + 1
    strength = [0, *profile.tolist(), 0]
    reach = min(round(sum(strokes)), 400)
    nearby = np.lib.stride_tricks.sliding_window_view(np.pad(strength, reach), 2 * reach + 1).max(1)
    candidates = np.flatnonzero(np.array(strength) > 0.25 * nearby).tolist()
    blur = int(min(strokes) * 0.5) if min(strokes) > 2.5 else 0
    taken = np.zeros(size + 1, np.bool_)
    edges = []
    for at in [0, size, *sorted(candidates, key=strength.__getitem__, reverse=True)]:
        if not taken[at] or at == size:
            taken[max(0, at - blur) : at + blur + 1] = True
            edges.append(at)
    return sorted(edges)


def _blocks(edges: list[int], side: float) -> Bands | None:
    if side < 1.9:
        return None
    lines = [0]
    for start, stop in pairwise(edges):
        count = max(1, round((stop - start) / side))
        if abs(stop - start - count * side) > max(0.6 if side < 2.2 else 1.3, 0.2 * side) + 0.01 * (stop - start):
            if start and stop != edges[-1]:
                return None
            count = 1  # the outer wall, with a frame against it or cropped short
        lines += [round(start + (stop - start) * n / count) for n in range(1, count + 1)]
    return Bands(lines, Strokes(side, side))


def _cells(edges: list[int], strokes: Strokes) -> Iterator[Bands]:
    for first_wall in (0, 1):
        if lines := _alternating(edges, strokes, first_wall):
            yield Bands(lines, strokes, first_wall)


def _alternating(edges: list[int], strokes: Strokes, first_wall: int) -> list[int] | None:
    """Lines at the edges, and between them where a row of walls happens to be all open."""
    lines = [0]
    for start, stop in pairwise(edges):
        turn = (len(lines) - 1 + first_wall) % 2
        this, other = strokes[turn], strokes[1 - turn]
        gap, is_outer = stop - start, start == 0 or stop == edges[-1]
        if is_outer and turn == 0:
            lines.append(stop)  # the outer wall is often bolder
            continue
        pairs = max(0, round((gap - this) / (this + other)))
        expected = this + pairs * (this + other)
        if abs(gap - expected) > max(1.4, 0.35 * this):
            return None
        widths = np.cumsum([this, *(other, this) * pairs]) * gap / expected
        lines += [start + round(width) for width in widths.tolist()]
    return lines if len(lines) > 3 and len(set(lines)) == len(lines) else None


def _cores(bands: Bands, size: int, trimmed: bool) -> NDArray[np.int64]:
    """The first pixel of each band and the one after its last."""
    lines = np.clip(bands.lines, 0, size)
    starts, stops = lines[:-1].copy(), lines[1:].copy()
    if not trimmed:
        return np.column_stack((starts, stops))
    is_wall = np.zeros(bands.count, np.bool_)
    if bands.first_wall is not None:
        is_wall[bands.first_wall :: 2] = True
    # A frame against the outer wall covers its openings, so only the wall's own width is looked at.
    wall = int(np.ceil(bands.strokes.wall))
    if bands.first_wall is None or is_wall[0]:
        starts[0] = max(starts[0], stops[0] - wall)
    if bands.first_wall is None or is_wall[-1]:
        stops[-1] = min(stops[-1], starts[-1] + wall)
    widths = stops - starts
    trim = np.where(is_wall, widths // 3, np.maximum(widths // 10, widths > 3))
    return np.column_stack((starts + trim, stops - trim))
