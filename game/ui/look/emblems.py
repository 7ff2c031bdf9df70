"""The pictures of the menu's entries: each a few strokes on a tinted plate."""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeAlias

from pygame import Surface, Vector2

from game.ui.look.pen import Ink, Pen, Spot, square, star
from game.ui.look.theme import Colour, Theme, mix

Emblem: TypeAlias = Callable[[Pen, Theme], None]
_LINE = 0.065


@lru_cache(24)
def emblem(draw: Emblem, size: int, theme: Theme) -> Surface:
    pen = Pen(size, theme.background, (1, 1))
    draw(pen, theme)
    return pen.picture(crop=False)


def _plate(pen: Pen, theme: Theme, colour: Colour) -> Colour:
    """Draw the tinted plate, and return its colour, with which holes can be cut."""
    tint = mix(theme.background, colour, 0.22)
    pen.rounded(mix(theme.background, colour, 0.6), square(0.3), 0.2)
    pen.rounded(tint, square(0.3), 0.175)
    return tint


def _face(pen: Pen, ink: Ink, eyes: Ink, centre: Spot, radius: float, look: float = 0.25) -> None:
    pen.circle(ink, centre, radius)
    for side in (-0.32, 0.32):
        pen.circle(eyes, Vector2(look + side, -0.12) * radius + centre, radius * 0.2)


def resume(pen: Pen, theme: Theme) -> None:
    _plate(pen, theme, theme.good)
    pen.stroke(theme.good, [(-0.21, -0.19), (-0.21, 0.19)], 0.1)
    pen.rounded(theme.text, [(-0.02, -0.19), (0.25, 0), (-0.02, 0.19)], 0.04)


def journey(pen: Pen, theme: Theme) -> None:
    tint = _plate(pen, theme, theme.wall_left)
    pen.stroke(theme.wall_left, [(0.06, -0.31), (-0.31, -0.31), (-0.31, 0), (-0.08, 0)], _LINE)
    pen.stroke(theme.wall_right, [(-0.31, 0.33), (0.33, 0.33), (0.33, 0)], _LINE)
    pen.stroke(theme.trail, [(-0.29, 0.17), (0.14, 0.17), (0.14, -0.1)], _LINE)
    _face(pen, theme.runner, tint, (0.16, -0.13), 0.17)


def stopwatch(pen: Pen, theme: Theme) -> None:
    gold = theme.medals[2]
    _plate(pen, theme, gold)
    pen.circle(gold, (0, 0.05), 0.29, _LINE)
    pen.stroke(gold, [(-0.08, -0.33), (0.08, -0.33)], _LINE)
    pen.stroke(theme.text, [(0, -0.1), (0, 0.05), (0.11, 0.12)], _LINE)


def joystick(pen: Pen, theme: Theme) -> None:
    _plate(pen, theme, theme.gem)
    pen.stroke(theme.text, [(-0.03, 0.2), (0.06, -0.12)], _LINE)
    pen.stroke(theme.text, [(-0.24, 0.24), (0.24, 0.24)], 0.15)
    pen.circle(theme.gem, (0.08, -0.18), 0.15)


def search(pen: Pen, theme: Theme) -> None:
    _plate(pen, theme, theme.exit)
    for x, y in ((-1, -1), (0, -1), (-1, 0), (1, 1)):
        pen.circle(mix(theme.background, theme.exit, 0.6), (x * 0.25, y * 0.25), 0.055)
    pen.stroke(theme.text, [(-0.25, 0.25), (0, 0.25), (0, 0), (0.25, 0), (0.25, -0.2)], _LINE)
    pen.circle(theme.text, (-0.25, 0.25), 0.08)
    pen.circle(theme.exit, (0.25, -0.24), 0.115)


def pencil(pen: Pen, theme: Theme) -> None:
    _plate(pen, theme, theme.wall_right)
    pen.stroke(theme.wall_right, [(-0.02, -0.29), (-0.3, -0.29), (-0.3, 0.3), (0.28, 0.3)], _LINE)
    pen.stroke(theme.hint, [(0.02, -0.01), (0.24, -0.23)], 0.16)
    pen.polygon(theme.text, [(-0.07, -0.03), (0.04, 0.08), (-0.15, 0.16)])


