"""Which part of a maze is seen, and how large."""

import math
from collections.abc import Sequence

from pygame import FRect, Rect

from game.core.model.tiles import Point, ahead
from game.ui.look.canvas import Canvas

LARGEST_FIT = 46  # tile sizes, in layout units
READABLE = 13  # the classic maze just fits at 1280x720; with smaller tiles the camera follows instead
FOLLOWING = 22
LARGEST = 72
SMALLEST_SHARP = 2  # pixels; below this a tile may be any fraction, and the maze is a scaled picture
ZOOM_STEP = 1.3
_TINY_SHARE = 0.97  # on a maze that small, the runner is wider than the outer wall
_CATCH_UP = 7  # the camera closes this many e-folds of its distance a second


class Camera:
    """Maps tiles to pixels. Places are in tiles, and may be fractions; a whole number is a tile's centre."""

    def __init__(self, width: int, height: int, overview: bool = False) -> None:
        """Centre on the maze. An overview begins with all of it in sight, even if that is too small to play on."""
        self.width, self.height = width, height
        self.overview = overview
        self.centre = ((width - 1) / 2, (height - 1) / 2)
        self.zoom = 0
        self.view = Rect(0, 0, 1, 1)  # in pixels
        self.tile = self._fit = self._scale = 1.0  # pixels a tile
        self.origin = (0, 0)  # the pixel at the centre of tile (0, 0)

    def aim(self, canvas: Canvas, box: FRect, shake: Sequence[float] = (0, 0)) -> None:
        """Work out the tile size and origin for a box. Call this before drawing into it."""
        self.view, self._scale = canvas.pixels(box), canvas.scale
        fit = min(self.view.width / (self.width + 1), self.view.height / (self.height + 1))  # with room for the glow
        self._fit = int(min(fit, LARGEST_FIT * canvas.scale)) if fit >= SMALLEST_SHARP else fit * _TINY_SHARE
        self.tile = self._size_at(self.zoom)
        x = self._clamp_centre(self.centre[0], self.width, self.view.width)
        y = self._clamp_centre(self.centre[1], self.height, self.view.height)
        self.centre = x, y
        self.origin = (
            round(self.view.centerx - (x + shake[0]) * self.tile),
            round(self.view.centery - (y + shake[1]) * self.tile),
        )

    @property
    def shows_all(self) -> bool:
        return self.tile <= self._fit

    def zoom_by(self, steps: int, on: Point | None = None) -> None:
        """Zoom in or out to the next size that differs, within the limits. The tile `on` stays where it is."""
        before = self._size_at(self.zoom)
        tries = (self.zoom + (count if steps > 0 else -count) for count in range(1, 24))
        self.zoom = next((zoom for zoom in tries if self._size_at(zoom) != before), self.zoom)
        if on:
            kept = before / self._size_at(self.zoom)
            self.centre = on[0] + (self.centre[0] - on[0]) * kept, on[1] + (self.centre[1] - on[1]) * kept

    def follow(self, place: Sequence[float], seconds: float) -> None:
        share = 1 - math.exp(-_CATCH_UP * seconds)
        x, y = self.centre
        self.centre = x + (place[0] - x) * share, y + (place[1] - y) * share

    def drag(self, across: float, down: float) -> None:
        """Move the maze with the pointer, by so many layout units."""
        tiles = self._scale / self.tile
        self.centre = self.centre[0] - across * tiles, self.centre[1] - down * tiles

    def move_cursor(self, tile: Point, direction: str) -> Point:
        """Return the tile next to a cursor, kept on the grid, and scroll to keep it in sight."""
        moved = self._on_grid(ahead(tile, direction))
        if not self.view.inflate(-3 * self.tile, -3 * self.tile).collidepoint(self.pixel(moved)):
            self.centre = moved
        return moved

    def pixel(self, place: Sequence[float]) -> tuple[int, int]:
        return self.origin[0] + round(place[0] * self.tile), self.origin[1] + round(place[1] * self.tile)

    def tile_under(self, at: Sequence[float]) -> Point | None:
        """Return the tile under the pointer, which is in layout units."""
        tile = self._tile_at_pointer(at)
        return tile if self.is_in_view(at) and tile == self._on_grid(tile) else None

    def is_in_view(self, at: Sequence[float]) -> bool:
        return self.view.collidepoint(at[0] * self._scale, at[1] * self._scale)

    def nearest_tile(self, at: Sequence[float]) -> Point:
        return self._on_grid(self._tile_at_pointer(at))

    def in_sight(self) -> Rect:
        """Return the tiles that show, wholly or in part."""
        left, top = (int((self.view[axis] - self.origin[axis]) // self.tile) for axis in (0, 1))
        seen = Rect(left, top, self.view.width // self.tile + 3, self.view.height // self.tile + 3)
        return seen.clip(0, 0, self.width, self.height)

    def _tile_at_pointer(self, at: Sequence[float]) -> Point:
        x, y = (round((at[axis] * self._scale - self.origin[axis]) / self.tile) for axis in (0, 1))
        return x, y

    def _on_grid(self, tile: Point) -> Point:
        return min(max(tile[0], 0), self.width - 1), min(max(tile[1], 0), self.height - 1)

    def _size_at(self, zoom: int) -> float:
        fits = self.overview or self._fit >= READABLE * self._scale
        wanted = (self._fit if fits else FOLLOWING * self._scale) * ZOOM_STEP**zoom
        if wanted <= self._fit or wanted < SMALLEST_SHARP - 0.5:
            return self._fit
        return max(self._fit, round(min(wanted, LARGEST * self._scale)))

    def _clamp_centre(self, centre: float, tiles: int, pixels: int) -> float:
        middle = (tiles - 1) / 2
        slack = 0 if tiles * self.tile <= pixels else middle + 1 - pixels / self.tile / 2
        return min(max(centre, middle - slack), middle + slack)
