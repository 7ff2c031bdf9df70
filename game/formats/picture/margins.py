"""Where a maze ends: a blank page round it may be floor, and a dark one is not wall."""

import numpy as np

from game.core.model.maze import Walls
from game.formats.grid import check_size, is_walled, sides
from game.formats.picture.crop import Area, bounds
from game.formats.picture.ruling import Bands, Ruling
from game.formats.picture.strokes import Mask


def with_margins_settled(
    ruling: Ruling, walls: Walls, page: tuple[int, ...], marked: Area | None
) -> tuple[Ruling, Walls]:
    """`page` is the picture's shape, and `marked` the area of its ends."""
    room = [_room(bands, size) for bands, size in zip(ruling, page, strict=True)]
    area = Area(*(slice(bands.lines[0], bands.lines[-1]) for bands in ruling))
    is_whole = area.holds(marked) and not walls.all()
    if is_whole and is_walled(walls, 1):
        return _without_solid_rings(ruling, walls)
    if posts := first_posts(walls):
        room = np.minimum(room, _lacks_corridor(walls, posts, np.equal(room, 0))).tolist()
    elif is_whole and is_walled(walls, 0.1 if all(before == after for before, after in room) else 0.5):
        return ruling, walls
    ruling = Ruling(ruling.rows.widened(*room[0]), ruling.columns.widened(*room[1]))
    check_size(ruling.columns.tiles, ruling.rows.tiles)
    return ruling, np.pad(walls, room)


def without_title_bar(ruling: Ruling, walls: Walls) -> tuple[Ruling, Walls]:
    """A window's bar in the colour of the walls reads as solid rows above a maze of cells."""
    for top in range(min(4, int(walls.all(1).argmin())), 0, -1):
        if walls[top].mean() > 0.8 and first_posts(walls[top:]) == (0, 0):
            return ruling._replace(rows=ruling.rows._replace(lines=ruling.rows.lines[top:])), walls[top:]
    return ruling, walls


def _room(bands: Bands, size: int) -> tuple[int, int]:
    """How many more tiles would fit before and after."""
    step = bands.strokes.corridor
    return int(bands.lines[0] / step + 0.25), int((size - bands.lines[-1]) / step + 0.25)


def first_posts(walls: Walls) -> tuple[int, int] | None:
    """In a maze of cells, the row and the column of the first wall post."""
    for top, left in ((0, 0), (1, 1), (0, 1), (1, 0)):
        if min(walls.shape) > 2 and walls[top::2, left::2].all() and not walls[1 - top :: 2, 1 - left :: 2].any():
            return top, left
    return None


def _lacks_corridor(walls: Walls, posts: tuple[int, int], at_edge: Mask) -> Mask:
    """For each side of a maze of cells: whether it ends in a line of posts that is not an outer wall."""
    in_posts = np.array([(not first, (size - first) % 2) for first, size in zip(posts, walls.shape, strict=True)]) > 0
    is_open = np.reshape([np.count_nonzero(~side) > max(2, side.size // 6) for side in sides(walls)], (2, 2))
    is_alone = np.count_nonzero(in_posts & ~is_open) == 1
    is_open_ended = (~in_posts).all(1).any() or (~in_posts & at_edge).any()
    lacks: Mask = in_posts & (is_open | is_alone | is_open_ended)
    return lacks


def _without_solid_rings(ruling: Ruling, walls: Walls) -> tuple[Ruling, Walls]:
    """A dark page round the maze reads as rings of wall; the maze begins at the first that has an opening."""
    floor = bounds(~walls)
    assert floor
    # Where the outermost floor is an opening, its line is the outer wall; elsewhere the next line is.
    rims = np.reshape([side.mean() < 0.8 for side in sides(walls[floor])], (2, 2)).tolist()
    area = Area(*(slice(s.start - before, s.stop + after) for s, (before, after) in zip(floor, rims, strict=True)))
    if not all(span.start > 0 and span.stop < size for span, size in zip(area, walls.shape, strict=True)):
        return ruling, walls
    cut = (
        bands._replace(lines=bands.lines[span.start : span.stop + 1]) for bands, span in zip(ruling, area, strict=True)
    )
    return Ruling(*cut), walls[area].copy()
