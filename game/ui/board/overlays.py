"""What lies over the board: fog and the minimap."""

from functools import lru_cache

import numpy as np
import pygame
from pygame import Rect, Surface

from game.core.model.maze import Maze
from game.ui.board.board import Place
from game.ui.board.camera import Camera
from game.ui.board.walls import miniature
from game.ui.look.canvas import Canvas, disc
from game.ui.look.pen import from_centre
from game.ui.look.scenery import backdrop
from game.ui.look.theme import Colour, Theme

SIGHT_TILES = 10
MINIMAP_SIZE = (190, 150)
_MOST_MARKS = 24


def draw_fog(canvas: Canvas, camera: Camera, place: Place) -> None:
    veil, theme = _veil(round(SIGHT_TILES * camera.tile)).copy(), canvas.theme
    box = veil.get_rect(center=camera.pixel(place))
    if theme.scenery:
        veil.blit(backdrop(canvas.surface.size, theme), (-box.left, -box.top), None, pygame.BLEND_RGB_ADD)
    else:
        veil.fill(theme.background, None, pygame.BLEND_RGB_ADD)
    canvas.clear_around(canvas.surface.blit(veil, box))
    outline = Rect(camera.origin, (round((camera.width - 1) * camera.tile), round((camera.height - 1) * camera.tile)))
    pygame.draw.rect(canvas.surface, canvas.theme.line, outline, max(1, round(canvas.scale)))


@lru_cache(1)
def _veil(radius: int) -> Surface:
    """Black, and clear in the middle."""
    small = Surface((128, 128), pygame.SRCALPHA)
    pygame.surfarray.pixels_alpha(small)[:] = 255 * np.clip((from_centre(small.size) - 0.55) / 0.43, 0, 1)
    return pygame.transform.smoothscale(small, (2 * radius + 2, 2 * radius + 2))


class Minimap:
    def __init__(self, maze: Maze) -> None:
        self._maze = maze
        self._picture = Surface((0, 0))
        self._style: tuple[float, Theme] | None = None

    def draw(self, canvas: Canvas, camera: Camera, place: Place, gems_held: int) -> None:
        theme, maze, surface = canvas.theme, self._maze, canvas.surface
        if self._style != (canvas.scale, theme):
            self._style = canvas.scale, theme
            width, height = (round(side * canvas.scale) for side in MINIMAP_SIZE)
            walls = miniature(maze.walls, (width, height), theme)
            walls.set_alpha(115)
            self._picture = Surface(walls.size, depth=32)
            self._picture.fill(theme.background)
            self._picture.blit(walls)
            pygame.draw.rect(self._picture, theme.line, self._picture.get_rect(), 1)
        box = self._picture.get_rect(topright=camera.view.inflate(-28 * canvas.scale, -20 * canvas.scale).topright)
        if box.inflate(4 * camera.tile, 4 * camera.tile).collidepoint(camera.pixel(place)):
            box.left = camera.view.left + camera.view.right - box.right  # out of the runner's way
        surface.blit(self._picture, box)
        scale, seen = box.width / maze.width, camera.in_sight()
        frame = Rect([edge * scale for edge in seen]).move(box.topleft)
        pygame.draw.rect(surface, theme.text, frame.inflate(2, 2), 1)
        marks: list[tuple[Place, Colour]] = [(point, theme.exit) for point in maze.exits[:_MOST_MARKS]]
        marks += [(point, theme.gem) for point, bit in maze.gem_bits.items() if not gems_held & bit]
        radius = round(3 * canvas.scale)
        for (x, y), colour in [*marks, (place, theme.runner)]:
            surface.blit(disc(radius, colour), (box.left + x * scale - radius, box.top + y * scale - radius))
