"""The tiles in a picture's shades. A ruling is believed only if it leaves every tile plainly wall or plainly floor."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from game.core.i18n import tr
from game.core.model.errors import MazeError
from game.core.model.maze import Walls
from game.formats.grid import check_size, is_walled
from game.formats.picture.crop import Area, bounds, main_figure, walled_area
from game.formats.picture.fitting import rulings
from game.formats.picture.margins import with_margins_settled
from game.formats.picture.marks import square_marks
from game.formats.picture.ruling import Ruling, pixel_ruling
from game.formats.picture.shades import INK, Shades
from game.formats.picture.strokes import Mask, strokes_across

# A hairline that falls between two pixels leaves half its ink in each, or less in a shrunken picture.
_DARK_FROM = (INK * 9 // 20, INK // 4)
_SOLID_FROM = INK * 3 // 4
_FLOOR_TO, _WALL_FROM = 0.2, 0.85  # how much of a tile is dark
_LEGIBLE_PIXELS = 7
_SMALL_PIXELS = 64  # a picture no longer than this can only be a pixel a tile


def read_tiles(shades: Shades) -> tuple[Ruling, Walls]:
    tile, marked = square_marks(shades)
    is_toned = _midtones(shades) > 0
    is_busy = np.count_nonzero((shades != 0) & (shades != INK)) > 0.4 * shades.size
    for dark_from in _DARK_FROM[: 1 + is_toned]:
        for ruling, walls in _readings(shades, dark_from, tile, marked):
            # A few tiles may turn up by chance in a photograph, and many in noise.
            is_chance = is_busy and walls.size < 25
            if not (is_chance or (not tile and _is_noise(walls))):
                return with_margins_settled(ruling, walls, shades.shape, marked)
    if is_busy:
        raise MazeError(tr("the picture looks like a photograph: it has no flat walls on a square grid"))
    raise MazeError(tr("the picture's walls lie on no square grid: round, slanted or blurred mazes cannot be read"))


def _readings(shades: Shades, dark_from: int, tile: int | None, marked: Area | None) -> Iterator[tuple[Ruling, Walls]]:
    """Each ruling that leaves no tile in doubt, with the walls that it finds."""
    dark, faint, coloured = shades >= dark_from, (shades > dark_from // 2) & (shades < dark_from), shades < 0
    for area in _areas(dark, shades >= _SOLID_FROM, marked):
        for rows, columns in _rulings(shades[area], dark[area], tile):
            check_size(columns.tiles, rows.tiles)
            ruling = Ruling(rows.moved(area.rows.start), columns.moved(area.columns.start))
            if (walls := _walls(ruling, dark, faint, coloured)) is not None:
                yield _without_gridlines(ruling, walls)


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
    midtones = _midtones(shades)
    if midtones + np.count_nonzero(shades < 0) / shades.size > 0.6:
        return  # a photograph
    wall, corridor = np.maximum(strokes_across(dark), strokes_across(dark.T))
    is_crisp, is_small = midtones < 0.01, max(dark.shape) <= _SMALL_PIXELS
    is_fine = wall == 1 and corridor < 4.5 and (is_small or _corner_contacts(dark) < 0.01 or _is_even(dark))
    if not (is_crisp and (tile == 1 or (is_fine and corridor < 2.5))):
        yield from rulings(dark, tile)
    if is_crisp and (tile == 1 or is_fine or is_small):
        yield pixel_ruling(dark)


def _walls(ruling: Ruling, dark: Mask, faint: Mask, coloured: Mask) -> Walls | None:
    """None if the ruling leaves a tile in doubt."""
    shares = ruling.shares(dark)
    walls, doubtful = shares > _WALL_FROM, shares > _FLOOR_TO
    if coloured.any():  # a mark may be painted partly over a wall
        walls |= (shares > 0.3) & (shares + ruling.shares(coloured) > _WALL_FROM)
    if faint.any():
        doubtful |= ruling.shares(faint) > 0.45
    top, left = ruling.rows.first_wall, ruling.columns.first_wall
    if top is not None and left is not None:
        posts, cells = np.s_[top::2, left::2], np.s_[1 - top :: 2, 1 - left :: 2]
        wall, corridor = ruling.columns.strokes
        drawn_posts = np.mean(shares[posts] > _FLOOR_TO)
        if drawn_posts < 0.6 or _are_scribbled(shares[cells], corridor):
            return None
        if coloured.any() and np.mean(ruling.shares(coloured)[posts] > _WALL_FROM) > 0.1:
            return None  # no route crosses a post, so that colour draws walls too
        # Thin lines leave out a post that no wall meets.
        if drawn_posts == 1 or 1.4 * wall < corridor:
            walls[posts], doubtful[cells] = True, False
    return None if (doubtful & ~walls).any() else walls


def _without_gridlines(ruling: Ruling, walls: Walls) -> tuple[Ruling, Walls]:
    """Cells that are all shut, and some of them filled in, are blocks with a line drawn round each."""
    top, left = ruling.rows.first_wall, ruling.columns.first_wall
    if top is None or left is None:
        return ruling, walls
    cells = walls[1 - top :: 2, 1 - left :: 2]
    if not (walls[top::2].all() and walls[:, left::2].all() and cells.any()):
        return ruling, walls
    return Ruling(ruling.rows.as_blocks(), ruling.columns.as_blocks()), cells.copy()


def _are_scribbled(cells: NDArray[np.float32], corridor: float) -> bool:
    """A few cells may hold a letter or a dot, but lines through many are not on this grid."""
    lettered = min(4, cells.size // 2) + cells.size // 50 if corridor >= _LEGIBLE_PIXELS else 0
    return bool(np.count_nonzero((cells > 0.02) & (cells <= _WALL_FROM)) > lettered)


def _midtones(shades: Shades) -> float:
    """The share of pixels that are neither paper nor ink."""
    return np.count_nonzero((shades > INK // 4) & (shades < _SOLID_FROM)) / shades.size


def _is_noise(walls: Walls) -> bool:
    """Strewn obstacles touch at corners as chance has it. Slopes do so more, and a coin's tosses are half wall."""
    if walls.size <= 200 or is_walled(walls, 0.9):
        return False
    share = float(walls.mean())
    by_chance = share * (1 - share)
    return _corner_contacts(walls) > (0.2 if share > 0.38 else max(0.2, 1.3 * by_chance))


def _is_even(dark: Mask) -> bool:
    """Whether walls are strewn as thickly everywhere, as in a field of obstacles but not in print or a photograph."""
    height, width = (side // 4 for side in dark.shape)
    if not (height and width and dark.any(1).all()):
        return False
    densities = dark[: 4 * height, : 4 * width].reshape(4, height, 4, width).mean((1, 3))
    return bool(densities.min() > 0.6 * densities.max())


def _corner_contacts(dark: Mask) -> float:
    """The share of edges that end where two walls touch only at their corners, as in noise and on slopes."""
    edges = dark[:, 1:] != dark[:, :-1]
    crossed = edges[1:] & edges[:-1] & (dark[1:, 1:] != dark[:-1, 1:])
    return int(np.count_nonzero(crossed)) / max(1, int(np.count_nonzero(edges)))
