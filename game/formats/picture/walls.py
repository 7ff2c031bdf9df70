"""Reads which tiles of a grid are wall, and checks the result against the picture."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.core.model.maze import Walls
from game.formats.grid import check_size, is_walled
from game.formats.picture.grid_fit import TileGrid, Tiles, span_means
from game.formats.picture.ink import TINTED, Levels
from game.formats.picture.masks import Mask, alike, dilated
from game.formats.picture.outline import first_post, has_few_corners, maze_extent, without_page

LEGIBLE_PIXELS = 7  # a narrower corridor cannot hold a letter or an arrow
_BLURRED_PIXELS = 2  # by which a soft edge may miss its line of the grid


class GridReading(NamedTuple):
    """The tiles read on one grid, and how well they agree with the picture."""

    tiles: Tiles
    marked: float  # the share of the floor that holds ink
    is_clear: bool  # every tile is plainly wall or floor, and few are marked


def read_walls(levels: Levels, threshold: int, grid: TileGrid, is_crisp: bool) -> GridReading | None:
    """Return the walls on a grid, where levels from `threshold` up are ink; None if the figure is not drawn on it."""
    check_size(len(grid.columns.lines) - 1, len(grid.rows.lines) - 1)
    dark, faint = levels >= threshold, levels > threshold // 2
    rim = (1 / 6, 1) if grid.has_thin_walls else (1 / 8, int(not is_crisp))  # blurred, so left out of each tile
    cover, colour = grid.coverage(dark, *rim), grid.coverage(levels < 0, *rim)
    walls = (cover > 0.3) & (cover + colour > 0.85)  # a mark may be painted partly over a wall
    if grid.has_thin_walls:
        tinted = grid.coverage(levels == TINTED, *rim) if colour.any() else colour
        walls = np.where(grid.cells, cover > 0.85, walls | ((cover + tinted > 0.5) & (cover + colour > 0.85)))
        unclear = np.zeros_like(walls)
        _read_lines(dark, faint, grid, cover, walls, unclear)
        _read_lines(dark.T, faint.T, grid.transposed, cover.T, walls.T, unclear.T)
        walls |= grid.posts & dilated(walls & ~grid.posts)
        unclear &= np.sum(unclear & ~walls) < 0.8 * np.sum(~(walls | grid.cells | grid.posts))  # or it is squared paper
        unclear |= dilated(walls & grid.cells)  # a solid cell is walled all round, unlike a stretch of a bold route
    else:
        unclear = (cover > 0.65) | (grid.coverage(faint, *rim) > cover + 0.6)
    if not (extent := maze_extent(walls, grid)) or min(walls[extent].shape) < 3:
        return None
    grid, walls, unclear, cover = grid.sliced(extent), walls[extent], unclear[extent], cover[extent]
    if not is_crisp and min(grid.corridors) <= 1.5 * _BLURRED_PIXELS and not first_post(walls):
        return None  # tiles no wider than the blur fit any shape, such as a route
    if grid.has_thin_walls:  # a mark that covers an inner gap may hide a wall, except in a room, which has bare posts
        in_rooms = dilated(grid.bare_posts(walls))
        unclear[1:-1, 1:-1] |= ((cover > 0.5) & ~grid.cells & ~in_rooms)[1:-1, 1:-1]
    reading = _checked(Tiles(grid, walls), dark | (levels == TINTED) & grid.has_thin_walls, cover, unclear)
    # No route crosses a post, so a colour on many of them draws walls too.
    is_two_inks = np.sum(grid.posts & (colour[extent] > 0.85)) > 0.1 * np.sum(grid.posts)
    return reading._replace(is_clear=False) if reading and is_two_inks else reading


def _read_lines(
    dark: Mask, faint: Mask, grid: TileGrid, cover: NDArray[np.float32], walls: Walls, unclear: Mask
) -> None:
    """Decide each place for a thin horizontal wall, writing into `walls` and `unclear`.

    A wall is inked from end to end, on or near its place. An arrow or a word is not, and spreads into the cells. What
    is neither is unclear: a broken or faint line, or one that lies well off its place.
    """
    top, left = grid.first_post or (0, 0)
    places, (upper, lower) = np.s_[top::2, 1 - left :: 2], grid.rows.spans()[top::2].T
    near, off, far = (round(share * grid.rows.corridor) for share in (0.15, 0.3, 0.42))

    def inked(mask: Mask, starts: NDArray[np.intp], stops: NDArray[np.intp], trim: float) -> NDArray[np.float32]:
        """Return the share of each place's length that has ink between these rows."""
        strips = span_means(mask, np.column_stack((starts, stops))) > 0
        return span_means(strips.T, grid.columns.spans(trim)[1 - left :: 2]).T

    cells = np.pad(cover, ((1, 1), (0, 0)))
    beside = np.maximum(cells[:-2], cells[2:])[places]  # the ink in the cells above and below
    is_straight = inked(dark, upper - 1, lower + 1, 0) > 0.96
    is_word = (beside > 0.02) & ~is_straight  # letters may join up, but not in a straight line
    is_line = (inked(dark, upper - near, lower + near, 0.08) > 0.93) & ~is_word
    walls[places] = np.where(beside > 0.85, walls[places], is_line | (walls[places] & (cover[places] < 0.85)))
    spreads = inked(faint, upper - far, upper - near - 1, 0.2) + inked(faint, lower + near + 1, lower + far, 0.2) > 0.06
    whole, middle = (inked(faint, upper - near, lower + near, trim) * (1 - 2 * trim) for trim in (0.08, 0.25))
    is_broken = (whole > 0.21) & (whole - middle > 0.06) & ~spreads  # a small arrow keeps to the middle
    is_blot = np.minimum(*(inked(dark, at, at + 1, 0.08) for at in (upper - near - 2, lower + near + 1))) > 0.25
    walls[places] &= ~is_blot | (beside > 0.85)  # a large emblem may cover the whole place
    unclear[places] = (is_broken | (inked(faint, upper - off, lower + off, 0) > 0.97)) & (beside < 0.85)


