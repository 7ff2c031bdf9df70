"""The last step of reading: draws the walls that were read, and compares the drawing with the picture."""

import numpy as np

from game.formats.grid import is_walled, openings
from game.formats.picture.grid_fit import TileGrid, Tiles, span_means
from game.formats.picture.ink import FULL, TINTED, Levels
from game.formats.picture.masks import Mask, alike, bounding_box, components, dilated, run_lengths
from game.formats.picture.outline import corners, first_post, floor_pieces, has_few_corners, has_outer_wall

_NEAR = 0.2  # of a corridor; ink that is this near a wall is the wall's, drawn bold or by hand
_LONGEST_MARK = 1.6  # corridors; an arrow's shaft or an emblem is shorter
_MOST_STRAY = 0.1  # of the ink
_CORNERS_A_PIXEL = 10  # of the slack in a grid of blocks
_FILLED = 0.3  # a mark that covers less of its cell is too far from the walls to colour them
_SHADED, _SHADED_BY_MARK = 0.85, 0.45  # of a gap; an arrow covers less than the first, and JPEG's ripples the second
_PALE = 0.2  # of a gap; a wall that is a little off its place still covers more
_NOTCH_PIXELS = 0.8  # in a dark page, an opening shows only as a notch as deep as the wall, which may be one pixel


