"""Draws smooth shapes, by drawing them large and scaling down."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface, Vector2

from game.ui.look.fonts import font
from game.ui.look.theme import Colour

Ink = Colour | tuple[int, int, int, int]
Spot = tuple[float, float] | Vector2
CLEAR = (0, 0, 0, 0)
ANGLES = {"R": 0, "D": 90, "L": 180, "U": 270}
PHASES = 12  # frames in the turn of a portal or a sentry
HALO = 2.1  # how much brighter a thing's glow is than a wall's


class Pen:
    """A picture being drawn. Coordinates are in units from its centre, turned by `angle` degrees."""

    def __init__(self, unit: float, tone: Colour, size: Sequence[float] = (2, 2), angle: float = 0) -> None:
        self._size = max(2, 2 * round(size[0] * unit / 2)), max(2, 2 * round(size[1] * unit / 2))
        self._tone, self._angle = tone, angle
        factor = 4 if self._size[0] < 160 else 3 if self._size[0] < 600 else 2
        self._unit = unit * factor
        self._surface = Surface((self._size[0] * factor, self._size[1] * factor), pygame.SRCALPHA)
        self._surface.fill((*tone, 0))  # clear black would darken the edges

    def circle(self, ink: Ink, centre: Spot, radius: float, width: float = 0) -> None:
        pygame.draw.circle(self._surface, ink, self._place(centre), radius * self._unit, math.ceil(width * self._unit))

    def polygon(self, ink: Ink, points: Iterable[Spot]) -> None:
        pygame.draw.polygon(self._surface, ink, [self._place(point) for point in points])

    def stroke(self, ink: Ink, points: Iterable[Spot], width: float) -> None:
        """Draw a line with round ends and joints."""
        for a, b in pairwise(map(Vector2, points)):
            side = (b - a).normalize().rotate(90) * width / 2
            self.polygon(ink, [a + side, b + side, b - side, a - side])
            self.circle(ink, a, width / 2)
            self.circle(ink, b, width / 2)

    def rounded(self, ink: Ink, points: Sequence[Spot], radius: float) -> None:
        """Draw a polygon grown by `radius`, which rounds its corners."""
        self.polygon(ink, [*points, points[0]])
        self.stroke(ink, [*points, points[0]], 2 * radius)

    def letter(self, ink: Colour, text: str, height: float, centre: Spot = (0, 0)) -> None:
        picture = font(round(height * self._unit)).render(text, True, ink)
        picture = picture.subsurface(picture.get_bounding_rect())
        self._surface.blit(picture, picture.get_rect(center=self._place(centre)))

    def picture(self, glow: float = 0, crop: bool = True) -> Surface:
        shapes = pygame.transform.smoothscale(self._surface, self._size)
        if not glow:
            # Clear pixels cost as much to draw as any, so the border goes, evenly on opposite sides.
            drawn, whole = shapes.get_bounding_rect(), shapes.get_rect()
            spare = min(drawn.left, whole.right - drawn.right), min(drawn.top, whole.bottom - drawn.bottom)
            return shapes.subsurface(whole.inflate(-2 * spare[0], -2 * spare[1])).copy() if crop else shapes
        halo = Surface(self._size, pygame.SRCALPHA)
        halo.fill(self._tone)
        pygame.surfarray.pixels_alpha(halo)[:] = min(1, glow) * 255 * np.clip(1 - from_centre(self._size), 0, 1) ** 1.6
        halo.blit(shapes)
        return halo

    def _place(self, point: Spot) -> Vector2:
        return Vector2(point).rotate(self._angle) * self._unit + self._surface.get_rect().center


def from_centre(size: tuple[int, int]) -> NDArray[np.float64]:
    """Return each pixel's distance from the centre, where 1 is the edge; indexed [x, y]."""
    return np.hypot(np.linspace(-1, 1, size[0])[:, None], np.linspace(-1, 1, size[1]))


@lru_cache(64)
def faded(picture: Surface, alpha: float) -> Surface:
    faint = picture.copy()
    faint.fill((255, 255, 255, round(255 * alpha)), special_flags=pygame.BLEND_RGBA_MULT)
    return faint


def square(reach: float) -> list[Spot]:
    return [(-reach, -reach), (reach, -reach), (reach, reach), (-reach, reach)]


def star(points: int, outer: float, inner: float) -> list[Vector2]:
    """Return the corners of a star, which is a regular polygon if `inner` lies on its sides."""
    return [Vector2(0, -(inner if index % 2 else outer)).rotate(180 * index / points) for index in range(2 * points)]
