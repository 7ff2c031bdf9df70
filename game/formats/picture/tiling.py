"""Chooses the tiles of a figure: those of the coarsest grid that reads clearly, or else exact blocks."""

from collections.abc import Iterator
from itertools import islice

import numpy as np
from PIL import Image

from game.formats.grid import check_size, is_walled
from game.formats.picture.grid_fit import Axis, TileGrid, Tiles, candidate_grids
from game.formats.picture.ink import FULL, Levels
from game.formats.picture.masks import Mask, alike, components, run_length
from game.formats.picture.outline import (
    corners,
    cropped_to_shape,
    first_post,
    floor_pieces,
    has_few_corners,
    has_outer_wall,
)
from game.formats.picture.refusals import UnclearWallsError
from game.formats.picture.walls import LEGIBLE_PIXELS, mismatch, read_walls

_SMALL_PIXELS = 64  # a crisp picture no longer than this may be a pixel a tile, whatever it shows
_FEW_BLOCKS = 16  # a side; such a figure has no room for marks, and fits some coarser grid by chance
_LETTERED_GRIDS = 3
_LETTERED_PIXELS = 6_000_000  # in a larger figure, labelling the ink takes too long


def best_tiles(levels: Levels, threshold: int, mark_side: int | None) -> Tiles | None:
    """Return the tiles on the first grid that reads clearly, or else in the largest blocks that fit exactly."""
    dark = levels >= threshold
    is_crisp = bool(np.sum((levels >= FULL // 4) & (levels < FULL * 3 // 4)) < 0.05 * dark.sum())
    is_crisp &= bool(np.mean((levels > 1) & (levels < FULL // 2)) < 0.05)  # unlike the paper in a photograph
    unit = _block_side(dark)
    wall, corridor = (max(run_length(mask), run_length(mask.T)) for mask in (dark, ~dark))
    is_marked = bool(mark_side and unit % mark_side == 0 and (mark_side > 1 or is_crisp))
    if mark_side and is_marked and not corridor <= mark_side < wall:  # between thick walls, it may fill a cell
        return _exact_blocks(dark, mark_side)
    # Any picture at all fits blocks of one pixel, so those need other evidence.
    is_fine = wall == 1 and corridor < 4.5
    is_fine = is_fine and (_is_evenly_strewn(dark) or (_corner_contacts(dark) < 0.01 and dark.mean() > 0.1))
    is_exact = is_crisp and (is_fine or max(dark.shape) <= _SMALL_PIXELS) and (mark_side or 1) < 5
    is_exact |= is_marked or (unit > 1 and (unit >= wall or not is_walled(dark, 0.5)))
    best, is_unclear = None, False
    for grid in [] if is_exact and wall == 1 and corridor < 2.5 else _grids(dark):
        reading = max(grid.corridors) > 0.7 * unit and read_walls(levels, threshold, grid, is_crisp)
        if not reading:
            continue
        walls = reading.tiles.walls
        if is_exact and not _beats_exact_blocks(reading.tiles, dark, unit):
            # A maze of lines that is nearly exact leaves it in doubt how large a tile is.
            is_unclear |= bool(reading.is_clear and first_post(walls) and corners(walls) > 14)
            continue
        is_unclear |= not reading.is_clear and min(walls.shape) > 6
        # In a very small maze, what look like marks may be the walls of a finer grid.
        if reading.is_clear and not ((best or is_unclear) and reading.marked):
            best = reading.tiles
        if ((best or is_unclear) and not reading.marked) or (reading.marked < 0.45 and walls.size > 120):
            break  # this is the maze's grid, and a finer one would only make walls of what is unclear
    if best:
        return _without_grid_lines(cropped_to_shape(best))
    if is_unclear and (not is_exact or corridor >= 5 * wall):
        raise UnclearWallsError
    return _exact_blocks(dark, unit) if is_exact else None


def _grids(dark: Mask) -> Iterator[TileGrid]:
    """Yield the grids that fit the ink, and then those that fit its long strokes, as if no cell held a letter."""
    yield from candidate_grids(dark)
    if dark.size <= _LETTERED_PIXELS:
        labels, boxes = components(dark)
        is_long = (boxes[:, 2:] - boxes[:, :2]).max(1) > max(dark.shape) / 6
        if np.count_nonzero(~is_long) > 20 and (strokes := is_long[labels]).sum() > 0.4 * dark.sum():
            yield from islice(candidate_grids(strokes), _LETTERED_GRIDS)


def _exact_blocks(dark: Mask, side: int) -> Tiles:
    check_size(dark.shape[1] // side, dark.shape[0] // side)
    grid = TileGrid(*(Axis(np.arange(0, size + 1, side), side, side) for size in dark.shape))
    return Tiles(grid, dark[::side, ::side].copy())


def is_few_blocks(dark: Mask) -> bool:
    """Return whether a few square blocks draw the ink exactly."""
    return bool(max(dark.shape) <= _FEW_BLOCKS * _block_side(dark))


def _block_side(dark: Mask) -> int:
    """Return the side of the largest square blocks that draw this ink exactly."""
    edges = [np.flatnonzero((view[1:] != view[:-1]).any(1)) + 1 for view in (dark, dark.T)]
    return int(np.gcd.reduce(np.concatenate([*edges, dark.shape])))


def _beats_exact_blocks(tiles: Tiles, dark: Mask, unit: int) -> bool:
    """Return whether the tiles are a walled maze of cells, or else reproduce the ink exactly on an even grid."""
    grid = tiles.grid
    is_cells = grid.first_post and first_post(tiles.walls) and all(alike(axis.wall, axis.corridor) for axis in grid)
    missing, extra = mismatch(tiles, dark)  # thin walls gain their bare posts, which the picture lacks
    if max(dark.shape) <= _FEW_BLOCKS * unit and (extra or not first_post(tiles.walls) or grid.spread >= unit):
        return False
    if has_few_corners(tiles.walls) and max(axis.unevenness for axis in grid) > max(unit, grid.rows.wall):
        return False
    if has_few_corners(tiles.walls) and extra and min(grid.corridors) < 2 * LEGIBLE_PIXELS:
        return False  # what is left over is as likely to be rocks as marks
    if (is_cells or grid.has_thin_walls) and min(grid.corridors) > 2.5:
        is_walled_in = tiles.doors or (has_outer_wall(tiles.walls) and not tiles.walls[grid.cells].any())
        may_be_marks = min(grid.corridors) >= LEGIBLE_PIXELS or extra < 0.1
        return bool(is_walled_in and may_be_marks) or (missing <= 0.15 * grid.has_thin_walls and extra < 0.02)
    return not any(axis.unevenness for axis in grid) and extra == 0 and missing <= 0.1 * grid.has_thin_walls


def _without_grid_lines(tiles: Tiles) -> Tiles:
    """Return cells that are all shut, and some of them filled, as what they are: blocks with a line round each."""
    grid, walls = tiles.grid, tiles.walls
    if not (grid.first_post and walls[~grid.cells].all() and walls[grid.cells].any()):
        return tiles
    (top, left), pitch = grid.first_post, grid.rows.wall + grid.rows.corridor
    lines = (np.r_[axis.lines[1 - at : -1 : 2], axis.lines[-1]] for axis, at in zip(grid, (top, left), strict=True))
    return Tiles(TileGrid(*(Axis(each, pitch, pitch) for each in lines)), walls[1 - top :: 2, 1 - left :: 2].copy())


def is_noise(tiles: Tiles) -> bool:
    """Return whether many cells are shut in, or walls touch at corners more than scattered obstacles do."""
    walls = tiles.walls
    if tiles.grid.has_thin_walls and floor_pieces(walls) > 2 + np.count_nonzero(~walls) / 6:
        return True
    if walls.size <= 200 or is_walled(walls, 0.9):
        return False
    share = float(walls.mean())
    return _corner_contacts(walls) > (0.2 if share > 0.38 else max(0.2, 1.3 * share * (1 - share)))


def _is_evenly_strewn(dark: Mask) -> bool:
    """Return whether ink is as dense everywhere, as in a field of obstacles but not in print or a photograph."""
    densities = np.asarray(Image.fromarray(dark).convert("L").resize((4, 4), Image.Resampling.BOX))
    return bool(dark.any(1).all() and densities.min() > 0.6 * densities.max())


def _corner_contacts(dark: Mask) -> float:
    """Return the share of edges that end where two walls touch only at their corners."""
    edges = dark[:, 1:] != dark[:, :-1]
    crossed = edges[1:] & edges[:-1] & (dark[1:, 1:] != dark[:-1, 1:])
    return int(np.count_nonzero(crossed)) / max(1, int(np.count_nonzero(edges)))
