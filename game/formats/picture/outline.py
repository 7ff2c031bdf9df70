"""Decides where a maze ends and its page begins."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from game.core.model.maze import Walls
from game.core.model.tiles import Point
from game.formats.grid import is_walled, openings, points, sides
from game.formats.picture.grid_fit import TileGrid, Tiles
from game.formats.picture.ink import FULL, Levels
from game.formats.picture.masks import Box, Mask, bounding_box, components, dilated, run_length

_MOST_DOORS = 4
_TELLING_CORNERS = 40  # about as many as a maze of 5x4 cells has
_THICKEST = 2.5  # corridors; floor that is finer than this beside its walls is lettering or an axis
_BLUR = 0.04  # the share of a line that soft edges may add to its ink


def has_outer_wall(walls: Walls) -> bool:
    """Return whether the outer ring is wall but for a few openings."""
    inside = walls[1:-1, 1:-1]
    gaps = np.count_nonzero(~walls) - np.count_nonzero(~inside)
    return bool(gaps <= max(2, (walls.size - inside.size) // 16)) and is_walled(walls, 0.5)


def first_post(walls: Walls) -> tuple[int, int] | None:
    """Return the row and column of the first post, if the walls are those of a maze of cells."""
    for top, left in ((0, 0), (1, 1), (0, 1), (1, 0)):
        if min(walls.shape) > 2 and walls[top::2, left::2].all() and not walls[1 - top :: 2, 1 - left :: 2].any():
            return top, left
    return None


def floor_pieces(walls: Walls) -> int:
    """Return the number of separate pieces of floor less the loops in them: the Euler number, which needs no search."""
    floor, count = ~walls, np.count_nonzero
    across, down = floor[:, 1:] & floor[:, :-1], floor[1:] & floor[:-1]
    return int(count(floor) - count(across) - count(down) + count(across[1:] & across[:-1]))


def corners(walls: Walls) -> int:
    """Return how many corners the walls have. A finer grid gives them no more."""
    return int(np.count_nonzero(np.diff(np.diff(np.pad(walls, 1), axis=0), axis=1)))


def has_few_corners(walls: Walls) -> bool:
    """Return whether the walls are so plain that they may fit a grid by chance, or look like a maze inside out."""
    return corners(walls) < _TELLING_CORNERS


def is_cut_off(tiles: Tiles, levels: Levels, threshold: int) -> bool:
    """Return whether a maze has an outer wall on some sides, and runs off the picture on another."""
    walls, (rows, columns) = tiles.walls, tiles.grid.box
    doors = [_gaps(side) for side in sides(walls)]
    walled = sum(count <= 1 and side.mean() > 0.6 for count, side in zip(doors, sides(walls), strict=True))
    # Some programs draw two sides of each cell, and leave the picture's edge to stand for the other two outer walls.
    fills_picture = walled == 2 and levels[rows, columns].size == levels.size and floor_pieces(walls) <= 1
    if walled < (2 if tiles.grid.first_post or first_post(walls) else 3) or fills_picture:
        return False
    views = levels[:, columns], levels[::-1, columns], levels[rows].T, levels[rows].T[::-1]
    margins = rows.start, len(levels) - rows.stop, columns.start, levels.shape[1] - columns.stop
    has_margin = [bool(view[:4].max() < threshold) for view in views]
    for side, (view, margin) in enumerate(zip(views, margins, strict=True)):
        depth = 1 if margin > 0 and view[0].max() >= FULL - 1 else 2  # resizing leaves the outermost pixels pale
        edge = view[:depth].max(0) >= threshold
        is_reached = np.all(view[1 : max(margin, 0)].max(1) >= threshold)
        if is_reached and (edge[:3].any() or edge[-3:].any()):  # by an outer wall
            gaps = _gaps(edge)
            # A picture with no margin may have openings at its edge, but then it has no margin opposite them either.
            signs = sum((gaps > 1, margin > 1, sum(doors) > 2, not has_outer_wall(walls), floor_pieces(walls) > 1))
            signs += has_margin[side ^ 1] + (sum(has_margin) == 3)
            if min(edge.mean(), sides(walls)[side].mean()) < 0.4 or (gaps and signs > 1):
                return True
    return False


def _gaps(line: Mask) -> int:
    """Return how many gaps in a line of ink have ink after them."""
    return int(np.count_nonzero(line[1:] > line[:-1]))


def maze_extent(walls: Walls, grid: TileGrid) -> Box | None:
    """Return the tiles that are left without blank lines, and without arrows or ticks outside an outer wall."""
    ring = bounding_box(np.outer(*(count >= 0.7 * count.max() for count in (walls.sum(1), walls.sum(0)))))
    if ring and has_outer_wall(walls[ring]) and walls[ring].sum() > 0.97 * walls.sum():
        inner = ring.inset(*(int(side.mean() > 0.8) for side in sides(walls[ring], 1)))  # less a second solid line
        return inner if not grid.has_thin_walls and first_post(walls[inner]) == (0, 0) else ring
    tips = grid.posts & grid.has_thin_walls & dilated(walls & ~grid.posts)
    return bounding_box(walls & ~tips)  # the tips of lines make no row of their own


def inside_borders(ink: Mask, box: Box) -> Iterator[Box]:
    """Yield what a box may be without a title bar, with a bold outer wall made thin, and without a dark page."""
    shares = [np.r_[share[::way], 0] for share in (ink[box].mean(1), ink[box].mean(0)) for way in (1, -1)]
    if (inside := ink[box.inset(*_border_widths(shares, 1) + 1)]).any():
        wall, corridor = (round(min(run_length(mask), run_length(mask.T))) for mask in (inside, ~inside))
        widths = _border_widths(shares, wall / corridor if corridor < wall <= _THICKEST * corridor else 1)
        is_thick = widths > 1.3 * wall + (widths.min() <= 1.3 * wall)
        # Unbroken lines are a frame if they shut an opening in the wall behind them.
        solid = [np.flatnonzero(np.r_[1, share[:width]] == 1)[-1] for share, width in zip(shares, widths, strict=True)]
        frame = np.where(solid < widths - wall / 2, solid, 0)
        for cuts in np.maximum(np.array([widths + 1, widths - wall]) * is_thick, frame).tolist():
            if any(cuts) and (rest := bounding_box(ink, box.inset(*cuts))):
                yield rest
    if is_walled(ink[box], 1) and (inner := _inside_solid_border(ink, box, round(run_length(ink[box])))) != box:
        yield inner


def _border_widths(shares: list[NDArray[np.float64]], ratio: float) -> NDArray[np.intp]:
    """Return how many lines on each side hold more ink than a row of cells can, if a wall is `ratio` corridors wide."""
    most = 3 * ratio / (3 * ratio + 2) + _BLUR  # the fullest row is two cells and their three walls
    return np.array([(share[1:] > most).argmin() + 1 for share in shares])


def _inside_solid_border(ink: Mask, box: Box, wall: int) -> Box:
    """Return a box less the solid border, such as a dark page, that touches an outer wall this thick."""
    floor = bounding_box(~ink, box) or box
    # Where the outermost floor is an opening, it lies in the outer wall. Elsewhere the wall lies beyond it.
    inner = floor.inset(*(-wall * int(side.mean() < 0.8) for side in sides(ink[floor], wall // 2)))
    return inner if box.inset(1, 1, 1, 1).contains(inner) else box


def without_solid_border(tiles: Tiles) -> Box:
    """Return the box of tiles that is left of a walled maze when a dark page is taken away."""
    grid, walls, _ = tiles
    whole = Box.whole(walls.shape)
    if not grid.has_thin_walls:
        return _inside_solid_border(walls, whole, 1)
    floor = bounding_box(~walls) or whole
    ends = ((axis, at) for axis, span in zip(grid, floor, strict=True) for at in (span.start, span.stop - 1))
    inner = floor.inset(*(-int(not axis.on_walls[at]) for axis, at in ends))  # out to a line of walls
    return inner if not grid.ends_in_walls or whole.inset(1, 1, 1, 1).contains(inner) else whole


def without_page(walls: Walls, grid: TileGrid) -> tuple[Walls, tuple[Point, ...] | None]:
    """Return a shaped maze with the page round it made wall, and the doors in its outline. Return others unchanged.

    The page shows as posts that no wall meets, joined to the picture's edge.
    """
    bare = grid.posts & ~walls
    if np.count_nonzero(bare) - np.count_nonzero(bare[1:-1, 1:-1]) < 3:
        return walls, None
    empty = np.pad(dilated(bare) & ~walls, 1, constant_values=True)
    outside = components(empty)[0] == 1
    labels = components(~walls & ~outside[1:-1, 1:-1])[0]
    sizes = np.bincount(labels[~empty[1:-1, 1:-1] & ~walls], minlength=1)
    floor = labels == sizes.argmax()
    doors = floor & (outside[:-2, 1:-1] | outside[2:, 1:-1] | outside[1:-1, :-2] | outside[1:-1, 2:])
    is_whole = np.sum(walls & ~dilated(floor)) < 0.1 * np.sum(walls)  # unlike a maze that the picture's edge cuts open
    is_shaped = is_whole and sizes.max() > max(30, 0.9 * sizes.sum()) and np.count_nonzero(doors) <= _MOST_DOORS
    return (~floor, points(doors)) if is_shaped else (walls, None)


def cropped_to_shape(tiles: Tiles) -> Tiles:
    """Return a shaped maze without the lines that hold none of it, such as a title's. Return others unchanged."""
    if tiles.doors is None or not (box := bounding_box(dilated(~tiles.walls & tiles.grid.cells))):
        return tiles
    doors, tiles = tuple((x - box.columns.start, y - box.rows.start) for x, y in tiles.doors), tiles.cropped(box)
    return tiles if doors and list(doors) == openings(tiles.walls) else tiles._replace(doors=doors)


