"""Signs that are no part of a level: cursors, arrows and medals."""

from functools import lru_cache

from pygame import Surface

from game.core.run.medals import Medal
from game.ui.look.pen import ANGLES, HALO, Pen, star
from game.ui.look.theme import Colour, Theme, mix


def medal_colour(medal: Medal, theme: Theme) -> Colour:
    return theme.medals[list(Medal).index(medal)]


@lru_cache(8)
def spark(tile: int, theme: Theme) -> Surface:
    """Return the mark of where a generator or a search is at work."""
    pen = Pen(tile, theme.accent, (2.4, 2.4))
    pen.circle(theme.accent, (0, 0), 0.22)
    return pen.picture(theme.glow * HALO)


@lru_cache(8)
def wall(tile: int, theme: Theme) -> Surface:
    pen = Pen(tile, theme.wall_left)
    pen.stroke(theme.wall_left, [(-0.35, 0.35), (-0.35, -0.35), (0.35, -0.35), (0.35, 0)], 0.22)
    return pen.picture()


@lru_cache(8)
def cross(tile: int, theme: Theme) -> Surface:
    pen = Pen(tile, theme.bad)
    for side in (-0.45, 0.45):
        pen.stroke(theme.bad, [(side, -0.45), (-side, 0.45)], 0.22)
    return pen.picture()


@lru_cache(48)
def arrow(size: int, colour: Colour, direction: str) -> Surface:
    pen = Pen(size, colour, (1, 1), ANGLES[direction])
    pen.polygon(colour, [(0.24, 0), (-0.2, -0.25), (-0.08, 0), (-0.2, 0.25)])
    return pen.picture()


@lru_cache(8)
def pause_sign(size: int, colour: Colour) -> Surface:
    pen = Pen(size, colour, (1, 1))
    for x in (-0.16, 0.16):
        pen.stroke(colour, [(x, -0.2), (x, 0.2)], 0.18)
    return pen.picture()


@lru_cache(16)
def target(tile: int, colour: Colour) -> Surface:
    """Return four corners round a tile, which mark a cursor or where a dash would land."""
    pen = Pen(tile, colour)
    for x, y in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
        pen.stroke(colour, [(0.22 * x, 0.52 * y), (0.52 * x, 0.52 * y), (0.52 * x, 0.22 * y)], 0.11)
    return pen.picture()


@lru_cache(12)
def medal(kind: Medal, size: int, theme: Theme) -> Surface:
    """Return the picture of a medal: a disc, a hexagon, a rosette or a diamond."""
    colour = medal_colour(kind, theme)
    outline = {
        Medal.BRONZE: star(24, 0.48, 0.48),
        Medal.SILVER: star(3, 0.54, 0.54),
        Medal.GOLD: star(12, 0.55, 0.44),
        Medal.PERFECT: star(4, 0.66, 0.37),
    }[kind]
    pen = Pen(size, colour, (1.7, 1.7))
    pen.polygon(colour, outline)
    pen.circle(mix(colour, theme.background, 0.4), (0, 0), 0.34, 0.025)
    pen.polygon(theme.background, star(5, 0.26, 0.11))
    return pen.picture(theme.glow * HALO)


@lru_cache(16)
def padlock(size: int, colour: Colour) -> Surface:
    pen = Pen(size, colour, (1, 1))
    pen.circle(colour, (0, -0.16), 0.27, 0.1)
    pen.rounded(colour, [(-0.27, 0), (0.27, 0), (0.27, 0.35), (-0.27, 0.35)], 0.08)
    return pen.picture()
