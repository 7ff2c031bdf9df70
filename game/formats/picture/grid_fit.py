"""Fits a grid of tiles to an upright figure.

Along each axis, the edges where ink begins repeat at some pitch, and so do the edges where it ends. A Fourier
transform finds that pitch. If the ink is as wide as the pitch, the maze is drawn in blocks. Otherwise it is drawn in
cells, where walls and corridors take turns.
"""

from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.core.model.maze import Walls
from game.core.model.tiles import Point
from game.formats.picture.masks import Box, Mask, alike, dilated, run_length

_MOST_PITCHES, _MOST_GRIDS = 4, 10
_LEAST_FIT = 0.35  # where 1 means that every edge lies on the grid


class Axis(NamedTuple):
    """The rows, or the columns, of a grid."""

    lines: NDArray[np.intp]  # the pixel at which each tile begins, and the last one ends
    wall: float  # the usual width in pixels
    corridor: float
    first_wall: int | None = None  # for cells: 0 if the first tile is on a line of walls, 1 if the second is

    @property
    def unevenness(self) -> int:
        """How many pixels the widest pair of neighbouring inner tiles is wider than the narrowest."""
        return int(np.ptp(self.lines[3:-1] - self.lines[1:-3])) if len(self.lines) > 4 else 0

    @property
    def on_walls(self) -> Mask:
        """Whether each tile lies on a line of walls."""
        return np.asarray(np.arange(len(self.lines) - 1) % 2 == self.first_wall)

    def sliced(self, start: int, stop: int) -> "Axis":
        """Return the axis of these tiles. Those past either end are added as corridors."""
        before, after = np.arange(min(start, 0), 0), np.arange(1, stop - len(self.lines) + 2)
        kept = self.lines[max(start, 0) : stop + 1]
        lines = np.rint(np.concatenate((kept[0] + before * self.corridor, kept, kept[-1] + after * self.corridor)))
        first_wall = None if self.first_wall is None else (self.first_wall + start) % 2
        return self._replace(lines=lines.astype(np.intp), first_wall=first_wall)

    def spans(self, trim: float = 0, least: int = 0) -> NDArray[np.intp]:
        """Return each tile's start and stop, less a share of its width, and at least `least` pixels, at each end."""
        widths = np.diff(self.lines)
        cut = np.minimum(np.maximum((widths * trim).astype(np.intp), least), (widths - 1) // 2)
        return np.column_stack((self.lines[:-1] + cut, self.lines[1:] - cut))


class TileGrid(NamedTuple):
    """Where a maze's tiles lie in a picture."""

    rows: Axis
    columns: Axis

    @property
    def box(self) -> Box:
        return Box(*(slice(max(0, int(axis.lines[0])), int(axis.lines[-1])) for axis in self))

    @property
    def first_post(self) -> tuple[int, int] | None:
        """The row and column of the first tile at which lines of walls cross; None for blocks."""
        top, left = self.rows.first_wall, self.columns.first_wall
        return None if top is None or left is None else (top, left)

    @property
    def has_thin_walls(self) -> bool:
        return all(1.4 * axis.wall < axis.corridor for axis in self)

    @property
    def corridors(self) -> tuple[float, float]:
        return self.rows.corridor, self.columns.corridor

    @property
    def posts(self) -> Mask:
        """The tiles at which lines of walls cross."""
        return np.outer(self.rows.on_walls, self.columns.on_walls)

    @property
    def cells(self) -> Mask:
        """The tiles that lie on no line of walls."""
        return np.outer(~self.rows.on_walls, ~self.columns.on_walls)

    @property
    def spread(self) -> int:
        """How many pixels the widest corridor is wider than the narrowest."""
        return int(np.ptp(np.concatenate([np.diff(axis.lines)[~axis.on_walls] for axis in self])))

    @property
    def ends_in_walls(self) -> bool:
        """Whether the outermost tiles of each side lie on a line of walls."""
        return all(axis.on_walls[[0, -1]].all() for axis in self)

    @property
    def transposed(self) -> "TileGrid":
        return TileGrid(self.columns, self.rows)

    def bare_posts(self, walls: Walls) -> Mask:
        """Return the posts that none of these walls meets."""
        return self.posts & ~dilated(walls & ~self.posts)

    def sliced(self, tiles: Box) -> "TileGrid":
        return TileGrid(*(axis.sliced(span.start, span.stop) for axis, span in zip(self, tiles, strict=True)))

    def coverage(self, mask: Mask, trim: float = 0, least: int = 0) -> NDArray[np.float32]:
        """Return the share of each tile that the mask covers. The tiles are trimmed as in `Axis.spans`."""
        return span_means(span_means(mask, self.rows.spans(trim, least)).T, self.columns.spans(trim, least)).T


class Tiles(NamedTuple):
    """The walls that were read, and where they lie in the picture."""

    grid: TileGrid
    walls: Walls
    doors: tuple[Point, ...] | None = None  # the gaps in the outline, if the maze is not a rectangle

    def drawn(self) -> Mask:
        """Return the walls as pixels of the grid's box."""
        heights, widths = (np.diff(axis.lines.clip(0)) for axis in self.grid)
        return self.walls.repeat(heights, 0).repeat(widths, 1)

    def cropped(self, box: Box) -> "Tiles":
        return Tiles(self.grid.sliced(box), self.walls[box].copy())


def span_means(values: Mask | NDArray[np.float32], spans: NDArray[np.intp]) -> NDArray[np.float32]:
    """Return the mean of the rows in each span."""
    means = np.zeros((len(spans), values.shape[1]), np.float32)
    for row, (start, stop) in zip(means, spans.clip(0, len(values)).tolist(), strict=True):
        row[:] = values[start:stop].sum(0, dtype=np.float32) / max(1, stop - start)
    return means


def candidate_grids(ink: Mask) -> Iterator[TileGrid]:
    """Yield the grids that fit the edges of a figure, square and coarse ones first."""
    down, across = _Edges(ink.T), _Edges(ink)
    own = down.pitches(), across.pitches()
    # Cells are usually square, so a small maze can take from one axis a pitch that the other does not show.
    pairs = [*product(*own), *((pitch, pitch) for pitch in own[0] + own[1])]
    pairs.sort(key=lambda pair: (not alike(*pair), -round(np.log(pair[0] * pair[1]) * 3)))
    thin, thick = sorted((down.thickness, across.thickness))
    walls = [(down.thickness, across.thickness)] if thick < 1.6 * thin + 0.5 else [(thin, thin), (thick, thick)]
    trials = [(pair, wall) for pair in pairs for wall in [*walls, *[pair] * (thin > 0.65 * max(pair))]]  # gapped blocks
    # Blocks as wide as the walls come last, since a few scattered ones hardly show their pitch.
    blocks = [(down.pitch_near(thin), across.pitch_near(thin))] * (thin >= 3)
    fit_rows, fit_columns, seen = cache(down.axis), cache(across.axis), set[tuple[int, ...]]()
    for (height, width), (level, upright) in [*trials, *zip(blocks, blocks, strict=True)]:
        is_blocks = level > 0.8 * height and upright > 0.8 * width
        if min(height / level, width / upright) <= 2.4 and max(height, width) >= 1.4 * min(height, width):
            continue  # only thin walls go with oblong cells
        if len(seen) >= _MOST_GRIDS and (height, width) not in blocks:
            continue
        rows = fit_rows(height, None if is_blocks else level)
        columns = rows and fit_columns(width, None if is_blocks else upright)
        if rows and columns and (key := (len(rows.lines), len(columns.lines), is_blocks)) not in seen:
            seen.add(key)
            yield TileGrid(rows, columns)


class _Edges:
    """How many pixels of edge lie between each column of a figure and the next."""

    def __init__(self, ink: Mask) -> None:
        self.size, self.thickness = ink.shape[1], run_length(ink)
        ink = ink[:: len(ink) // 1500 | 1]
        begins, ends = (ink[:, 1:] > ink[:, :-1]).sum(0), (ink[:, 1:] < ink[:, :-1]).sum(0)
        # The outermost edges count for less, since a bold or cropped outer wall puts them off the grid.
        self.counts = np.array([np.r_[ink[:, 0].sum() / 8, begins, 0], np.r_[0, ends, ink[:, -1].sum() / 8]])
        self.length = 1 << (16 * self.size).bit_length()
        self.fits = np.r_[abs(np.fft.rfft(self.counts, self.length)).sum(0), 0]  # by frequency

    def pitches(self) -> list[float]:
        """Return the longest pitches at which the edges repeat nearly as well as at any."""
        length, fits = self.length, self.fits
        peaks = np.flatnonzero((fits[1:-1] > fits[:-2]) & (fits[1:-1] >= fits[2:])) + 1
        peaks = peaks[length / peaks < 0.6 * self.size]
        least = 0.7 * fits[peaks].max(initial=0)
        # A very small maze has too few edges for sharp peaks, but its cells divide it evenly.
        inner = self.size - self.thickness
        even = [length * cells / inner for cells in range(2, 6) if inner > 4 * cells]
        frequencies = [*even[:1], *peaks[fits[peaks] >= least][:_MOST_PITCHES].tolist(), *even[1:]]
        pitches = [length / frequency for frequency in frequencies if fits[round(frequency)] >= least]
        # A route along the corridors puts edges between those of the walls, which weakens the true pitch.
        longer = peaks[(fits[peaks] >= least / 2) & (length / peaks > 1.9 * max(pitches, default=0))]
        return [*(length / longer[np.argsort(-fits[longer])[:1]]).tolist(), *pitches]

    def pitch_near(self, width: float) -> float:
        """Return the pitch within a pixel of this width at which the edges repeat best."""
        low, high = (int(self.length / max(width + off, 2)) for off in (1, -1))
        return float(self.length / (low + self.fits[low : high + 1].argmax()))

    def axis(self, pitch: float, wall: float | None) -> Axis | None:
        """Return cells with walls this thick, or else blocks; None if they do not fit. They follow a drifting pitch."""
        is_blocks, wall = wall is None, wall or pitch
        phasors = self.counts * np.exp(2j * np.pi * np.arange(self.size + 1) / pitch)
        aligned = np.exp([0, -2j * np.pi * wall / pitch]) @ phasors  # which brings both kinds of edge into phase
        if abs(aligned.sum()) < _LEAST_FIT * self.counts.sum() or not (is_blocks or wall < pitch - 0.9):
            return None
        phase = np.angle(aligned.sum())
        starts = (np.arange(-2, self.size / pitch + 2) + phase / (2 * np.pi)) * pitch
        aligned /= np.exp(1j * phase)
        window = np.hanning(int(5 * pitch) | 1)
        nearby = np.convolve(aligned, window)[len(window) // 2 :][starts.astype(np.intp).clip(0, self.size)]
        if self.size > 7 * pitch:  # fewer lines show no drift
            starts += np.unwrap(np.angle(nearby + aligned.sum() * pitch / self.size / 4)) / (2 * np.pi) * pitch
        if is_blocks:
            reach = 0 if 0.65 < self.thickness / pitch < 0.85 else pitch / 6  # lines keep to the middle of any gaps
            ideal, lines, least = starts, _snapped(starts, self.counts.sum(0), reach), [pitch / 2]
        else:
            reach, least = min(wall, pitch - wall) / 3, [0.3 * wall, 0.7 * (pitch - wall)]
            begins, ends = _snapped(starts, self.counts[0], reach), _snapped(starts + wall, self.counts[1], reach)
            ideal = np.column_stack((starts, starts + wall)).ravel()
            lines = np.column_stack((begins, np.maximum(ends, begins + 1))).ravel()
        lines = np.maximum.accumulate(lines.clip(0, self.size))
        # A tile at either end counts if enough of it lies in the figure.
        shown = np.flatnonzero(np.diff(ideal.clip(0, self.size)) > np.resize(least, lines.size - 1))
        whole = Axis(lines, wall, pitch if is_blocks else pitch - wall, None if is_blocks else 0)
        if shown.size < 4 - is_blocks:
            return None
        axis = whole.sliced(int(shown[0]), int(shown[-1]) + 1)
        return axis if axis.unevenness <= 2 + 0.15 * pitch else None


def _snapped(places: NDArray[np.float64], counts: NDArray[np.float64], reach: float) -> NDArray[np.intp]:
    """Return each place moved to the longest edge within reach, or else to the nearest pixel."""
    reach = max(reach, 0.95)
    options = np.rint(places).astype(np.intp)[:, None] + np.arange(-int(reach) - 1, int(reach) + 2)
    distances = abs(options - places[:, None])
    lengths = counts.take(options, mode="clip") * ((distances <= reach) & (options >= 0) & (options < counts.size))
    return np.asarray(options[np.arange(places.size), (lengths - distances / 100).argmax(1)])
