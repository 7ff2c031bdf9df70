"""The picture of each thing. All differ in shape as well as colour, and no body is wider than its tile."""

import math
from functools import lru_cache

import pygame
from pygame import Surface, Vector2

from game.core.model.tiles import ARROWS, DIRECTIONS, KIND_OF, Kind
from game.core.play.medals import Medal
from game.ui.look.pen import CLEAR, Pen, star
from game.ui.look.theme import Colour, Theme, mix

ANGLES = {"R": 0, "D": 90, "L": 180, "U": 270}
PHASES = 12  # frames in the turn of a portal or a sentry
_WHITE = (255, 255, 255)
_KEY_SHAPES = (star(12, 1, 1), star(3, 1.3, 0.65), star(4, 1.25, 0.88))  # a circle, a triangle and a diamond
_HALO = 2.1  # how much brighter than a wall's glow


def key_colour(glyph: str, theme: Theme) -> Colour:
    return theme.keys[Kind.KEY.value.index(glyph.lower())]


def portal_colour(glyph: str, theme: Theme) -> Colour:
    return theme.portals[(int(glyph) - 1) % len(theme.portals)]


def medal_colour(medal: Medal, theme: Theme) -> Colour:
    return theme.medals[list(Medal).index(medal)]


def thing(glyph: str, tile: int, theme: Theme, phase: int = 0) -> Surface:
    """The picture for any glyph of a level but wall and floor."""
    return _portal(glyph, tile, theme, phase % PHASES) if glyph.isdigit() else _still_thing(glyph, tile, theme)


@lru_cache(48)
def _still_thing(glyph: str, tile: int, theme: Theme) -> Surface:
    painters = {
        Kind.START: _start,
        Kind.EXIT: _exit,
        Kind.GEM: _gem,
        Kind.KEY: _key,
        Kind.DOOR: _lock,
        Kind.MUD: _mud,
        Kind.ONE_WAY: _one_way,
    }
    return painters[KIND_OF[glyph]](glyph, tile, theme)


def _start(glyph: str, tile: int, theme: Theme) -> Surface:
    pen = Pen(tile, theme.accent)
    pen.stroke(theme.accent, [(-0.3, -0.3), (0.3, -0.3), (0.3, 0.3), (-0.3, 0.3), (-0.3, -0.3)], 0.1)
    return pen.picture()


def _exit(glyph: str, tile: int, theme: Theme) -> Surface:
    pen = Pen(tile, theme.exit, (3, 3))
    pen.circle(theme.exit, (0, 0), 0.5, 0.11)
    pen.circle(theme.exit, (0, 0), 0.22)
    return pen.picture(theme.glow * _HALO)


@lru_cache(8)
def shut_exit(tile: int, theme: Theme) -> Surface:
    colour = mix(theme.exit, theme.background, 0.3)
    pen = Pen(tile, colour)
    pen.circle(colour, (0, 0), 0.5, 0.1)
    for x, reach in ((-0.2, 0.38), (0, 0.44), (0.2, 0.38)):
        pen.stroke(colour, [(x, -reach), (x, reach)], 0.08)
    return pen.picture()


def _gem(glyph: str, tile: int, theme: Theme) -> Surface:
    top, right, bottom, left, centre = (0, -0.5), (0.42, 0), (0, 0.5), (-0.42, 0), (0, 0)
    pen = Pen(tile, theme.gem, (2.4, 2.4))
    pen.polygon(theme.gem, [top, right, bottom, left])
    pen.polygon(mix(theme.gem, _WHITE, 0.7), [top, centre, left])
    pen.polygon(mix(theme.gem, (0, 0, 0), 0.22), [right, bottom, centre])
    return pen.picture(theme.glow * _HALO * 0.8)


def _key_shape(glyph: str, centre: tuple[float, float], radius: float) -> list[Vector2]:
    return [point * radius + centre for point in _KEY_SHAPES[Kind.KEY.value.index(glyph.lower())]]


def _key(glyph: str, tile: int, theme: Theme) -> Surface:
    colour = key_colour(glyph, theme)
    pen = Pen(tile, colour, (2.4, 2.4))
    pen.stroke(colour, [(0, 0), (0, 0.43), (0.2, 0.43)], 0.14)
    pen.stroke(colour, [(0, 0.22), (0.17, 0.22)], 0.11)
    pen.polygon(colour, _key_shape(glyph, (0, -0.18), 0.27))
    pen.circle(CLEAR, (0, -0.18), 0.09)
    return pen.picture(theme.glow * _HALO * 0.8)


def _lock(glyph: str, tile: int, theme: Theme) -> Surface:
    """A door's plate. Its keyhole has the shape of its key's bow."""
    colour = key_colour(glyph, theme)
    corners = [(-0.32, -0.32), (0.32, -0.32), (0.32, 0.32), (-0.32, 0.32)]
    pen = Pen(tile, colour)
    pen.polygon(colour, corners)
    pen.stroke(colour, [*corners, corners[0]], 0.24)
    pen.polygon(theme.background, _key_shape(glyph, (0, 0.03), 0.24))
    return pen.picture()


