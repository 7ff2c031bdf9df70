"""Warns of a foe at the edges of the view, with a glow, and a marker when it is out of sight."""

import math
from collections.abc import Sequence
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


def draw_markers(canvas: Canvas, camera: Camera, runner: Place, foes: Sequence[FoeView], sight: float) -> None:
    """Draw a marker for each foe that is out of sight."""
    taken: list[Vector2] = []
    for foe in foes:
        face = sprites.foe(foe.foe.kind, round(_MARKER * canvas.scale), canvas.theme, foe.mood)
        colour = sprites.foe_colour(foe.foe.kind, canvas.theme)
        if centre := draw_pointer(canvas, camera, runner, (foe.place.x, foe.place.y), face, colour, sight, taken):
            taken.append(centre)


def draw_pointer(
    canvas: Canvas,
    camera: Camera,
    runner: Place,
    other: Place,
    face: Surface,
    colour: Colour,
    sight: float = math.inf,
    taken: Sequence[Vector2] = (),
) -> Vector2 | None:
    """Draw a marker where the line from the runner to another leaves the view, or passes `sight` tiles.

    It steps sideways until it is clear of the markers whose centres are `taken`. Return its own centre, if it is drawn.
    """
    size = round(_MARKER * canvas.scale)
    here, there = Vector2(camera.pixel(runner)), Vector2(camera.pixel(other))
    if camera.view.collidepoint(there) and here.distance_to(there) <= sight * camera.tile:
        return None
    rim_of_sight, room = here.move_towards(there, sight * camera.tile), camera.view.inflate(-4 * size, -4 * size)
    if not (line := room.clipline(here, rim_of_sight)):
        return None
    centre, outwards = Vector2(line[1]), Vector2(size, 0).rotate(Vector2(1, 0).angle_to(there - here))
    places = (centre + outwards.rotate(90) * side * distance / 4 for distance in range(24) for side in (1, -1))
    clear = (place for place in places if all(place.distance_to(each) >= 2 * size for each in taken))
    centre = next((place for place in clear if room.inflate(2 * size, 2 * size).collidepoint(place)), centre)
    tip = [centre + outwards * 1.7, centre + outwards.rotate(32) * 0.85, centre + outwards.rotate(-32) * 0.85]
    pygame.draw.polygon(canvas.surface, colour, tip)
    for picture in (disc(round(0.92 * size), colour), disc(round(0.82 * size), canvas.theme.background), face):
        canvas.surface.blit(picture, picture.get_rect(center=centre))
    return centre
