"""Turns a scan or a photograph of a page into an evenly lit, upright picture."""

from itertools import product
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from game.formats.picture.ink import has_flat_colours
from game.formats.picture.locate import figure_boxes
from game.formats.picture.masks import Box, Mask, components, dilated, run_length

Floats: TypeAlias = NDArray[np.float64]

_WORKING_PIXELS = 3_500_000
_EDGE_POINTS = 12_000
_SMALL_RADIUS = 100  # pixels
_MESH = 24  # patches a side, in which the bent page is taken as flat


def straightened(image: Image.Image) -> Image.Image | None:
    """Return the page as dark ink on white, with its largest figure's lines upright; None if it shows no figure."""
    image = image.reduce(int(np.ceil(np.sqrt(image.width * image.height / _WORKING_PIXELS))))
    if min(image.size) < 32 or not (found := _evenly_lit(image)):
        return None
    page, box = found
    centre = np.array([box.columns.start + box.columns.stop, box.rows.start + box.rows.stop]) / 2
    radius = max(span.stop - span.start for span in box) / 2
    spots, normals = _edge_points(page.crop((box.columns.start, box.rows.start, box.columns.stop, box.rows.stop)))
    spots = (spots + np.array([box.columns.start, box.rows.start]) - centre) / radius  # from -1 to 1
    turn = np.angle(((normals @ (1, 1j)) ** 4).sum()) / 4
    axes = np.array([[np.cos(turn), np.sin(turn)], [-np.sin(turn), np.cos(turn)]])
    is_level = abs(normals @ axes[1]) > abs(normals @ axes[0])
    is_vivid = np.max(np.asarray(image.convert("HSV").getchannel("S"))) > 128
    is_delicate = sum((has_flat_colours(image), radius < _SMALL_RADIUS, is_vivid)) >= 2
    if min(is_level.sum(), (~is_level).sum()) < 50 or (is_delicate and abs(turn) < max(0.001, 0.5 / radius)):
        return None  # it would only have its marks and finest lines blurred into its walls
    families = zip((is_level, ~is_level), axes, strict=True)
    vanishing = [_vanishing_point(spots[family], normals[family], axis) for family, axis in families]
    to_page = np.column_stack([*vanishing, (0, 0, 1)])  # the homography that sends both points to infinity
    if abs(to_page[2, :2]).sum() > 0.6 or np.linalg.det(to_page) < 0.5:
        return None
    upright = _projected(np.linalg.inv(to_page), spots)
    bends = _fit_bend(upright[~is_level], radius), _fit_bend(upright[is_level, ::-1], radius)
    # The rest of the page is kept as far as the horizon allows, since it may hold a second maze.
    reach = min(3.5, 0.7 / (abs(to_page[2, :2]).sum() + 1e-9))
    low, high = (np.array([(0, 0), page.size]) - centre) / radius + [[-0.2], [0.2]]
    scale = min(max(radius, 400), 2 * radius)  # a small picture is enlarged, which keeps its thin lines whole
    xs, ys = (np.linspace(np.maximum(low, -reach), np.minimum(high, reach), _MESH + 1) * scale).round().T
    nodes = np.stack(np.meshgrid(xs, ys, indexing="ij"), -1).reshape(-1, 2) / scale
    nodes -= np.column_stack((_bend_terms(nodes) @ bends[0], _bend_terms(nodes[:, ::-1]) @ bends[1]))
    sources = (_projected(to_page, nodes) * radius + centre).reshape(_MESH + 1, _MESH + 1, 2)
    xs, ys = (xs - xs[0]).astype(int).tolist(), (ys - ys[0]).astype(int).tolist()
    mesh = [
        ((xs[i], ys[j], xs[i + 1], ys[j + 1]), sources[[i, i, i + 1, i + 1], [j, j + 1, j + 1, j]].ravel().tolist())
        for i, j in product(range(_MESH), repeat=2)
    ]
    return page.transform((xs[-1], ys[-1]), Image.Transform.MESH, mesh, Image.Resampling.BILINEAR, fillcolor="white")


