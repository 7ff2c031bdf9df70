"""`WallLayer` draws walls and floor from baked chunks, so that a frame costs the same for any size of maze."""

import math
from collections import OrderedDict
from collections.abc import Sequence
from functools import lru_cache
from itertools import islice, pairwise, product

import numpy as np
import pygame
from pygame import Rect, Surface

from game.core.model.maze import Walls
from game.core.model.tiles import Point
from game.ui.board.baking import Patch, bake, patch_of
from game.ui.board.camera import SMALLEST_SHARP, Camera
from game.ui.look.canvas import CachedLayer, Canvas
from game.ui.look.theme import Theme

CHUNK_PIXELS = 256
_BAKED_AHEAD = 2  # chunks a frame, just out of sight, so that no frame has to bake a whole row
_SPARE_CHUNKS = 32  # kept beyond those


class WallLayer:
    """Bakes the chunks of a maze that come into sight, keeps them, and draws them."""

    def __init__(self, walls: Walls) -> None:
        self._walls = walls
        self._ice: Walls | None = None
        self._revision = 0
        self._style: tuple[float, Theme] | None = None
        self._chunks: OrderedDict[tuple[int, int], tuple[Surface, Patch, int]] = OrderedDict()
        self._overview: Surface | None = None
        self._shown: object = None
        self._resting_view = CachedLayer()

    def set_walls(self, walls: Walls) -> None:
        """Replace the walls. Only the chunks that differ are baked again."""
        self._walls, self._overview = walls, None
        self._revision += 1

    def set_ice(self, tiles: Sequence[Point]) -> None:
        self._ice = None
        self._revision += 1
        if tiles:
            self._ice = np.zeros(self._walls.shape, bool)
            self._ice.T[tuple(np.transpose(tiles))] = True

    def draw(self, canvas: Canvas, camera: Camera) -> None:
        """Paint all of the camera's view, to which the caller clips. A view at rest is kept as one picture."""
        view = canvas.surface.get_clip()
        shown = camera.origin, camera.tile, view, canvas.surface.size, canvas.theme, self._revision
        if shown == self._shown:
            self._resting_view.draw_pixels(canvas, view, shown, lambda: self._paint(canvas, camera))
        else:
            self._shown = shown
            self._paint(canvas, camera)

    def _paint(self, canvas: Canvas, camera: Camera) -> None:
        if self._style != (camera.tile, canvas.theme):
            self._style, self._overview = (camera.tile, canvas.theme), None
            self._chunks.clear()
        if camera.tile < SMALLEST_SHARP:
            if not self._overview:
                size = math.ceil(camera.width * camera.tile), math.ceil(camera.height * camera.tile)
                self._overview = miniature(self._walls, size, canvas.theme)
            canvas.clear(camera.view)
            canvas.surface.blit(self._overview, camera.pixel((-0.5, -0.5)))
            return
        tile = int(camera.tile)
        span, seen = max(2, CHUNK_PIXELS // tile), camera.in_sight()
        canvas.clear_around(Rect(camera.pixel((-1, -1)), ((camera.width + 1) * tile, (camera.height + 1) * tile)))
        for squares in _chunks_over(tuple(seen), span, camera.width, camera.height):
            chunk = self._chunk(squares, tile, canvas.theme)
            corner = camera.pixel((squares.left - 1, squares.top - 1))
            if chunk.get_flags() & pygame.SRCALPHA:
                canvas.clear(Rect(corner, chunk.size))
            canvas.surface.blit(chunk, corner)
        near = _chunks_over(tuple(seen.inflate(2 * span, 2 * span)), span, camera.width, camera.height)
        for squares in islice((squares for squares in near if squares.topleft not in self._chunks), _BAKED_AHEAD):
            self._chunk(squares, tile, canvas.theme)
        while len(self._chunks) > len(near) + _SPARE_CHUNKS:
            self._chunks.popitem(last=False)

    def _chunk(self, squares: Rect, tile: int, theme: Theme) -> Surface:
        cached = self._chunks.pop(squares.topleft, None)
        if not cached or cached[2] != self._revision:
            patch = patch_of(self._walls, self._ice, squares)
            unchanged = cached and np.array_equal(patch.corners, cached[1].corners)
            picture = cached[0] if cached and unchanged else bake(patch, self._walls.shape[1], tile, theme)
            cached = picture, patch, self._revision
        self._chunks[squares.topleft] = cached
        return cached[0]


@lru_cache(8)
def _chunks_over(tiles: tuple[float, ...], span: int, width: int, height: int) -> list[Rect]:
    area = Rect(tiles)
    columns = _chunk_ranges(area.left, area.right, span, width)
    rows = _chunk_ranges(area.top, area.bottom, span, height)
    return [Rect(left, top, right - left, bottom - top) for (left, right), (top, bottom) in product(columns, rows)]


def _chunk_ranges(first: int, last: int, span: int, tiles: int) -> list[tuple[int, int]]:
    """Return where the chunks over some tiles begin and end. The rim is apart: transparency is slow to draw."""
    inner = range(1 + max(0, first - 1) // span * span, min(tiles, last + span + 1), span)
    cuts = [0] * (first <= 0) + [*inner] + [tiles, tiles + 1]
    return [(start, stop) for start, stop in pairwise(cuts) if start <= last]


def miniature(walls: Walls, size: tuple[int, int], theme: Theme) -> Surface:
    """Return a picture of the whole maze, as large as fits in `size`, and clear outside its outline."""
    height, width = walls.shape
    scale = min(size[0] / width, size[1] / height)
    stride = int(1 / scale) | 1  # odd, or a grid of cells would show only its posts
    walls = walls[::stride, ::stride]
    height, width = walls.shape
    tile = math.ceil(2 * scale) if scale >= SMALLEST_SHARP * 0.75 else 1
    picture = bake(patch_of(walls, None, Rect(0, 0, width + 1, height + 1)), width, tile, theme)
    inside = picture.subsurface((tile + 1) // 2, (tile + 1) // 2, width * tile, height * tile)
    fitted = inside.get_rect().fit((0, 0, *size))
    return pygame.transform.smoothscale(inside, (max(1, fitted.width), max(1, fitted.height)))
