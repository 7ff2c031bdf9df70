"""What lies over the board: fog, footprints and the minimap."""

import math
from functools import lru_cache

import numpy as np
import pygame
from pygame import Rect, Surface

from game.core.model.maze import Maze
from game.core.model.state import State
from game.core.model.tiles import Point
from game.ui.board.board import Place
from game.ui.board.camera import Camera
from game.ui.board.explored import CLEAR_SIGHT, SIGHT_TILES, Explored
from game.ui.board.walls import miniature
from game.ui.look import sprites
from game.ui.look.canvas import Canvas, around, disc
from game.ui.look.pen import from_centre
from game.ui.look.scenery import backdrop
from game.ui.look.theme import Colour, Theme, mix

MINIMAP_SIZE = (190, 150)
_MOST_MARKS = 24
_HAZE = 165  # how much of 255 the fog hides of what has been seen before
_SMALLEST_FOOTPRINT = 5  # pixels a tile
_SEEN, _UNSEEN = 190, 80  # how bright the minimap's walls are, of 255


def draw_fog(canvas: Canvas, camera: Camera, place: Place, explored: Explored | None = None) -> None:
    """Draw the fog: clear round a place, haze over what was seen before, and dark over the rest."""
    surface, theme = canvas.surface, canvas.theme
    vignette = _vignette(round(SIGHT_TILES * camera.tile), _HAZE if explored else 255).copy()
    light = vignette.get_rect(center=camera.pixel(place))
    haze = _haze(surface.size, theme)
    vignette.blit(haze, (-light.left, -light.top), None, pygame.BLEND_RGB_ADD)
    kept = surface.blit(vignette, light)
    if explored:
        area = explored.bounds.clip(camera.in_sight())
        kept = _pixels(camera, area)
        for part in around(light, kept):
            surface.blit(haze, part, part)
        for strip in explored.unseen_in(area):
            canvas.clear(_pixels(camera, strip))
    canvas.clear_around(kept)
    outline = Rect(camera.origin, (round((camera.width - 1) * camera.tile), round((camera.height - 1) * camera.tile)))
    pygame.draw.rect(surface, theme.line, outline, max(1, round(canvas.scale)))


def draw_footprints(canvas: Canvas, camera: Camera, explored: Explored) -> None:
    if camera.tile >= _SMALLEST_FOOTPRINT:
        radius, theme = max(1, round(camera.tile / 9)), canvas.theme
        dot = disc(radius, mix(theme.background, theme.trail, 0.7))
        centres = map(camera.pixel, explored.footprints_in(camera.in_sight()))
        canvas.surface.fblits((dot, (x - radius, y - radius)) for x, y in centres)


def _pixels(camera: Camera, tiles: Rect) -> Rect:
    left, top = camera.pixel((tiles.left - 0.5, tiles.top - 0.5))
    right, bottom = camera.pixel((tiles.right - 0.5, tiles.bottom - 0.5))
    return Rect(left, top, right - left, bottom - top)


@lru_cache(2)
def _vignette(radius: int, thickest: int) -> Surface:
    """Return a black square that fades to clear in the middle."""
    small = Surface((128, 128), pygame.SRCALPHA)
    pygame.surfarray.pixels_alpha(small)[:] = thickest * np.clip((from_centre(small.size) - 0.55) / 0.35, 0, 1)
    return pygame.transform.smoothscale(small, (2 * radius + 2, 2 * radius + 2))


@lru_cache(1)
def _haze(size: tuple[int, int], theme: Theme) -> Surface:
    """Return a partly transparent copy of the backdrop."""
    haze = Surface(size, depth=32)
    haze.fill(theme.background)
    if theme.scenery:
        haze.blit(backdrop(size, theme))
    haze.set_alpha(_HAZE)
    return haze