def _evenly_lit(image: Image.Image) -> tuple[Image.Image, Box] | None:
    """Return the picture with white paper, black ink and no table, and the box round its largest figure."""
    channels = _darkness(image)
    darkness = sum(channels[1:], channels[0]) / 3
    middle = Box(*(slice(side // 4, side - side // 4) for side in darkness.shape))
    blank, full = np.percentile(darkness[middle][::2, ::2], (30, 99.5))
    if full - blank < 0.12:
        return None
    labels, boxes = components(darkness > blank + 0.4 * (full - blank))
    # Ink that runs off a photograph is the table, unless it also fills the middle.
    central = np.bincount(labels[middle].ravel(), minlength=len(boxes))[1:]
    table = np.r_[
        False, _runs_off(boxes, darkness.shape) & (central < central.max() / 5) & (not has_flat_colours(image))
    ][labels]
    if not (figures := figure_boxes((labels > 0) & ~table)):
        return None
    box = figures[-1]
    is_ink = labels[box] > 0
    if is_ink.all():
        return None
    blank, full = np.percentile(darkness[box][~is_ink], 70), np.percentile(darkness[box][is_ink], 65)
    shadow = _narrow_shadows(darkness, round(run_length(is_ink)) + 2, 0.65 * full)
    shades = ((full - (channel - shadow) / (1 - shadow)) * np.float32(255 / (full - blank)) for channel in channels)
    bands = [Image.fromarray(np.where(table, 255, shade).clip(0, 255).astype(np.uint8)) for shade in shades]
    return Image.merge("RGB", bands), box


def _runs_off(boxes: NDArray[np.intp], shape: tuple[int, ...]) -> Mask:
    """Return whether each component reaches the edge of the picture."""
    return np.asarray(((boxes[1:, :2] == 0) | (boxes[1:, 2:] == shape)).any(1))


def _darkness(image: Image.Image) -> list[NDArray[np.float32]]:
    """Return, for each channel, how much darker each pixel is than the paper round it, from 0 to 1."""
    # A morphological closing wipes out the ink, but keeps the edges of shadows and of the page.
    reach, blurred = max(image.size) // 24, image.filter(ImageFilter.BoxBlur(2)).split()
    papers = [255 - dilated(255 - dilated(np.asarray(channel), reach), reach) for channel in blurred]
    labels, boxes = components(np.any([paper < int(0.4 * paper.max()) for paper in papers], axis=0))
    broad_ink = dilated(np.r_[False, ~_runs_off(boxes, labels.shape)][labels], 3)
    papers = [np.where(broad_ink, paper.max(), paper).astype(np.float32) for paper in papers]
    lights = (np.maximum(paper, max(1, paper.max() // 3)) for paper in papers)  # so that a dark table's grain is faint
    return [
        (paper - np.asarray(band)) / light for paper, band, light in zip(papers, image.split(), lights, strict=True)
    ]


def _narrow_shadows(darkness: Floats, wall: int, darkest: float) -> NDArray[np.float32]:
    """Return the darkness of patches that are twice as wide as a wall, but paler than ink."""
    smooth = Image.fromarray((255 - 255 * darkness.clip(0, 1)).astype(np.uint8)).filter(ImageFilter.BoxBlur(1))
    broad = dilated(255 - dilated(np.asarray(smooth), wall), wall) / np.float32(255)
    return np.asarray(broad * (broad < darkest), np.float32)


def _edge_points(figure: Image.Image) -> tuple[Floats, Floats]:
    """Return a sample of points on the edges of the ink, and the unit normal of the edge at each."""
    slopes = np.gradient(np.asarray(figure.convert("L").filter(ImageFilter.GaussianBlur(1.5)), float))
    down, across = np.array(slopes)
    strength = np.hypot(across, down)
    ys, xs = np.nonzero(strength > 0.4 * strength.max())
    chosen = np.random.default_rng(0).permutation(ys.size)[:_EDGE_POINTS]
    ys, xs = ys[chosen], xs[chosen]
    return np.c_[xs, ys] + 0.5, np.c_[across[ys, xs], down[ys, xs]] / strength[ys, xs, None]


def _vanishing_point(spots: Floats, normals: Floats, direction: Floats) -> Floats:
    """Return, in homogeneous coordinates, where edges that run in about this direction meet."""
    lines = np.column_stack((normals, -(normals * spots).sum(1)))
    point, free = np.r_[direction, 0], np.array([[-direction[1], direction[0], 0], [0, 0, 1]])
    for tolerance in (0.3, 0.2, 0.1, 0.1, 0.05, 0.05):  # least squares, with ever less weight on corners and letters
        misses = lines @ point
        weights = 1 / (1 + (misses / tolerance) ** 2)
        point = point - np.linalg.lstsq(lines @ free.T * weights[:, None], misses * weights, rcond=None)[0] @ free
    return np.asarray(point)


def _projected(homography: Floats, spots: Floats) -> Floats:
    moved = np.column_stack((spots, np.ones(len(spots)))) @ homography.T
    return moved[:, :2] / moved[:, 2:]


def _bend_terms(spots: Floats) -> Floats:
    """Return the polynomials by which a lens or a curled page shifts a vertical line sideways."""
    x, y = spots.clip(-1.3, 1.3).T
    bow = y * y - 1 / 3
    return np.column_stack((y, x * y, bow, x * bow, (x * x - 1 / 3) * y, (y * y - 0.6) * y, (x * x - 1 / 3) * bow))


def _fit_bend(spots: Floats, radius: float) -> Floats:
    """Return the weights of `_bend_terms` that pile points on vertical edges into the fewest columns."""
    terms = _bend_terms(spots)
    weights = np.zeros(terms.shape[1])
    for pixels in (8, 4, 2, 1, 0.5):  # coordinate descent, from coarse to fine

        def sharpness(trial: Floats, bins: float = 4 * radius / max(pixels, 1.5)) -> float:
            columns = (spots[:, 0] + terms @ trial) * bins
            return float((np.convolve(np.bincount((columns - columns.min()).astype(int)), np.hanning(9)) ** 2).sum())

        for step in np.tile(np.eye(weights.size) * pixels / radius, (3, 1)):
            weights = max((weights, weights + step, weights - step), key=sharpness)
    return weights
