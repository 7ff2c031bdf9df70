"""The ends that a picture marks, told from a solution that is drawn in the same colours."""

import numpy as np

from game.core.model.maze import Walls
from game.core.model.tiles import DIRECTIONS, Point, ahead
from game.formats.grid import MAX_EXITS, openings, points
from game.formats.picture.crop import Area, bounds
from game.formats.picture.ruling import Ruling
from game.formats.picture.shades import BLUE, GREEN, INK, OTHER_COLOUR, RED, Shades
from game.formats.picture.strokes import Mask

_SMALLEST_DOT = 0.015  # of a tile


def square_marks(shades: Shades) -> tuple[int | None, Area | None]:
    """If the green is one filled square, as a tile would be: its side, and the area of all the marks."""
    green = shades == GREEN
    if not (area := bounds(green)):
        return None, None
    height, width = green[area].shape
    if abs(height - width) > width // 4 or green[area].mean() < 0.85:
        return None, None
    return width, bounds(green | (shades == RED))


def find_ends(shades: Shades, ruling: Ruling, walls: Walls) -> tuple[Point | None, tuple[Point, ...]]:
    """Green is the start and red an exit. Other dots stand in for them, in reading order."""
    start, exits = _named_ends(shades, ruling, walls)
    if start and exits:
        return start, exits
    doors = len(openings(walls))
    named = {GREEN: start, RED: exits}
    colours = [shades == colour for colour in (GREEN, RED, BLUE, OTHER_COLOUR) if not named.get(colour)]
    if doors == 2:  # a colour that also shows outside the maze draws arrows through them
        maze = Area(*(slice(max(0, bands.lines[0]), bands.lines[-1]) for bands in ruling))
        colours = [colour for colour in colours if maze.holds(bounds(colour))]
    dots = _without_specks({dot for colour in colours for dot in _dots(colour, ruling, walls)}, shades, ruling)
    if not dots and doors < 2 and ruling.rows.first_wall is not None:  # in the walls' own ink
        inked = (ruling.shares(shades > INK // 2) > 0.02) & ~walls
        dots = list(points(inked)) if np.count_nonzero(inked) <= 2 else []
    # JPEG gives a mark a rim of other colours, and a dark heart.
    dots = [dot for dot in dots if not any(_is_one_spot((dot, end)) for end in (start, *exits) if end)]
    dots.sort(key=lambda dot: dot[::-1])
    if len(dots) + bool(start) + bool(exits) == 2:
        return start or dots[0], exits or (dots[-1],)
    is_lone = len(dots) == doors == 1 and not (start or exits)
    return dots[0] if is_lone else start, exits


def _dots(colour: Mask, ruling: Ruling, walls: Walls) -> list[Point]:
    """The one or two tiles that a colour marks; none if it is spread farther, as a route is."""
    tiles, _ = _coloured(colour, ruling, walls)
    return list(tiles) if len(tiles) == 1 or (len(tiles) == 2 and not _is_one_spot(tiles)) else []


def _without_specks(dots: set[Point], shades: Shades, ruling: Ruling) -> list[Point]:
    """JPEG strews a little colour beside every coloured wall and mark."""
    if not dots:
        return []
    coloured = ruling.shares(shades < 0, trimmed=False).T
    least = max(_SMALLEST_DOT, max(coloured[dot] for dot in dots) / 5)
    return [dot for dot in dots if coloured[dot] >= least]


def _named_ends(shades: Shades, ruling: Ruling, walls: Walls) -> tuple[Point | None, tuple[Point, ...]]:
    greens, _ = _coloured(shades == GREEN, ruling, walls)
    reds, filled = _coloured(shades == RED, ruling, walls)
    start = greens[0] if _is_one_spot(greens) else None
    if _is_one_spot(reds) and not (filled and len(reds) > 1):
        return start, reds[:1]
    return start, reds if start and filled and not _leads_from(start, set(reds)) else ()


def _leads_from(start: Point, tiles: set[Point]) -> bool:
    """Whether the tiles may be a solution, rather than several exits."""
    return all(any(ahead(tile, way) in tiles for way in DIRECTIONS) for tile in (start, *tiles))


def _coloured(colour: Mask, ruling: Ruling, walls: Walls) -> tuple[tuple[Point, ...], bool]:
    """The floor tiles with the most of a colour, from the most down, and whether it fills them."""
    if not colour.any():
        return (), False
    shares = ruling.shares(colour, trimmed=False)
    shares[walls] = 0
    heights, widths = (np.diff(bands.lines).astype(np.float32) for bands in ruling)
    amounts = shares * heights[:, None] * widths
    most = (amounts > 0.7 * amounts.max()) & (shares > 0.003)
    if np.count_nonzero(most) > MAX_EXITS:
        return (), False
    tiles = sorted(points(most), key=lambda tile: -amounts[tile[::-1]])
    return tuple(tiles), bool((shares[most] > 0.8).all())


def _is_one_spot(tiles: tuple[Point, ...]) -> bool:
    return bool(tiles) and bool(np.ptp(tiles, axis=0).max() <= 1)
