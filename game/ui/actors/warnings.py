"""Warns of a foe at the edges of the view, with a glow, and a marker when it is out of sight."""

import math
from functools import lru_cache

import numpy as np
import pygame
from pygame import Rect, Surface, Vector2

from game.ui.actors.foe_view import FoeView
from game.ui.board.board import Place
from game.ui.board.camera import Camera
from game.ui.look import sprites
from game.ui.look.canvas import Canvas, disc
from game.ui.look.theme import Colour

_DEEPEST_GLOW = 220  # layout units
_GLOWS = 12  # few, so that their pictures can be kept
_MARKER = 20


def draw_dread(canvas: Canvas, view: Rect, foe: FoeView, pulse: float) -> None:
    """Draw a glow of a foe's colour at both sides. `pulse`, which is about 1, scales its strength."""
    if level := round(foe.dread * pulse * _GLOWS):
        colour = sprites.foe_colour(foe.foe.kind, canvas.theme)
        left, right = _glows(round(_DEEPEST_GLOW * canvas.scale), view.height, colour, level)
        canvas.surface.blit(left, view)
        canvas.surface.blit(right, right.get_rect(topright=view.topright))


@lru_cache(2 * _GLOWS)
def _glows(deepest: int, height: int, colour: Colour, level: int) -> tuple[Surface, Surface]:
    """Return a glow for each side. One picture of the whole view would be several times slower to draw."""
    share, small = level / _GLOWS, Surface((32, 64), pygame.SRCALPHA)
    small.fill(colour)
    fade = np.outer(np.linspace(1, 0, 32) ** 2, np.hanning(64) ** 0.7)
    pygame.surfarray.pixels_alpha(small)[:] = 150 * share * fade
    left = pygame.transform.smoothscale(small, (round(deepest * (0.4 + 0.6 * share)), height))
    return left, pygame.transform.flip(left, True, False)


def draw_marker(canvas: Canvas, camera: Camera, runner: Place, foe: FoeView, sight: float) -> None:
    face = sprites.foe(foe.foe.kind, round(_MARKER * canvas.scale), canvas.theme, foe.mood)
    colour = sprites.foe_colour(foe.foe.kind, canvas.theme)
    draw_pointer(canvas, camera, runner, (foe.place.x, foe.place.y), face, colour, sight)


def draw_pointer(
    canvas: Canvas, camera: Camera, runner: Place, other: Place, face: Surface, colour: Colour, sight: float = math.inf
) -> None:
    """Draw a marker where the line from the runner to another leaves the view, or passes `sight` tiles."""
    size = round(_MARKER * canvas.scale)
    here, there = Vector2(camera.pixel(runner)), Vector2(camera.pixel(other))
    if camera.view.collidepoint(there) and here.distance_to(there) <= sight * camera.tile:
        return
    rim_of_sight = here.move_towards(there, sight * camera.tile)
    if line := camera.view.inflate(-4 * size, -4 * size).clipline(here, rim_of_sight):
        centre = Vector2(line[1])
        outwards = Vector2(size, 0).rotate(Vector2(1, 0).angle_to(there - here))
        tip = [centre + outwards * 1.7, centre + outwards.rotate(32) * 0.85, centre + outwards.rotate(-32) * 0.85]
        pygame.draw.polygon(canvas.surface, colour, tip)
        for picture in (disc(round(0.92 * size), colour), disc(round(0.82 * size), canvas.theme.background), face):
            canvas.surface.blit(picture, picture.get_rect(center=centre))