@lru_cache(32)
def door(glyph: str, tile: int, theme: Theme, walls: str, ajar: float) -> Surface:
    """Its leaves reach from the walls beside it, and draw back into them as it opens."""
    pen = Pen(tile, key_colour(glyph, theme), (2.2, 2.2))
    for side in map(Vector2, map(DIRECTIONS.__getitem__, walls)):
        pen.stroke(key_colour(glyph, theme), [side * 0.85, side * 0.65 * ajar], 0.24)
    picture, plate = pen.picture(crop=False), faded(_still_thing(glyph, tile, theme), 1 - ajar)
    picture.blit(plate, plate.get_rect(center=picture.get_rect().center))
    return picture


@lru_cache(32)
def rail(tile: int, theme: Theme, ways: str) -> Surface:
    """One tile of a sentry's route."""
    bed = mix(theme.sentry, theme.background, 0.8)
    pen = Pen(tile, bed, (1.2, 1.2))
    for way in ways:
        pen.stroke(bed, [(0, 0), DIRECTIONS[way]], 0.5)
    pen.circle(mix(theme.sentry, theme.background, 0.25), (0, 0), 0.11)
    return pen.picture()


@lru_cache(64)
def faded(picture: Surface, alpha: float) -> Surface:
    faint = picture.copy()
    faint.fill((255, 255, 255, round(255 * alpha)), special_flags=pygame.BLEND_RGBA_MULT)
    return faint


def _mud(glyph: str, tile: int, theme: Theme) -> Surface:
    pen = Pen(tile, theme.mud)
    pen.polygon(theme.mud, [Vector2(0.47 + 0.03 * math.sin(i * math.pi / 3), 0).rotate(10 * i) for i in range(36)])
    for y in (-0.13, 0.13):
        wave = [(x / 30, y + 0.06 * math.sin(x * 0.7)) for x in range(-8, 9)]
        pen.stroke(mix(theme.mud, _WHITE, 0.55), wave, 0.07)
    return pen.picture()


def _one_way(glyph: str, tile: int, theme: Theme) -> Surface:
    pen = Pen(tile, theme.one_way, angle=ANGLES[ARROWS[glyph]])
    for x in (-0.36, 0.04):
        pen.stroke(theme.one_way, [(x, -0.38), (x + 0.32, 0), (x, 0.38)], 0.13)
    return pen.picture()


@lru_cache(128)
def _portal(glyph: str, tile: int, theme: Theme, phase: int) -> Surface:
    colour = portal_colour(glyph, theme)
    pen = Pen(tile, colour, (2.4, 2.4), angle=120 * phase / PHASES)
    pen.circle(theme.background, (0, 0), 0.4)
    for arm in range(3):
        pen.stroke(colour, [Vector2(0.46 - i * 0.012, 0).rotate(120 * arm + 11 * i) for i in range(9)], 0.1)
    pen.letter(theme.text, glyph, 0.58)
    return pen.picture(theme.glow * _HALO)


@lru_cache(24)
def sentry(tile: int, theme: Theme, phase: int = 0) -> Surface:
    pen = Pen(tile, theme.sentry, (2.4, 2.4), angle=45 * phase / PHASES)
    pen.polygon(theme.sentry, star(8, 0.5, 0.3))
    pen.circle(theme.background, (0, 0), 0.14)
    return pen.picture(theme.glow * _HALO)


@lru_cache(12)
def runner(tile: int, theme: Theme, facing: str = "R") -> Surface:
    look = Vector2(0.15, 0).rotate(ANGLES[facing])
    pen = Pen(tile, theme.trail, (3.2, 3.2))
    pen.circle(theme.runner, (0, 0), 0.48)
    for side in (-0.15, 0.15):
        eye = look + Vector2(side, -0.06)
        pen.stroke(theme.background, [eye - (0, 0.04), eye + Vector2(0, 0.04)], 0.17)
    return pen.picture(theme.glow * _HALO * 1.3)


@lru_cache(8)
def spark(tile: int, theme: Theme) -> Surface:
    """Where a generator or a search is at work."""
    pen = Pen(tile, theme.accent, (2.4, 2.4))
    pen.circle(theme.accent, (0, 0), 0.22)
    return pen.picture(theme.glow * _HALO)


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


@lru_cache(8)
def ghost(tile: int, theme: Theme) -> Surface:
    pen = Pen(tile, theme.ghost)
    pen.circle(theme.ghost, (0, 0), 0.46, 0.09)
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
    """Four corners round a tile: where a dash would land, or a cursor."""
    pen = Pen(tile, colour)
    for x, y in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
        pen.stroke(colour, [(0.22 * x, 0.52 * y), (0.52 * x, 0.52 * y), (0.52 * x, 0.22 * y)], 0.11)
    return pen.picture()


@lru_cache(12)
def medal(kind: Medal, size: int, theme: Theme) -> Surface:
    """A disc, a hexagon, a rosette and a diamond."""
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
    return pen.picture(theme.glow * _HALO)
