"""What bars the way and what opens it: doors and keys, gates and switches."""

from functools import lru_cache

from pygame import Surface, Vector2

from game.core.model.tiles import DIRECTIONS, Kind
from game.ui.look.pen import CLEAR, HALO, Pen, faded, square, star
from game.ui.look.theme import Colour, Theme

_KEY_SHAPES = (star(12, 1, 1), star(3, 1.3, 0.65), star(4, 1.25, 0.88))  # a circle, a triangle and a diamond
_BARS, _BEADS = list(Kind.GATE.value)  # each set of gates looks like its glyph


def key_colour(glyph: str, theme: Theme) -> Colour:
    return theme.keys[Kind.KEY.value.index(glyph.lower())]


def _key_shape(glyph: str, centre: tuple[float, float], radius: float) -> list[Vector2]:
    return [point * radius + centre for point in _KEY_SHAPES[Kind.KEY.value.index(glyph.lower())]]


def key(glyph: str, tile: int, theme: Theme) -> Surface:
    colour = key_colour(glyph, theme)
    pen = Pen(tile, colour, (2.4, 2.4))
    pen.stroke(colour, [(0, 0), (0, 0.43), (0.2, 0.43)], 0.14)
    pen.stroke(colour, [(0, 0.22), (0.17, 0.22)], 0.11)
    pen.polygon(colour, _key_shape(glyph, (0, -0.18), 0.27))
    pen.circle(CLEAR, (0, -0.18), 0.09)
    return pen.picture(theme.glow * HALO * 0.8)


def lock(glyph: str, tile: int, theme: Theme) -> Surface:
    """Return a door's plate. Its keyhole has the shape of its key's bow."""
    colour = key_colour(glyph, theme)
    pen = Pen(tile, colour)
    pen.rounded(colour, square(0.32), 0.12)
    pen.polygon(theme.background, _key_shape(glyph, (0, 0.03), 0.24))
    return pen.picture()


@lru_cache(32)
def door(glyph: str, tile: int, theme: Theme, walls: str, ajar: float) -> Surface:
    """Return a door whose leaves reach from the walls beside it, and draw back into them as it opens."""
    pen = Pen(tile, key_colour(glyph, theme), (2.2, 2.2))
    for side in map(Vector2, map(DIRECTIONS.__getitem__, walls)):
        pen.stroke(key_colour(glyph, theme), [side * 0.85, side * 0.65 * ajar], 0.24)
    picture, plate = pen.picture(crop=False), faded(lock(glyph, tile, theme), 1 - ajar)
    picture.blit(plate, plate.get_rect(center=picture.get_rect().center))
    return picture


def gate_colour(glyph: str, theme: Theme) -> Colour:
    return theme.gates[glyph == _BEADS]


@lru_cache(64)
def gate(glyph: str, tile: int, theme: Theme, walls: str = "", flipped: float = 0) -> Surface:
    """Return bars or beads between the walls beside them. An open gate is only its posts, with nothing between.

    `flipped` runs from 0, at the start, to 1 after a switch.
    """
    colour, ajar = gate_colour(glyph, theme), flipped if glyph == _BARS else 1 - flipped
    upright = sum(way in walls for way in "UD") > sum(way in walls for way in "LR")
    reach = 0.74 if walls else 0.32
    pen = Pen(tile, colour, (2.2, 2.2), 90 * upright)
    for side in (-1, 1):
        post, tip = side * reach, side * (reach - 0.01) * ajar
        if glyph == _BARS:
            for y in (-0.16, 0.16):
                pen.stroke(colour, [(post, y), (tip, y)], 0.17)
            pen.stroke(colour, [(post, -0.3), (post, 0.3)], 0.2)
        else:
            for x in (0, post / 2, post) if walls else (0, post):
                pen.circle(colour, (x + (post - x) * ajar, 0), 0.2)
    return pen.picture()


@lru_cache(16)
def switch(tile: int, theme: Theme, flipped: bool = False) -> Surface:
    """Return a button with the sign and colour of the gates that it will open, in a rim of the others' colour."""
    opens, shuts = theme.gates[flipped], theme.gates[not flipped]
    pen = Pen(tile, opens, (2.4, 2.4), 22.5)
    pen.polygon(shuts, star(4, 0.53, 0.53))
    pen.polygon(theme.background, star(4, 0.43, 0.43))
    pen.circle(opens, (0, 0), 0.34)
    for side in (-1, 1):
        if flipped:
            pen.circle(theme.background, Vector2(0, 0.13 * side).rotate(-22.5), 0.1)
        else:
            pen.stroke(theme.background, [Vector2(x, 0.1 * side).rotate(-22.5) for x in (-0.15, 0.15)], 0.11)
    return pen.picture(theme.glow * HALO * 0.6)
