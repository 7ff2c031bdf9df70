"""Measurements of black-and-white images: bounding boxes, connected components and run lengths."""

from typing import NamedTuple, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Mask: TypeAlias = NDArray[np.bool_]
_Value = TypeVar("_Value", np.bool_, np.uint8)
_LABELLED_PIXELS = 2_500_000


class Box(NamedTuple):
    """A rectangle that can index an image."""

    rows: slice
    columns: slice

    @staticmethod
    def whole(shape: tuple[int, ...]) -> "Box":
        return Box(slice(0, shape[0]), slice(0, shape[1]))

    @property
    def area(self) -> int:
        return int((self.rows.stop - self.rows.start) * (self.columns.stop - self.columns.start))

    def contains(self, inner: "Box") -> bool:
        return all(own.start <= other.start and other.stop <= own.stop for own, other in zip(self, inner, strict=True))

    def inset(self, top: int, bottom: int, left: int, right: int) -> "Box":
        rows = slice(self.rows.start + top, max(self.rows.stop - bottom, 0))
        return Box(rows, slice(self.columns.start + left, max(self.columns.stop - right, 0)))


def bounding_box(mask: Mask, within: Box | None = None) -> Box | None:
    """Return the box round the set pixels, or round those within a box, if there are any."""
    within = within or Box.whole(mask.shape)
    rows, columns = (np.flatnonzero(mask[within].any(1 - axis)) + within[axis].start for axis in (0, 1))
    return Box(*(slice(int(at[0]), int(at[-1]) + 1) for at in (rows, columns))) if rows.size else None


def components(mask: Mask) -> tuple[NDArray[np.int32], NDArray[np.intp]]:
    """Return each pixel's 4-connected component (0 where unset), and each component's top, left, bottom and right."""
    width = mask.shape[1] + 1
    edges = np.flatnonzero(np.diff(mask, axis=1, prepend=False, append=False))
    starts, stops = edges[::2], edges[1::2]
    # Union-find over the horizontal runs: each is joined to those that it touches in the next row.
    first = np.searchsorted(stops, starts + width, "right")
    counts = np.searchsorted(starts, stops + width) - first
    upper = np.repeat(np.arange(starts.size), counts)
    lower = np.arange(upper.size) + np.repeat(first - counts.cumsum() + counts, counts)
    root = np.arange(starts.size)
    while (root[upper] != root[lower]).any():
        np.minimum.at(root, np.maximum(root[upper], root[lower]), np.minimum(root[upper], root[lower]))
        while (root != root[root]).any():
            root = root[root]
    number = np.cumsum(root == np.arange(root.size))[root]
    labels = np.zeros(mask.shape, np.int32)
    labels[mask] = np.repeat(number, stops - starts)
    boxes = np.tile(np.array([*mask.shape, 0, 0]), (number.max(initial=0) + 1, 1))
    np.minimum.at(boxes[:, :2], number, np.column_stack(np.divmod(starts, width)))
    np.maximum.at(boxes[:, 2:], number, np.column_stack((starts // width + 1, stops % width)))
    return labels, boxes


def shrunk(mask: Mask) -> tuple[Mask, int]:
    """Return a mask that is small enough to label and keeps its thin lines, and how many times smaller it is."""
    step = int(np.ceil(np.sqrt(mask.size / _LABELLED_PIXELS)))
    return np.asarray(Image.fromarray(mask).convert("L").reduce(step)) > 0, step


def dilated(values: NDArray[_Value], reach: int = 1) -> NDArray[_Value]:
    """Return the greatest value within `reach` pixels across and down."""
    values = np.pad(values, reach, "edge")
    for _ in range(2):
        width = 1
        while step := min(width, 2 * reach + 1 - width):
            values, width = np.maximum(values[step:], values[:-step]), width + step
        values = values.T
    return values


def run_lengths(mask: Mask) -> NDArray[np.intp]:
    """Return the length of each horizontal run of set pixels."""
    edges = np.flatnonzero(np.diff(mask, axis=1, prepend=False, append=False))
    return edges[1::2] - edges[::2]


def run_length(mask: Mask) -> float:
    """Return the shortest common length of a horizontal run of set pixels. Longer runs span several tiles."""
    lengths = run_lengths(mask[:: len(mask) // 300 | 1])
    counts = np.bincount(lengths, minlength=1)
    shortest = int(np.argmax(counts >= 0.3 * counts.max()))
    # A scaled picture rounds the same length both ways.
    return float(lengths[abs(lengths - shortest) <= max(1, 0.15 * shortest)].mean()) if shortest > 1 else 1.0


def alike(a: float, b: float) -> bool:
    """Return whether two lengths could be the same one, rounded to whole pixels."""
    return abs(a - b) <= max(min(a, b, 3) / 3 + 0.01, 0.15 * min(a, b))
