"""The picture of each kind of tile."""

import math
from collections.abc import Callable
from functools import lru_cache

from pygame import Surface, Vector2

from game.core.model.foes import FOE_KINDS
from game.core.model.tiles import ARROWS, KIND_OF, Kind
from game.ui.look.pen import ANGLES, HALO, PHASES, Pen, square
from game.ui.look.sprites.barriers import gate, key, lock, switch
from game.ui.look.sprites.foes import foe_silhouette
from game.ui.look.theme import BLACK, WHITE, Colour, Theme, mix

BOLT = [(0.17, -0.5), (-0.28, 0.09), (-0.04, 0.09), (-0.17, 0.5), (0.28, -0.09), (0.04, -0.09)]


def portal_colour(glyph: str, theme: Theme) -> Colour:
    return theme.portals[(int(glyph) - 1) % len(theme.portals)]


def thing(glyph: str, tile: int, theme: Theme, phase: int = 0) -> Surface:
    """Return the picture for any glyph of a level but wall and floor."""
    return _portal(glyph, tile, theme, phase % PHASES) if glyph.isdigit() else _static_thing(glyph, tile, theme)


@lru_cache(64)
def _static_thing(glyph: str, tile: int, theme: Theme) -> Surface:
    return _PAINTERS[KIND_OF[glyph]](glyph, tile, theme)


def _start(glyph: str, tile: int, theme: Theme) -> Surface:
    pen = Pen(tile, theme.accent)
    pen.stroke(theme.accent, [(-0.3, -0.3), (0.3, -0.3), (0.3, 0.3), (-0.3, 0.3), (-0.3, -0.3)], 0.1)
    return pen.picture()


def _exit(glyph: str, tile: int, theme: Theme) -> Surface:
    pen = Pen(tile, theme.exit, (3, 3))
    pen.circle(theme.exit, (0, 0), 0.5, 0.11)
    pen.circle(theme.exit, (0, 0), 0.22)
    return pen.picture(theme.glow * HALO)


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
    pen.polygon(mix(theme.gem, WHITE, 0.7), [top, centre, left])
    pen.polygon(mix(theme.gem, BLACK, 0.22), [right, bottom, centre])
    return pen.picture(theme.glow * HALO * 0.8)


def _mud(glyph: str, tile: int, theme: Theme) -> Surface:
    pen = Pen(tile, theme.mud)
    pen.polygon(theme.mud, [Vector2(0.47 + 0.03 * math.sin(i * math.pi / 3), 0).rotate(10 * i) for i in range(36)])
    for y in (-0.13, 0.13):
        wave = [(x / 30, y + 0.06 * math.sin(x * 0.7)) for x in range(-8, 9)]
        pen.stroke(mix(theme.mud, BLACK, 0.7), wave, 0.08)
    return pen.picture()


def _one_way(glyph: str, tile: int, theme: Theme) -> Surface:
    pen = Pen(tile, theme.one_way, angle=ANGLES[ARROWS[glyph]])
    for x in (-0.36, 0.04):
        pen.stroke(theme.one_way, [(x, -0.38), (x + 0.32, 0), (x, 0.38)], 0.13)
    return pen.picture()


@lru_cache(128)
def _portal(glyph: str, tile: int, theme: Theme, phase: int = 0) -> Surface:
    colour = portal_colour(glyph, theme)
    pen = Pen(tile, colour, (2.4, 2.4), angle=120 * phase / PHASES)
    pen.circle(theme.background, (0, 0), 0.4)
    for arm in range(3):
        pen.stroke(colour, [Vector2(0.46 - i * 0.012, 0).rotate(120 * arm + 11 * i) for i in range(9)], 0.14)
    pen.letter(theme.text, glyph, 0.58)
    return pen.picture(theme.glow * HALO)


def _ice(glyph: str, tile: int, theme: Theme) -> Surface:
    """Return a lone tile of ice, for a legend. On a board, ice is baked into the floor."""
    pen = Pen(tile, theme.ice)
    pen.rounded(theme.ice, square(0.34), 0.14)
    pen.rounded(mix(theme.ice, theme.background, 0.62), square(0.33), 0.09)
    pen.stroke(theme.ice, [(-0.26, 0.08), (0.08, -0.26)], 0.08)
    pen.stroke(theme.ice, [(0.02, 0.24), (0.24, 0.02)], 0.08)
    return pen.picture()


def _charger(glyph: str, tile: int, theme: Theme) -> Surface:
    pen = Pen(tile, theme.charger, (2.4, 2.4))
    for middle in (0, 180):
        pen.stroke(theme.charger, [Vector2(0.46, 0).rotate(middle + turn) for turn in range(-35, 56, 10)], 0.07)
    pen.polygon(theme.charger, BOLT)
    return pen.picture(theme.glow * HALO * 0.8)


def _pellet(glyph: str, tile: int, theme: Theme) -> Surface:
    """Return a capsule, since a disc would pass for the runner or a post."""
    pen = Pen(tile, theme.power, (3, 3), -40)
    pen.stroke(theme.power, [(-0.27, 0), (0.27, 0)], 0.56)
    pen.circle(WHITE, (0.27, 0), 0.21)
    pen.polygon(WHITE, [(0, -0.21), (0.27, -0.21), (0.27, 0.21), (0, 0.21)])
    for turn in (65, 115, 245, 295):
        pen.stroke(theme.power, [Vector2(reach, 0).rotate(turn) for reach in (0.43, 0.52)], 0.07)
    return pen.picture(theme.glow * HALO * 1.2)


def _foe_start(glyph: str, tile: int, theme: Theme) -> Surface:
    return foe_silhouette(FOE_KINDS[glyph], tile, theme)


_PAINTERS: dict[Kind, Callable[[str, int, Theme], Surface]] = {
    Kind.START: _start,
    Kind.EXIT: _exit,
    Kind.GEM: _gem,
    Kind.KEY: key,
    Kind.DOOR: lock,
    Kind.MUD: _mud,
    Kind.ONE_WAY: _one_way,
    Kind.PORTAL: _portal,
    Kind.ICE: _ice,
    Kind.CHARGER: _charger,
    Kind.SWITCH: lambda _, tile, theme: switch(tile, theme),
    Kind.GATE: gate,
    Kind.PELLET: _pellet,
    **{kind.tile: _foe_start for kind in FOE_KINDS.values()},
}
