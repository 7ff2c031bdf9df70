"""Walls as thin glowing strokes, baked in chunks so that a frame costs the same for any size of maze.

A stroke joins the centres of wall tiles. So the square between four centres has one of sixteen pictures,
by which of its corners are wall, and any maze is a mosaic of those.
"""

import math
from collections import OrderedDict
from functools import lru_cache
from itertools import product
from typing import TypeAlias

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Rect, Surface

from game.core.model.maze import Walls
from game.ui.board.camera import SMALLEST_SHARP, Camera
from game.ui.look.canvas import Canvas
from game.ui.look.theme import Theme

Corners: TypeAlias = NDArray[np.uint8]  # [y, x]; bits for top left, top right, bottom left, bottom right

CHUNK_PIXELS = 256
STROKE = 0.15  # half a wall's width, in tiles
_SHADES = 128  # steps of the gradient from left to right
_SPARE_CHUNKS = 48  # kept beyond those in sight


class WallLayer:
    def __init__(self, walls: Walls) -> None:
        self._walls = walls
        self._edition = 0
        self._style: tuple[float, Theme] | None = None
        self._chunks: OrderedDict[tuple[int, int], tuple[Surface, Corners, int]] = OrderedDict()
        self._overview: Surface | None = None

    def set_walls(self, walls: Walls) -> None:
        """Call after any change. Only the chunks that differ are baked again."""
        self._walls, self._overview = walls, None
        self._edition += 1

    def draw(self, canvas: Canvas, camera: Camera) -> None:
        """Paints the whole of the camera's view, to which the caller clips."""
        if self._style != (camera.tile, canvas.theme):
            self._style, self._overview = (camera.tile, canvas.theme), None
            self._chunks.clear()
        if camera.tile < SMALLEST_SHARP:
            if not self._overview:
                size = math.ceil(camera.width * camera.tile), math.ceil(camera.height * camera.tile)
                self._overview = miniature(self._walls, size, canvas.theme)
            canvas.clear_around(canvas.surface.blit(self._overview, camera.pixel((-0.5, -0.5))))
            return
        tile = int(camera.tile)
        span = max(2, CHUNK_PIXELS // tile)
        seen = camera.in_sight()
        columns = range(seen.left // span, seen.right // span + 1)
        rows = range(seen.top // span, seen.bottom // span + 1)
        canvas.clear_around(Rect(camera.pixel((-1, -1)), ((camera.width + 1) * tile, (camera.height + 1) * tile)))
        for column, row in product(columns, rows):
            chunk = self._chunk(column * span, row * span, span, tile, canvas.theme)
            canvas.surface.blit(chunk, camera.pixel((column * span - 1, row * span - 1)))
        while len(self._chunks) > len(columns) * len(rows) + _SPARE_CHUNKS:
            self._chunks.popitem(last=False)

    def _chunk(self, left: int, top: int, span: int, tile: int, theme: Theme) -> Surface:
        cached = self._chunks.pop((left, top), None)
        if not cached or cached[2] != self._edition:
            corners = _corners(self._walls, Rect(left, top, span, span))
            unchanged = cached and np.array_equal(corners, cached[1])
            picture = cached[0] if cached and unchanged else _bake(corners, left, self._walls.shape[1], tile, theme)
            cached = picture, corners, self._edition
        self._chunks[left, top] = cached
        return cached[0]


def miniature(walls: Walls, size: tuple[int, int], theme: Theme) -> Surface:
    """The whole maze, as large as fits in `size`."""
    height, width = walls.shape
    scale = min(size[0] / width, size[1] / height)
    stride = int(1 / scale) | 1  # odd, or a grid of cells would show only its posts
    walls = walls[::stride, ::stride]
    height, width = walls.shape
    tile = math.ceil(2 * scale) if scale >= SMALLEST_SHARP * 0.75 else 1
    picture = _bake(_corners(walls, Rect(0, 0, width + 1, height + 1)), 0, width, tile, theme)
    inside = picture.subsurface((tile + 1) // 2, (tile + 1) // 2, width * tile, height * tile)
    fitted = inside.get_rect().fit((0, 0, *size))
    return pygame.transform.smoothscale(inside, (max(1, fitted.width), max(1, fitted.height)))


def _corners(walls: Walls, squares: Rect) -> Corners:
    """Square (x, y) has tile (x, y) as its bottom right corner. Off the grid nothing is drawn."""
    squares = squares.clip(0, 0, walls.shape[1] + 1, walls.shape[0] + 1)
    tiles = np.zeros((squares.height + 1, squares.width + 1), np.uint8)
    part = walls[max(0, squares.top - 1) : squares.bottom, max(0, squares.left - 1) : squares.right]
    tiles[int(squares.top == 0) :, int(squares.left == 0) :][: part.shape[0], : part.shape[1]] = part
    corners: Corners = tiles[:-1, :-1] + 2 * tiles[:-1, 1:] + 4 * tiles[1:, :-1] + 8 * tiles[1:, 1:]
    return corners


def _bake(corners: Corners, left: int, maze_width: int, tile: int, theme: Theme) -> Surface:
    rows, columns = corners.shape
    light = _pictures(tile, theme.glow)[corners].transpose(0, 2, 1, 3).reshape(rows * tile, columns * tile)
    shade = (np.arange(columns * tile) + left * tile) * _SHADES // ((maze_width + 1) * tile)
    pixels = _palette(theme).take(shade * 256 + light)
    picture = Surface((columns * tile, rows * tile), depth=32)
    pygame.surfarray.blit_array(picture, pixels.T)
    return picture


@lru_cache(8)
def _palette(theme: Theme) -> NDArray[np.uint32]:
    """The pixel for each shade of the gradient and each amount of light."""
    wall = np.linspace(theme.wall_left, theme.wall_right, _SHADES)
    colours = np.linspace(np.broadcast_to(theme.background, wall.shape), wall, 256, axis=1).round().astype(np.uint8)
    return pygame.surfarray.map_array(Surface((1, 1), depth=32), colours).astype(np.uint32)


@lru_cache(16)
def _pictures(tile: int, glow: float) -> NDArray[np.uint8]:
    """How much light falls on each pixel of each of the sixteen squares."""
    if tile == 1:
        return np.repeat(np.array([0, 200], np.uint8), 8).reshape(16, 1, 1)
    # A stroke is a whole number of pixels wide, and an odd one is centred on a pixel, so that edges are sharp.
    stroke = max(1, round(2 * STROKE * tile))
    y, x = np.mgrid[:tile, :tile] + (0 if stroke % 2 else 0.5)
    shapes = {  # the corners that each shape needs, and every pixel's distance from it
        0b0001: np.hypot(x, y),
        0b0010: np.hypot(tile - x, y),
        0b0100: np.hypot(x, tile - y),
        0b1000: np.hypot(tile - x, tile - y),
        0b0011: y,
        0b1100: tile - y,
        0b0101: x,
        0b1010: tile - x,
        0b1111: 0 * x,
    }
    pictures = np.zeros((16, tile, tile), np.uint8)
    for corners in range(1, 16):
        distance = np.min([away for needed, away in shapes.items() if corners & needed == needed], axis=0)
        solid = np.clip(stroke / 2 + 0.5 - distance, 0, 1)
        # The glow dies out within a tile, so no square needs to know of walls beyond its corners.
        pictures[corners] = 255 * np.maximum(solid, glow * np.clip(1 - distance / tile, 0, 1) ** 1.5)
    return pictures