def disagrees(tiles: Tiles, levels: Levels, inky: Mask | None, is_photograph: bool) -> bool:
    """Return whether the picture shows, or may well show, other walls than these.

    `inky` is given for a JPEG or a photograph, which keeps shades better than hues. It is where the shade is the ink's.
    """
    grid, walls, _ = tiles
    shown = levels[grid.box]
    near_walls = dilated(tiles.drawn(), max(1, round(_NEAR * min(grid.corridors))))
    unexplained = shown * ~near_walls[: len(shown), : shown.shape[1]]  # a margin of floor may end beyond the picture
    stray = unexplained > FULL // 2
    if stray.any() and _runs_along_floor(stray, grid):
        return True
    if has_few_corners(walls) and (_fits_loosely(tiles) or stray.sum() > _MOST_STRAY * np.sum(shown > FULL // 2)):
        return True  # a few walls fit some grid by chance, so they must fit theirs closely
    if not (grid.has_thin_walls or first_post(walls)):
        return False
    if _goes_on_outside(grid, levels > FULL // 2 if inky is None else inky) or _has_shaded_rock(tiles, levels):
        return True
    # Unless the picture is clean, a mark, a crease or a ruled line may have shut a passage.
    is_clean = inky is None and unexplained.max() <= FULL // 4 and len(openings(walls)) <= 2
    if not is_clean and components(~walls)[0].max() > 1:
        return True
    if inky is not None and not has_outer_wall(walls) and grid.bare_posts(walls).sum() > grid.posts.sum() / 4:
        return True  # the blank page has been read too, out to the dark edge of a scan
    if is_photograph and floor_pieces(walls) == 0 and not stray.any():
        return True  # a single loop, with no emblem for it to go round, is where glare has washed out a wall
    return inky is not None and grid.has_thin_walls and levels.min() < 0 and _has_wrong_shade(tiles, levels, inky)


def _has_shaded_rock(tiles: Tiles, levels: Levels) -> bool:
    """Return whether some cells are solid and many are shaded, so that the solid ones may be the darkest floor."""
    grid, walls, doors = tiles
    if doors is not None or not (grid.has_thin_walls and walls[grid.cells].any()):
        return False
    shaded = grid.coverage((levels > 1) | (levels < 0)) > 0.85
    return bool(shaded[grid.cells & ~walls].mean() > 0.3)


def _runs_along_floor(stray: Mask, grid: TileGrid) -> bool:
    """Return whether stray ink makes a straight line that is too long for a mark."""
    for view, (rows, columns) in ((stray, grid), (stray.T, grid.transposed)):
        middles = rows.spans(1 / 6, 1)[~rows.on_walls] - max(0, rows.lines[0])  # blocks may have a line round each
        if (run_lengths(span_means(view, middles) > 0) > _LONGEST_MARK * columns.corridor).any():
            return True
    return False


def _goes_on_outside(grid: TileGrid, ink: Mask) -> bool:
    """Return whether only part of the maze was read: a wall runs on for a cell, or the next line round it is a wall."""
    walled_sides = 0
    for view, (rows, columns) in ((ink, grid), (ink.T, grid.transposed)):
        depth, gap, wall = max(6, round(0.9 * rows.corridor)), round(rows.corridor), round(rows.wall)
        for beyond in (view[: max(0, rows.lines[0])][::-1], view[rows.lines[-1] :]):
            solid = span_means(np.all(beyond[:depth], 0, keepdims=True).T, columns.spans())[:, 0]
            is_dark_page = solid[~columns.on_walls].mean() > 0.5
            if len(beyond) >= depth and (solid[columns.on_walls] > 0.5).any() and not is_dark_page:
                return True
            inked = beyond[: gap + 2 * wall + 1, max(0, columns.lines[0]) : columns.lines[-1]].mean(1)
            walled_sides += inked[gap : gap + wall].sum() > 0.7 * wall and inked[gap // 2 :].sum() < 1.3 * wall
    return grid.has_thin_walls and walled_sides > 2


def _fits_loosely(tiles: Tiles) -> bool:
    """Return whether blocks or solid cells are uneven or oblong. The more corners, the more blocks may be."""
    grid, walls, _ = tiles
    if grid.first_post and not alike(grid.rows.wall, grid.rows.corridor):
        return bool(walls[grid.cells].any()) and grid.spread > 1
    if first_post(walls):
        return False
    height, width = sizes = np.array([np.ptp(axis.lines) for axis in grid]) / walls.shape
    bends = [np.ptp(axis.lines - size * np.arange(axis.lines.size)) for axis, size in zip(grid, sizes, strict=True)]
    slack = min(width / 3, corners(walls) / _CORNERS_A_PIXEL)
    return bool(max(*bends, abs(height - width) * min(walls.shape)) > slack)


def _has_wrong_shade(tiles: Tiles, levels: Levels, inky: Mask) -> bool:
    """Return whether a gap has a wall's shade, or a wall beside a mark has not."""
    grid = tiles.grid
    colour = np.pad(grid.coverage(levels < 0) * grid.cells, 1)
    *_, second, most = np.sort([colour[:-2, 1:-1], colour[2:, 1:-1], colour[1:-1, :-2], colour[1:-1, 2:]], axis=0)
    shade, is_by_mark = grid.coverage(inky, 1 / 6), most > _FILLED
    is_on_route = 3 * second >= np.maximum(most, _FILLED)
    is_lost = ~tiles.walls & ~is_on_route & (shade > np.where(is_by_mark, _SHADED_BY_MARK, _SHADED))
    is_gained = tiles.walls & is_by_mark & (shade < _PALE)  # from the mark's own dark edge
    return bool(((is_lost | is_gained) & ~grid.cells).any())


def has_shut_opening(tiles: Tiles, levels: Levels, threshold: int) -> bool:
    """Return whether the outer wall is thinner along some cell, as where a frame or a dark page passes an opening."""
    if (is_closed := is_walled(tiles.walls, 1)) and (floor := bounding_box(~tiles.walls)):
        tiles = tiles.cropped(floor.inset(-1, -1, -1, -1))  # without any cells of the dark page
    if not (tiles.grid.has_thin_walls and has_outer_wall(tiles.walls)) or tiles.walls[tiles.grid.cells].any():
        return False
    dark = (levels >= threshold) | (levels == TINTED)
    for ink, walls, rows, columns in (
        (dark, tiles.walls, *tiles.grid),
        (dark.T, tiles.walls.T, *tiles.grid.transposed),
    ):
        bands = (rows.spans()[[0, -1]] + round(0.3 * rows.corridor) * np.array([-1, 1])).clip(0, len(ink))
        thickness = span_means(span_means(ink, bands).T, columns.spans(0.25)[~columns.on_walls]) * np.diff(bands).T
        usual = np.median(thickness, 0)
        is_backed = usual > rows.wall + (rows.wall if is_closed else 0.25 * rows.corridor)  # by a frame or the page
        is_backed |= is_closed and rows.lines[0] == 0
        least = np.where(is_backed, usual - _NOTCH_PIXELS, (0.72 if is_closed else 0.4) * usual)
        if (walls[[0, -1]].T[~columns.on_walls] & (thickness < least)).any():
            return True
    return False
