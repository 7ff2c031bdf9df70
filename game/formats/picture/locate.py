"""Finds the largest figure on a page, apart from its frames and captions."""

from itertools import takewhile

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from game.formats.picture.masks import Box, Mask, alike, bounding_box, components, run_length

_LABELLED_PIXELS = 2_500_000  # a larger picture is shrunk before its components are labelled
_MOST_FRAMES = 6
_MOST_ROUNDS = 30


def figure_boxes(ink: Mask) -> list[Box]:
    """Return boxes round the largest figure: first with all ink within a corridor's width of it, then without."""
    step = int(np.ceil(np.sqrt(ink.size / _LABELLED_PIXELS)))
    labels, boxes = components(np.asarray(Image.fromarray(ink).convert("L").reduce(step)) > 0)
    by_area = np.argsort(-(boxes[1:, 2:] - boxes[1:, :2]).prod(1), kind="stable")[:_MOST_FRAMES] + 1
    if not by_area.size:
        return []
    frames = list(takewhile(lambda label: _is_frame(labels[_box(boxes[label])] == label), by_area[:-1]))
    core = _grown(boxes[by_area[len(frames)]], 0, labels, boxes)
    figure = ink[_box(core * step)]
    wall, corridor = (max(run_length(mask), run_length(mask.T)) / step for mask in (figure, ~figure))
    for frame in frames:  # one that is as thick as a wall, and a corridor away all round, is the maze's own outer wall
        inside = bounding_box(labels[_box(boxes[frame])] != frame, *boxes[frame, 1::-1])
        if inside and inside.contains(_box(core)) and not (labels[inside] == frame).any():
            gaps = abs(core - (inside.rows.start, inside.columns.start, inside.rows.stop, inside.columns.stop))
            if not (alike(inside.rows.start - boxes[frame, 0], wall) and all(alike(gap, corridor) for gap in gaps)):
                labels[labels == frame] = 0
    wide = _grown(core, int(1.2 * corridor) + 1, labels, boxes)
    found = [wide * step] if (wide == core).all() else [wide * step, core * step]
    return [tight for edges in found if (tight := bounding_box(ink[_box(edges)], *edges[1::-1]))]


def _box(edges: NDArray[np.intp]) -> Box:
    top, left, bottom, right = edges.clip(0).tolist()
    return Box(slice(top, bottom), slice(left, right))


def _is_frame(component: Mask) -> bool:
    """Return whether a component keeps to the rim of its box."""
    height, width = (side // 6 + 1 for side in component.shape)
    return not component[height:-height, width:-width].any()


def _grown(edges: NDArray[np.intp], reach: int, labels: NDArray[np.int32], boxes: NDArray[np.intp]) -> NDArray[np.intp]:
    """Return a box's edges, grown to hold every component that comes within `reach` pixels of it."""
    for _ in range(_MOST_ROUNDS):
        window = labels[_box(edges + np.array([-reach, -reach, reach, reach]))]
        near = boxes[np.flatnonzero(np.bincount(window[window > 0]))]
        near = np.vstack((near, edges))
        before, edges = edges, np.concatenate((near[:, :2].min(0), near[:, 2:].max(0)))
        if (before == edges).all():
            break
    return edges