class Minimap:
    """A small map of the maze, brighter where the runner has seen it. In fog it shows nothing else."""

    def __init__(self, maze: Maze, explored: Explored, fog: bool) -> None:
        self._maze, self._explored, self._fog = maze, explored, fog
        self._lit = self._unlit = self._picture = self._walked = Surface((0, 0))
        self._style: tuple[float, Theme] | None = None
        self._footprints: list[Point] | None = None  # the list that was last drawn, and how long it was then
        self._drawn = 0

    def draw(self, canvas: Canvas, camera: Camera, place: Place, state: State) -> None:
        theme, maze, surface = canvas.theme, self._maze, canvas.surface
        self._refresh(canvas)
        box = self._picture.get_rect(topright=camera.view.inflate(-28 * canvas.scale, -20 * canvas.scale).topright)
        if box.inflate(4 * camera.tile, 4 * camera.tile).collidepoint(camera.pixel(place)):
            box.left = camera.view.left + camera.view.right - box.right  # out of the runner's way
        surface.blit(self._picture, box)
        scale, seen = box.width / maze.width, camera.in_sight()
        frame = Rect([edge * scale for edge in seen]).move(box.topleft)
        pygame.draw.rect(surface, theme.text, frame.inflate(2, 2), 1)
        marks: list[tuple[Place, Colour]] = [(point, theme.exit) for point in maze.exits[:_MOST_MARKS]]
        marks += [(point, theme.gem) for point, bit in maze.gem_bits.items() if not state.gems & bit]
        marks += [(point, theme.power) for point, bit in maze.pellet_bits.items() if not state.foes.pellets & bit]
        radius = round(3 * canvas.scale)
        for (x, y), colour in [*marks, (place, theme.runner)]:
            surface.blit(disc(radius, colour), (box.left + x * scale - radius, box.top + y * scale - radius))
        for foe, tile in zip(maze.foes, state.foes.tiles, strict=True):
            if tile:
                shape = sprites.foe_silhouette(foe.kind, 4 * radius, theme)
                surface.blit(shape, shape.get_rect(center=(box.left + tile[0] * scale, box.top + tile[1] * scale)))

    def _refresh(self, canvas: Canvas) -> None:
        theme, maze, footprints = canvas.theme, self._maze, self._explored.footprints
        if self._style != (canvas.scale, theme):
            self._style, self._footprints = (canvas.scale, theme), None
            width, height = (round(side * canvas.scale) for side in MINIMAP_SIZE)
            walls = miniature(maze.walls, (width, height), theme)
            self._lit, self._unlit = (_framed(walls, theme, light) for light in (_SEEN, 0 if self._fog else _UNSEEN))
        scale = self._lit.width / maze.width
        if self._footprints is not footprints:
            self._footprints, self._drawn, self._picture = footprints, 0, self._unlit.copy()
            self._walked = Surface(self._lit.size, pygame.SRCALPHA)
            self._repaint(self._picture.get_rect())
        if marks := [Rect(x * scale, y * scale, *[math.ceil(scale)] * 2) for x, y in footprints[self._drawn :]]:
            for mark in marks:
                self._walked.fill(theme.trail, mark)
            self._drawn, sight = len(footprints), 2 * math.ceil((CLEAR_SIGHT + 1) * scale)
            self._repaint(marks[0].unionall(marks).inflate(sight, sight).clip(self._picture.get_rect()))

    def _repaint(self, area: Rect) -> None:
        """Repaint only an area of the map, since a step changes few pixels."""
        columns = np.arange(area.left, area.right) * self._maze.width // self._lit.width
        rows = np.arange(area.top, area.bottom) * self._maze.height // self._lit.height
        shown, lit = (pygame.surfarray.pixels2d(picture.subsurface(area)) for picture in (self._picture, self._lit))
        np.copyto(shown, lit, where=self._explored.seen[rows, columns[:, None]])
        del shown  # which unlocks the picture
        self._picture.blit(self._walked, area, area)


def _framed(walls: Surface, theme: Theme, light: int) -> Surface:
    picture = Surface(walls.size, depth=32)
    picture.fill(theme.background)
    walls.set_alpha(light)
    picture.blit(walls)
    pygame.draw.rect(picture, theme.line, picture.get_rect(), 1)
    return picture