def floor_margins(grid: TileGrid, walls: Walls, page: tuple[int, ...], holds_marks: bool) -> NDArray[np.intp]:
    """Return how many tiles of the blank page are floor: above and below, then left and right.

    None are if the maze has an outer wall, one corridor is if a maze of cells has none, and all are round a field.
    """
    spare = np.array([(axis.lines[0], size - axis.lines[-1]) for axis, size in zip(grid, page, strict=True)])
    room: NDArray[np.intp] = (spare / np.array(grid.corridors)[:, None] + 0.25).astype(np.intp)
    is_whole, is_centred = holds_marks and not walls.all(), room.all() and (room[:, 0] == room[:, 1]).all()
    if first := first_post(walls):
        room = np.minimum(room, _lacks_corridor(walls, first, room == 0))
    elif is_whole and is_walled(walls, 0.1 if is_centred else 0.75):
        room[:] = 0
    return room


def _lacks_corridor(walls: Walls, first: tuple[int, int], at_edge: Mask) -> Mask:
    """Return, for each side of a maze of cells, whether it ends in a line of posts that is not an outer wall."""
    in_posts = np.array([(not at, (size - at) % 2) for at, size in zip(first, walls.shape, strict=True)]) > 0
    is_open = np.reshape([np.count_nonzero(~side) > max(2, side.size // 6) for side in sides(walls)], (2, 2))
    is_open |= np.reshape([_gaps(side) > 1 for side in sides(walls)], (2, 2)) & ~in_posts.all()
    is_alone = np.count_nonzero(in_posts & ~is_open) == 1
    is_open_ended = (~in_posts).all(1).any() or (~in_posts & at_edge).any()
    is_in_pieces = floor_pieces(walls) > 1 and not in_posts.all()
    return np.asarray(in_posts & (is_open | is_alone | is_open_ended | is_in_pieces))
