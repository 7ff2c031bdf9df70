"""Guesses at a picture's ruling, from the places where many edges line up.

A maze is drawn either in square blocks, or as cells, in which walls and corridors take turns at two widths.
"""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from game.formats.grid import is_walled
from game.formats.picture.ruling import Bands, Ruling
from game.formats.picture.strokes import Mask, Strokes, alike, commonest_wall, strokes_across, typical

_LEAST_BLOCK = 1.9  # pixels; anything finer fits every picture
_LEAST_PITCH = 2.5


def rulings(dark: Mask, tile: int | None) -> Iterator[Ruling]:
    """The rulings that fit the edges, likeliest first. `tile` is the side of a mark that may fill one."""
    views = dark.T, dark
    edges = [np.pad(np.count_nonzero(view[:, 1:] != view[:, :-1], axis=0), 1) for view in views]
    widths = [width for view in views for width in strokes_across(view)]
    thinnest = min(widths)

    def in_blocks(side: float) -> Iterator[Ruling]:
        rows, columns = (_blocks(lengths, side) for lengths in edges)
        if rows and columns:
            yield Ruling(rows, columns)

    common = int(np.gcd.reduce(np.concatenate([*map(np.flatnonzero, edges), dark.shape])))
    if tile and common % tile == 0:
        yield from in_blocks(tile)
    if all(alike(width, thinnest) for width in widths):
        yield from in_blocks(sum(widths) / len(widths))
    wall, corridor = widths[:2]
    if wall > 4 * corridor:  # blocks, with a light line round each
        yield from in_blocks(wall + corridor)
        return
    stroke = commonest_wall(dark)
    # Among many even cells some fit by chance, so only a few are believed before the edges are measured.
    yield from _in_even_cells(edges, stroke, most=5)
    yield from _in_cells(_WallLines(dark.T), _WallLines(dark))
    yield from _in_even_cells(edges, stroke, most=30)
    # A canvas cuts off the outer half of a line that runs along its edge.
    for ruling in _in_even_cells([np.pad(axis, stroke // 2) for axis in edges], stroke, most=100):
        yield Ruling(*(bands.moved(-(stroke // 2)) for bands in ruling))
    if common % thinnest == 0 or max(widths) < 2.5 * thinnest:
        yield from in_blocks(thinnest)
    if not is_walled(dark, 0.5):  # a field of large shapes may show no single tile
        yield from in_blocks(common)


def _blocks(edge_lengths: NDArray[np.intp], side: float) -> Bands | None:
    """Lines at the edges, and every `side` pixels between them."""
    if side < _LEAST_BLOCK:
        return None
    edges = _strong_edges(edge_lengths, side)
    slack = max(0.6 if side < 2.2 else 1.3, 0.2 * side)
    lines = [0]
    for start, stop in pairwise(edges):
        count = max(1, round((stop - start) / side))
        if abs(stop - start - count * side) > slack + 0.01 * (stop - start):
            return None
        lines += [round(start + (stop - start) * n / count) for n in range(1, count + 1)]
    return Bands(lines, Strokes(side, side))


def _strong_edges(lengths: NDArray[np.intp], side: float) -> list[int]:
    """Letters and noise make edges too, but shorter ones than those nearby."""
    size, reach = lengths.size - 1, min(round(2 * side), 400)
    nearby = np.lib.stride_tricks.sliding_window_view(np.pad(lengths, reach), 2 * reach + 1).max(1)
    candidates = sorted(np.flatnonzero(lengths > 0.25 * nearby).tolist(), key=lambda at: -lengths[at])
    blur = int(side / 2) if side > 2.5 else 0
    taken = np.zeros(size + 1, np.bool_)
    edges = []
    for at in [0, size, *candidates]:
        if not taken[at] or at == size:
            taken[max(0, at - blur) : at + blur + 1] = True
            edges.append(at)
    return sorted(edges)


class _WallLines:
    """From left to right across cells, the ink rises at each line of walls and falls after it."""

    def __init__(self, dark: Mask) -> None:
        self.length, self.size = dark.shape
        self.steps = np.diff(np.count_nonzero(dark, axis=0), prepend=0, append=0)
        # The measure is taken well inside, since the outer wall would drown out a line of bare posts.
        middle = abs(self.steps[self.size // 5 : self.size - self.size // 5 + 1])
        strong = np.flatnonzero(abs(self.steps) > 0.3 * middle.max())
        rising = self.steps[strong] > 0
        pairs = np.flatnonzero(rising[:-1] & ~rising[1:])
        self.starts, self.widths = strong[pairs], strong[pairs + 1] - strong[pairs]
        # The outer wall is often bolder, so its faces are asked for the pitch only if no others tell it.
        for inner in (slice(2, -2), (strong > 0) & (strong < self.size)):
            gaps = np.concatenate([np.diff(strong[inner][face[inner]]) for face in (rising, ~rising)])
            if gaps.size > 3:
                break
        self.wall, self.pitch = typical(self.widths), typical(gaps[gaps > _LEAST_PITCH])

    def bands(self, wall: float, pitch: float) -> Bands | None:
        """Walk both ways from one line of walls, and settle each step on the edges that are there."""
        if not self.starts.size or pitch < max(_LEAST_PITCH, wall + 0.9):
            return None
        strokes = Strokes(wall, pitch - wall)
        fits = abs(self.widths - wall) + ((self.starts == 0) | (self.starts + self.widths == self.size)) / 2
        anchor = int(self.starts[np.argmin(fits - self.steps[self.starts] / self.length)])
        walls = sorted({*self._walk(anchor, pitch, strokes), *self._walk(anchor, -pitch, strokes)})
        lines = [edge for line in walls for edge in line]
        if not lines or any(a >= b for a, b in pairwise(lines)) or self._misses_a_line(lines, wall):
            return None
        # What is left at either end is a corridor with no outer wall, or else the rest of a bold one.
        before, after = (left > 0.7 * strokes.corridor for left in (lines[0], self.size - lines[-1]))
        lines = [0] * before + lines + [self.size] * after
        return Bands(lines, strokes, int(before)) if len(lines) + before > 4 else None

    def _misses_a_line(self, lines: list[int], wall: float) -> bool:
        long_edges = np.flatnonzero(abs(self.steps[1:-1]) > 0.3 * self.length) + 1
        marks = np.array([-self.size, *lines, 2 * self.size])
        after = np.searchsorted(marks, long_edges)
        distances = np.minimum(marks[after] - long_edges, long_edges - marks[after - 1])
        return bool((distances > max(1, 0.6 * wall)).any())

    def _walk(self, start: float, pitch: float, strokes: Strokes) -> Iterator[tuple[int, int]]:
        while -strokes.wall / 2 - 1 < start < self.size - strokes.wall / 2 + 1:
            rise, fall = self._edge(start, 1, strokes), self._edge(start + strokes.wall, -1, strokes)
            if rise is not None and fall is not None and alike(fall - rise, strokes.wall):
                start = (rise + fall - strokes.wall) / 2
            first = min(max(0, round(start) if rise is None else rise), self.size - 1)
            last = round(start + strokes.wall) if fall is None else fall
            # A line that would stick out of the picture is believed only if its inner face shows.
            if (start > -0.3 or fall is not None) and (start + strokes.wall < self.size + 0.3 or rise is not None):
                yield first, min(max(first + 1, last), self.size)
            start += pitch

    def _edge(self, expected: float, sign: int, strokes: Strokes) -> int | None:
        """The edge near where one is expected. The long face of a bold wall may be farther off."""
        for reach, least in ((max(1.3, strokes.wall / 3), 0.0), (strokes.corridor / 3, self.length / 2)):
            first = max(0, int(np.ceil(expected - reach)))
            steps = sign * self.steps[first : max(0, int(expected + reach) + 1)]
            if steps.size and steps.max() > least:
                return first + int(steps.argmax())
        return None


def _in_cells(down: _WallLines, across: _WallLines) -> Iterator[Ruling]:
    """Cells are usually square, so a small maze can take from one axis what the other does not show."""
    own = [(axis.wall, axis.pitch) for axis in (down, across)]
    wall = min(down.wall, across.wall)
    shared = [[(wall, pitch)] * 2 for pitch in sorted({down.pitch, across.pitch})]
    for measures in [own, *shared] if alike(down.pitch, across.pitch) else [*shared, own]:
        rows, columns = down.bands(*measures[0]), across.bands(*measures[1])
        if rows and columns:
            yield Ruling(rows, columns)


def _in_even_cells(edges: list[NDArray[np.intp]], wall: int, most: int) -> Iterator[Ruling]:
    """A small maze shows too few edges to measure, so take the fewest cells whose lines of walls hold them all."""
    down, across = ([fit for cells in range(2, most + 1) if (fit := _even_bands(axis, wall, cells))] for axis in edges)
    if down and across:
        # Cells are usually square, so one axis may show what the other does not.
        pairs = [*(Ruling(rows, across[0]) for rows in down), *(Ruling(down[0], columns) for columns in across)]
        yield next((pair for pair in pairs if alike(*(bands.strokes.corridor for bands in pair))), pairs[0])


def _even_bands(edge_lengths: NDArray[np.intp], wall: int, cells: int) -> Bands | None:
    pitch = (edge_lengths.size - 1 - wall) / cells
    if pitch < wall + 5 or ((np.flatnonzero(edge_lengths) + 1) % pitch > wall + 2).any():
        return None
    lines = [round(pitch * cell) + face for cell in range(cells + 1) for face in (0, wall)]
    return Bands(lines, Strokes(wall, pitch - wall), 0)