def dots(pen: Pen, theme: Theme) -> None:
    _plate(pen, theme, theme.dim)
    for x in (-0.22, 0, 0.22):
        pen.circle(theme.text, (x, 0), 0.07)


def bolt(pen: Pen, theme: Theme) -> None:
    _plate(pen, theme, theme.hint)
    pen.rounded(theme.hint, [(0.1, -0.33), (-0.19, 0.05), (0, 0.05), (-0.1, 0.33), (0.19, -0.06), (0, -0.06)], 0.02)


def horns(pen: Pen, theme: Theme) -> None:
    _plate(pen, theme, theme.hunter)
    half = [(0.1, -0.17), (0.27, -0.33), (0.27, 0.3), (0.13, 0.2), (0, 0.3)]
    pen.rounded(theme.hunter, half + [(-x, y) for x, y in half[-2::-1]], 0.015)
    for side in (-1, 1):
        pen.polygon(theme.text, [(0.04 * side, 0), (0.21 * side, -0.08), (0.17 * side, 0.07), (0.06 * side, 0.07)])


def pair(pen: Pen, theme: Theme) -> None:
    tint = _plate(pen, theme, theme.rival)
    _face(pen, theme.runner, tint, (-0.16, -0.11), 0.18)
    _face(pen, theme.rival, tint, (0.16, 0.13), 0.18, -0.25)


def sun(pen: Pen, theme: Theme) -> None:
    _plate(pen, theme, theme.medals[0])
    pen.circle(theme.hint, (0, 0), 0.15)
    for turn in range(0, 360, 45):
        pen.stroke(theme.hint, [Vector2(reach, 0).rotate(turn) for reach in (0.25, 0.32)], _LINE)


def die(pen: Pen, theme: Theme) -> None:
    tint = _plate(pen, theme, theme.accent)
    pen.rounded(theme.text, [Vector2(corner).rotate(14) for corner in square(0.18)], 0.08)
    for pip in ((0, 0), *square(0.13)):
        pen.circle(tint, Vector2(pip).rotate(14), 0.048)


def shelf(pen: Pen, theme: Theme) -> None:
    _plate(pen, theme, theme.wall_left)
    for corner, colour in zip(square(0.16), (theme.wall_left, theme.gem, theme.wall_right, theme.exit), strict=True):
        pen.rounded(colour, [Vector2(point) + corner for point in square(0.08)], 0.045)


def book(pen: Pen, theme: Theme) -> None:
    _plate(pen, theme, theme.medals[0])
    for side in (-1, 1):
        page = [(0.04 * side, -0.14), (0.3 * side, -0.22), (0.3 * side, 0.16), (0.04 * side, 0.24)]
        pen.rounded(theme.text, page, 0.015)


def rosette(pen: Pen, theme: Theme) -> None:
    tint = _plate(pen, theme, theme.medals[2])
    pen.polygon(theme.medals[2], star(12, 0.35, 0.28))
    pen.polygon(tint, star(5, 0.18, 0.08))


def runner(pen: Pen, theme: Theme) -> None:
    tint = _plate(pen, theme, theme.trail)
    for y in (-0.13, 0, 0.13):
        pen.stroke(theme.trail, [(abs(y) / 2 - 0.33, y), (0, y)], _LINE)
    _face(pen, theme.runner, tint, (0.1, 0), 0.23)


def cog(pen: Pen, theme: Theme) -> None:
    tint = _plate(pen, theme, theme.dim)
    for turn in range(0, 180, 45):
        pen.stroke(theme.text, [Vector2(reach, 0).rotate(turn) for reach in (-0.26, 0.26)], 0.12)
    pen.circle(theme.text, (0, 0), 0.23)
    pen.circle(tint, (0, 0), 0.11)


def power(pen: Pen, theme: Theme) -> None:
    _plate(pen, theme, theme.bad)
    pen.stroke(theme.bad, [Vector2(0, -0.25).rotate(turn) for turn in range(40, 321, 20)], _LINE)
    pen.stroke(theme.text, [(0, -0.3), (0, -0.03)], _LINE)
