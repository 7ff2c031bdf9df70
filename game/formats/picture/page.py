"""Reads the one maze on an upright page whose ink is known."""

import numpy as np

from game.core.model.maze import Walls
from game.formats.grid import check_size, is_walled
from game.formats.picture.ends import square_start
from game.formats.picture.figure import read_figure
from game.formats.picture.grid_fit import TileGrid, Tiles
from game.formats.picture.ink import FULL, Levels
from game.formats.picture.locate import figure_boxes
from game.formats.picture.masks import Box, bounding_box
from game.formats.picture.outline import first_post, floor_margins, has_outer_wall, is_cut_off, without_solid_border
from game.formats.picture.refusals import CutOffError, FramedError, SeveralMazesError, UnclearWallsError

# A hairline that falls between two pixels leaves half its ink in each, or less in a shrunken picture.
_THRESHOLDS = (FULL * 9 // 20, FULL // 4)


def read_page(levels: Levels, hairlines: bool = True) -> Tiles | None:
    """Return the maze's tiles, or None if no grid fits the ink. With `hairlines`, faint ink may be wall."""
    (mark_side, marks), refusal = square_start(levels), None
    has_faint_ink = hairlines and bool(((levels >= _THRESHOLDS[1]) & (levels < FULL * 3 // 4)).any())
    for threshold in _THRESHOLDS[: 1 + has_faint_ink]:
        try:
            if tiles := _read_main_figure(levels, threshold, mark_side, marks):
                if is_cut_off(tiles, levels, threshold):
                    raise CutOffError
                return tiles if tiles.doors is not None else _with_margins(tiles, levels.shape, marks)
        except UnclearWallsError as error:
            refusal = error
    if refusal:
        raise refusal
    return None


def is_maze(tiles: Tiles) -> bool:
    """Return whether the tiles have an outer wall, and both walls and floor inside it."""
    walls = tiles.walls
    middle = walls[tuple(slice(side // 4, side - side // 4) for side in walls.shape)]
    return tiles.doors is not None or (has_outer_wall(walls) and not is_bare(walls) and bool(middle.mean() < 0.75))


def is_bare(walls: Walls) -> bool:
    """Return whether the inside holds nothing but posts, or next to nothing but wall."""
    inside = walls[1:-1, 1:-1]
    return not (inside[::2, 1::2].any() or inside[1::2, ::2].any()) or bool(inside.mean() > 0.9)


def _read_main_figure(levels: Levels, threshold: int, mark_side: int | None, marks: Box | None) -> Tiles | None:
    """Read the largest figure if it is walled in; else all the ink; else that figure, if it is most of the ink."""
    dark = levels >= threshold
    if not (everything := bounding_box(dark)):
        return None
    boxes = sorted(figure_boxes(dark), key=lambda box: not is_walled(dark[box], 0.5))
    refusal, fallback, found = None, None, None
    for box in boxes if everything in boxes else [*boxes, everything]:
        if (refusal or found) and box not in boxes:
            break  # the maze was found, and more of the page would not make it clearer
        try:
            tiles = read_figure(levels, threshold, box, mark_side)
        except UnclearWallsError as error:
            _refuse_second_maze(levels, threshold, box)
            tiles, refusal = None, error
        if not tiles:
            continue
        # It takes a clearer outer wall to show that much of the ink is no part of the maze.
        is_most = np.count_nonzero(dark[box]) > 0.8 * np.count_nonzero(dark) and not found
        is_walled_in = is_most and is_walled(tiles.walls, 0.5 if first_post(tiles.walls) else 0.75)
        is_walled_in |= is_maze(tiles) and tiles.walls.size >= 25
        if box == everything or (is_walled_in and (not marks or box.contains(marks))):
            _refuse_second_maze(levels, threshold, box)
            _refuse_joined_mazes(tiles.grid, tiles.walls)
            if is_maze(tiles) and not (found and tiles.walls.size < found.walls.size / 2):
                return tiles
            found = found or tiles
        elif box == boxes[0] and (is_walled_in or is_most):
            fallback = tiles
    if refusal and not (found or fallback):
        raise refusal
    return found or fallback


def _refuse_joined_mazes(grid: TileGrid, tiles: Walls) -> None:
    """Raise if a thick wall, such as a dark page makes, cuts the tiles into two mazes."""
    for walls in (tiles, tiles.T):
        solid = np.all(walls, axis=1).reshape(-1)
        for cut in np.flatnonzero(solid[:-2] & solid[1:-1] & ~solid[2:]) + 1:
            parts = np.split(walls, [cut])
            if all(4 * (~part).sum() > (~walls).sum() and is_maze(Tiles(grid, part)) for part in parts):
                raise SeveralMazesError


def _refuse_second_maze(levels: Levels, threshold: int, box: Box) -> None:
    """Raise if the largest figure outside the box is of some size, and is a maze too, clear or not."""
    rest = levels >= threshold
    own, rest[box] = np.count_nonzero(rest[box]), False
    for other in figure_boxes(rest)[-1:] if np.count_nonzero(rest) > 0.2 * own else []:
        if 4 * min(rest[other].shape) > min(rest[box].shape) and not other.contains(box):
            try:
                is_second = (second := read_figure(levels, threshold, other, None)) and is_maze(second)
            except (FramedError, UnclearWallsError):
                is_second = min(rest[other].shape) > 40  # larger than a letter
            if is_second:
                raise SeveralMazesError


def _with_margins(tiles: Tiles, page: tuple[int, ...], marks: Box | None) -> Tiles:
    """Return the tiles without a solid border, or with as much of the blank page as is floor."""
    grid, walls = tiles.grid, tiles.walls
    holds_marks = not marks or grid.box.contains(marks)
    if holds_marks and is_walled(walls, 1) and not walls.all():
        return tiles.cropped(without_solid_border(tiles))
    margins = floor_margins(grid, walls, page, holds_marks)
    check_size(*(margins.sum(1) + walls.shape)[::-1].tolist())
    return Tiles(grid.sliced(Box.whole(walls.shape).inset(*(-margins).ravel().tolist())), np.pad(walls, margins))