def _checked(drawn: Tiles, dark: Mask, cover: NDArray[np.float32], unclear: Mask) -> GridReading | None:
    """Compare the walls that were read with the picture. Return None if they disagree, or do not suit their grid."""
    grid, is_thin = drawn.grid, drawn.grid.has_thin_walls
    missing, extra = mismatch(drawn, dark, max(1, round(0.06 * grid.rows.corridor)))
    has_all_posts = (cover[grid.posts] > 0.2).all()  # a thick line may end in the middle of its post
    walls, doors = without_page(drawn.walls | (grid.posts & has_all_posts), grid)
    # Without an outer wall, a few lines or blocks fit many grids roughly.
    most_missing, most_extra = (0.1, 0.7) if is_walled(walls, 0.7) else (0.1, 0.1) if is_thin else (0.01, 0.07)
    if missing > most_missing or extra > most_extra or _is_too_fine(drawn) or not _suits_grid(walls, grid):
        return None
    if is_thin and _has_regular_bare_posts(drawn):
        return None
    if not is_walled(walls, 0.5) and _runs_past(grid, dark):  # an outer wall may be bold, or touch an arrow
        return None
    walls = walls | (grid.posts & is_thin)  # thin lines leave out a post that no wall meets
    rooms = ~walls & grid.cells if is_thin else ~walls
    least_mark = min(0.02, (grid.rows.wall / grid.rows.corridor) ** 2) if is_thin else 0.15
    count, marks = int(rooms.sum()), int(np.sum(rooms & (cover > least_mark)))
    most_marks = np.clip(count // 3, 2, 4) + count // 10 * alike(*grid.corridors)  # the ends, and a few emblems
    if is_thin and not has_few_corners(walls) and np.sum(~walls & ~grid.cells & (cover > 0)) <= 2:
        marks = min(marks, 2)  # a letter in each cell keeps out of the gaps, unlike a route or a finer maze
    most_marks *= min(grid.corridors) >= LEGIBLE_PIXELS
    is_clear = marks <= most_marks and not (unclear & ~walls).any()
    return GridReading(Tiles(grid, walls, doors), marks / count, is_clear) if marks < 0.6 * count else None


def _runs_past(grid: TileGrid, dark: Mask) -> bool:
    """Return whether ink runs on from some side of the grid, further than the tip of a line does."""
    rows, columns = grid.box
    beyond = dark[: rows.start][::-1], dark[rows.stop :], dark.T[: columns.start][::-1], dark.T[columns.stop :]
    depth = round(grid.rows.wall if grid.has_thin_walls else grid.rows.wall / 3) + _BLURRED_PIXELS
    return any(len(ink) >= depth and ink[:depth].all(0).any() for ink in beyond)


def mismatch(tiles: Tiles, dark: Mask, reach: int = 0) -> tuple[float, float]:
    """Draw the walls. Return the shares of the drawing and of the ink that are over `reach` pixels from the other."""
    drawn, ink = tiles.drawn(), dark[tiles.grid.box]
    total = np.count_nonzero(ink if is_walled(tiles.walls, 0.5) else dark)  # only an outer wall shuts other ink out
    missing, matched = np.count_nonzero(drawn > dilated(ink, reach)), np.count_nonzero(ink & dilated(drawn, reach))
    return float(missing / (np.count_nonzero(drawn) or 1)), float((total - matched) / (total or 1))


def _is_too_fine(tiles: Tiles) -> bool:
    """Return whether walls end only on a coarser grid: of blocks, or of cells, which have two edges in each pitch."""
    edges = [np.flatnonzero((view[1:] != view[:-1]).any(1)) for view in (tiles.walls, tiles.walls.T)]
    is_oblong = not alike(*tiles.grid.corridors)
    is_telling = min(map(len, edges)) > 3 and sum(map(len, edges)) > 13  # fewer may line up by chance
    if is_oblong and any(len(at) > 11 and (len(set(at % 2)) == 1 or len(set(at % 4)) == 2) for at in edges):
        return True  # each row, or each column, is doubled
    return is_telling and any(all(len(set(at % pitch)) <= 1 + (pitch > 3) for at in edges) for pitch in range(2, 13))


def _has_regular_bare_posts(tiles: Tiles) -> bool:
    """Return whether walls meet nearly all posts of a coarser grid, and few between. A route makes a grid so fine."""
    met = tiles.walls[tiles.grid.rows.on_walls][:, tiles.grid.columns.on_walls]
    steps = [step for step in (2, 3) if min(met.shape) > 4 * step]
    phases = ([met[y::step, x::step].mean() for y, x in np.ndindex(step, step)] for step in steps)
    return any(max(shares) > 0.9 and min(shares) < 0.7 for shares in phases)


def _suits_grid(walls: Walls, grid: TileGrid) -> bool:
    """Return whether a grid of cells has walls at most posts, and between cells and not only round solid ones."""
    if all(alike(axis.wall, axis.corridor) for axis in grid):
        return True
    is_square = alike(*(axis.wall + axis.corridor for axis in grid))
    solid, inner = walls & grid.cells, np.s_[1:-1, 1:-1]
    bare, posts = (np.sum((grid.posts & floor)[inner]) for floor in (~walls, dilated(~walls)))
    free_standing = np.sum((walls & ~dilated(solid))[inner])
    most_bare, weight = (0.4, 3) if is_square else (0.2, 0)
    return bool(bare <= most_bare * posts and weight * free_standing >= np.sum(dilated(solid) & ~walls))
