"""The maze in a picture. A ruling is believed only if it leaves every tile plainly wall or plainly floor."""

from collections.abc import Iterator

import numpy as np

from game.core.errors import MazeError
from game.core.maze import Walls
from game.formats.grid import Grid, check_size, is_walled, sides
from game.formats.picture.crop import Area, bounds, main_figure, walled_area
from game.formats.picture.marks import find_ends, square_marks
from game.formats.picture.ruling import Bands, Ruling, pixel_ruling, rulings
from game.formats.picture.shades import INK, Shades, read_shades
from game.formats.picture.strokes import Mask, strokes_across

# A hairline that falls between two pixels leaves half its ink in each, or less in a shrunken picture.
_DARK_FROM = (INK * 9 // 20, INK // 4)
_SOLID_FROM = INK * 3 // 4
_SMALL_PIXELS = 64  # a picture no longer than this can only be a pixel a tile


def read_picture(data: bytes) -> Grid:
    shades = read_shades(data)
    tile, marked = square_marks(shades)
    is_toned = _midtones(shades) > 0
    for dark_from in _DARK_FROM[: 1 + is_toned]:
        dark = shades >= dark_from
        faint = (shades > dark_from // 2) & ~dark if is_toned else None
        for area in _areas(dark, shades >= _SOLID_FROM, marked):
            for ruling in _rulings(shades[area], dark[area], tile):
                ruling = Ruling(ruling.rows.moved(area.rows.start), ruling.columns.moved(area.columns.start))
                check_size(ruling.columns.count, ruling.rows.count)
                if (walls := _walls(ruling, dark, faint)) is not None:
                    ruling, walls = _with_margins_settled(ruling, walls, dark, marked)
                    return Grid(walls, *find_ends(shades, ruling, walls))
    if _midtones(shades) + np.count_nonzero(shades < 0) / shades.size > 0.3:
        raise MazeError("the picture looks like a photograph: it has no flat dark walls on a square grid")
    raise MazeError("the picture's walls lie on no square grid: round, slanted and blurred mazes cannot be read")


def _areas(dark: Mask, solid: Mask, marked: Area | None) -> Iterator[Area]:
    """Where the maze may be."""
    if walled := walled_area(dark, solid, marked):
        yield walled
    elif everything := bounds(dark):
        yield everything
        figure = main_figure(dark)
        if figure and figure != everything and np.count_nonzero(dark[figure]) > 0.7 * np.count_nonzero(dark):
            yield figure


def _rulings(shades: Shades, dark: Mask, tile: int | None) -> Iterator[Ruling]:
    """Any picture at all can be ruled a pixel a tile, so that needs other evidence."""
    wall, corridor = np.maximum(strokes_across(dark), strokes_across(dark.T))
    is_crisp = _midtones(shades) < 0.01
    if is_crisp and (tile == 1 or wall == corridor == 1):
        yield pixel_ruling(dark)
        return
    yield from rulings(dark, tile)
    is_fine = wall == 1 and corridor < 4.5 and _corner_contacts(dark) < 0.002
    if is_crisp and (is_fine or max(dark.shape) <= _SMALL_PIXELS):
        yield pixel_ruling(dark)


def _walls(ruling: Ruling, dark: Mask, faint: Mask | None) -> Walls | None:
    """None if the ruling leaves a tile in doubt."""
    shares = ruling.shares(dark)
    walls = shares > 0.85
    doubtful = ~walls & (shares > 0.2)
    if faint is not None:
        doubtful |= ~walls & (ruling.shares(faint) > 0.45)
    top, left = ruling.rows.first_wall, ruling.columns.first_wall
    if top is not None and left is not None:
        posts, cells = np.s_[top::2, left::2], np.s_[1 - top :: 2, 1 - left :: 2]
        # A few cells may hold a letter or a dot, but lines through many are not on this grid.
        if np.count_nonzero(~walls[cells] & (shares[cells] > 0.02)) > 4 + walls[cells].size // 50:
            return None
        is_thin = 1.4 * ruling.columns.strokes.wall < ruling.columns.strokes.corridor
        if is_thin or (shares[posts] > 0.2).all():
            walls[posts], doubtful[posts], doubtful[cells] = True, False, False
    is_noise = walls.size > 200 and _corner_contacts(walls) > 0.1
    return None if doubtful.any() or is_noise or min(walls.shape) < 1 else walls


def _with_margins_settled(ruling: Ruling, walls: Walls, dark: Mask, marked: Area | None) -> tuple[Ruling, Walls]:
    """Without an outer wall, some of the blank page may be floor."""
    area = Area(*(slice(bands.lines[0], bands.lines[-1]) for bands in ruling))
    room = [_room(bands, size) for bands, size in zip(ruling, dark.shape, strict=True)]
    holds_marks = area.holds(marked)
    if holds_marks and is_walled(walls, 0.5) and not walls.all():
        return _without_solid_rings(ruling, walls)
    if posts := _first_posts(walls):
        # Cells reach at most one corridor beyond their last row of posts.
        ends_in_posts = [
            (first == 0, (count - first) % 2 == 1) for first, count in zip(posts, walls.shape, strict=True)
        ]
        is_open = np.reshape([side.mean() < 0.9 for side in sides(walls)], (2, 2))
        room = np.minimum(room, is_open & ends_in_posts).tolist()
    elif (
        holds_marks and all(before == after > 0 for before, after in room) and is_walled(walls, 0.1) and not walls.all()
    ):
        return ruling, walls
    check_size(*(count + sum(more) for count, more in zip(walls.shape[::-1], room[::-1], strict=True)))
    return Ruling(ruling.rows.widened(*room[0]), ruling.columns.widened(*room[1])), np.pad(walls, room)


def _room(bands: Bands, size: int) -> tuple[int, int]:
    """How many more tiles would fit before and after."""
    step = bands.strokes.corridor
    return int(bands.lines[0] / step + 0.25), int((size - bands.lines[-1]) / step + 0.25)


def _first_posts(walls: Walls) -> tuple[int, int] | None:
    """In a maze of cells, the row and the column of the first wall post."""
    for top, left in ((0, 0), (1, 1), (0, 1), (1, 0)):
        if min(walls.shape) > 2 and walls[top::2, left::2].all() and not walls[1 - top :: 2, 1 - left :: 2].any():
            return top, left
    return None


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


def _midtones(shades: Shades) -> float:
    """The share of pixels that are neither paper nor ink."""
    return np.count_nonzero((shades > INK // 4) & (shades < _SOLID_FROM)) / shades.size


def _corner_contacts(dark: Mask) -> float:
    """The share of places where two walls touch only at their corners, as in noise and on slopes."""
    above, below = dark[:-1], dark[1:]
    crossed = (above[:, 1:] != above[:, :-1]) & (below[:, 1:] != below[:, :-1]) & (above[:, 1:] != below[:, 1:])
    return np.count_nonzero(crossed) / dark.size
