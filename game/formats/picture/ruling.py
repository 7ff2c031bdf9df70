"""A ruling divides a picture into tiles."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.formats.picture.strokes import Mask, Strokes


class Bands(NamedTuple):
    """The tiles along one axis."""

    lines: list[int]  # where each begins, and the last one ends
    strokes: Strokes
    first_wall: int | None = None  # for cells: 0 if the first band is of walls, 1 if the second is

    @property
    def tiles(self) -> int:
        return len(self.lines) - 1

    def widened(self, before: int, after: int) -> "Bands":
        """With this many more bands of floor at either end."""
        step, first, last = self.strokes.corridor, self.lines[0], self.lines[-1]
        lines = [round(first - step * n) for n in range(before, 0, -1)] + self.lines
        lines += [round(last + step * n) for n in range(1, after + 1)]
        return Bands(lines, self.strokes, None if self.first_wall is None else (self.first_wall + before) % 2)

    def as_blocks(self) -> "Bands":
        """Each band of cells, together with the band of walls after it."""
        pitch = sum(self.strokes)
        return Bands([*self.lines[0 if self.first_wall else 1 : -1 : 2], self.lines[-1]], Strokes(pitch, pitch))

    def moved(self, pixels: int) -> "Bands":
        return self._replace(lines=[max(0, line + pixels) for line in self.lines])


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


def pixel_ruling(dark: Mask) -> Ruling:
    return Ruling(*(Bands(list(range(size + 1)), Strokes(1, 1)) for size in dark.shape))


def _cores(bands: Bands, size: int, trimmed: bool) -> NDArray[np.int64]:
    """The first pixel of each band and the one after its last."""
    lines = np.clip(bands.lines, 0, size)
    starts, stops = lines[:-1].copy(), lines[1:].copy()
    if not trimmed:
        return np.column_stack((starts, stops))
    is_wall = np.zeros(bands.tiles, np.bool_)
    if bands.first_wall is not None:
        is_wall[bands.first_wall :: 2] = True
        # A frame against the outer wall closes its openings, so only the wall's own width is looked at.
        wall = int(np.ceil(bands.strokes.wall))
        if is_wall[0]:
            starts[0] = max(starts[0], stops[0] - wall)
        if is_wall[-1]:
            stops[-1] = min(stops[-1], starts[-1] + wall)
    widths = stops - starts
    # Smooth scaling blurs blocks by a share of their side, and thin walls by far less than a corridor.
    is_blocks = bands.strokes.corridor < 1.3 * bands.strokes.wall
    trim = np.where(is_wall | is_blocks, widths // 3, np.maximum((widths + 2) // 7, widths > 3))
    return np.column_stack((starts + trim, stops - trim))
