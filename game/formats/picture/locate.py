"""Finds the largest figure on a page, apart from its frames and captions."""

from itertools import pairwise, takewhile

import numpy as np
from numpy.typing import NDArray

from game.formats.picture.masks import Box, Mask, alike, bounding_box, components, run_length, shrunk

_MOST_FRAMES = 6
_MOST_ROUNDS = 30
_INWARDS = np.array([1, 1, -1, -1])  # for the top, left, bottom and right of a box


def figure_boxes(ink: Mask) -> list[Box]:
    """Return boxes round the largest figure: first with all ink within a corridor's width of it, then without."""
    small, step = shrunk(ink)
    labels, boxes = components(small)
    by_size = np.argsort(-(boxes[1:, 2:] - boxes[1:, :2]).min(1), kind="stable")[:_MOST_FRAMES] + 1
    if not by_size.size:
        return []
    frames = list(takewhile(lambda pair: _is_frame(*pair, labels, boxes), pairwise(by_size)))
    core = _grown(boxes[by_size[len(frames)]], 0, labels, boxes)
    figure = ink[_box(core * step)]
    walls, corridors = ([run_length(mask.T) / step, run_length(mask) / step] for mask in (figure, ~figure))
    for frame, _ in frames:
        outer = boxes[frame]
        holes = components(labels[_box(outer)] != frame)[1][1:] + np.tile(outer[:2], 2)
        for hole in holes[((holes - outer) * _INWARDS > 0).all(1) & ((core - holes) * _INWARDS >= 0).all(1)]:
            # One that is as thick as a wall, and a corridor away all round, is the maze's own outer wall.
            is_wall = all(map(alike, [*abs(hole - outer), *abs(core - hole)], walls * 2 + corridors * 2))
            if not is_wall and not (labels[_box(hole + 2 * _INWARDS)] == frame).any():  # nor has it any spur
                labels[labels == frame] = 0
    wide = _grown(core, int(1.2 * max(corridors)) + 1, labels, boxes)
    is_scrap = np.count_nonzero(figure) < 0.4 * np.count_nonzero(ink[_box(wide * step)])  # of a larger figure
    found = [wide * step] if is_scrap or (wide == core).all() else [wide * step, core * step]
    return [tight for edges in found if (tight := bounding_box(ink, _box(edges)))]


def _box(edges: NDArray[np.intp]) -> Box:
    top, left, bottom, right = edges.clip(0).tolist()
    return Box(slice(top, bottom), slice(left, right))


def _is_frame(label: int, next_largest: int, labels: NDArray[np.int32], boxes: NDArray[np.intp]) -> bool:
    """Return whether a component keeps to the rim of its box, or else leaves much of the box to the next one."""
    own, other = (labels[_box(boxes[each])] == label for each in (label, next_largest))
    height, width = (side // 6 + 1 for side in own.shape)
    is_round_other = ((boxes[next_largest] - boxes[label]) * _INWARDS > 0).all() and not other.any()
    return not own[height:-height, width:-width].any() or bool(is_round_other and other.size > own.size / 8)


def _grown(edges: NDArray[np.intp], reach: int, labels: NDArray[np.int32], boxes: NDArray[np.intp]) -> NDArray[np.intp]:
    """Return a box's edges, grown to hold every component that comes within `reach` pixels of it."""
    for _ in range(_MOST_ROUNDS):
        window = labels[_box(edges - reach * _INWARDS)]
        near = np.vstack((boxes[np.flatnonzero(np.bincount(window[window > 0]))], edges))
        before, edges = edges, np.concatenate((near[:, :2].min(0), near[:, 2:].max(0)))
        if (before == edges).all():
            return edges
    return np.array([0, 0, *labels.shape])  # countless small pieces, such as blocks with gaps between them
