"""Renders a patch of tiles to a picture of its walls, floor and ice, which is called baking.

A wall is a stroke that joins the centres of wall tiles. So the square between four centres has one of sixteen
shapes, by which of its corners are wall, and a mosaic of those gives every pixel's distance from a wall.
A theme's style turns that distance into light, and its palette turns light into colour.
"""

from functools import lru_cache
from typing import NamedTuple, TypeAlias, TypeVar

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Rect, Surface

from game.core.model.maze import Walls
from game.ui.look.patterns import Field, swatch
from game.ui.look.theme import PLAIN_WALLS, WHITE, Theme

Corners: TypeAlias = NDArray[np.uint8]  # [y, x]; bits for top left, top right, bottom left, bottom right
Pixel = TypeVar("Pixel", bound=np.generic)

SMALLEST_TEXTURED = 9  # pixels a tile; below this a texture is only noise
_SHADES = 128  # steps of the gradient from left to right
_FULL = 192  # the light of a wall's own colour; more is towards white
_BLOCK = 0.13  # tiles by which a post in the ice is wider than a wall, on each side
_FAR = 2.0  # tiles; the distance within a square that has no such corner


class Patch(NamedTuple):
    """A rectangle of squares to bake. Square (x, y) has tile (x, y) as its bottom right corner."""

    left: int
    top: int
    corners: Corners  # four layers: drawn wall, bare floor, ice, and posts in the ice


def patch_of(walls: Walls, ice: Walls | None, squares: Rect) -> Patch:
    """Return the patch for some squares. Only walls beside floor count, so that a shaped maze shows its outline."""
    squares = squares.clip(0, 0, walls.shape[1] + 1, walls.shape[0] + 1)
    tiles = Rect(squares.left - 1, squares.top - 1, squares.width + 1, squares.height + 1)
    around = _crop(walls, tiles.inflate(2, 2), True)
    floor = ~around[1:-1, 1:-1]
    buried = around[:-2] & around[1:-1] & around[2:]
    buried = buried[:, :-2] & buried[:, 1:-1] & buried[:, 2:]
    icy = np.zeros_like(around) if ice is None else _crop(ice, tiles.inflate(2, 2), False)
    frozen, posts = floor & icy[1:-1, 1:-1], ~floor & ~_any_beside(around) & _any_beside(icy)
    layers = np.array([_crop(walls, tiles, False) & ~buried, floor & ~frozen, frozen, posts], np.uint8)
    corners = layers[:, :-1, :-1] + 2 * layers[:, :-1, 1:] + 4 * layers[:, 1:, :-1] + 8 * layers[:, 1:, 1:]
    return Patch(squares.left, squares.top, corners)


def bake(patch: Patch, maze_width: int, tile: int, theme: Theme) -> Surface:
    """Return a patch's picture. It is opaque if it is all maze; otherwise the backdrop shows through the rest."""
    wall, floor, ice, posts = patch.corners
    inside = (floor | ice) > 0
    if tile >= SMALLEST_TEXTURED and theme.walls != PLAIN_WALLS:
        light = _textured_light(patch, inside, tile, theme)
    else:
        light = _mosaic(_plain_squares(tile, theme.glow), wall + np.uint8(16) * inside)
        if posts.any():
            light[_wall_distance(patch, tile) < PLAIN_WALLS.width - 0.5 / tile] = _FULL
    shade = (np.arange(light.shape[1], dtype=np.int32) + patch.left * tile) * _SHADES // ((maze_width + 1) * tile)
    colours = shade * 256 + light
    if not (opaque := inside.all()):
        colours += (~inside * np.int32(_SHADES * 256)).repeat(tile, 1).repeat(tile, 0)
    picture = Surface(light.shape[::-1], 0 if opaque else pygame.SRCALPHA, 32)
    pygame.surfarray.blit_array(picture, _palette(theme).take(colours).T)
    if ice.any():
        picture.blit(_ice_picture(patch, tile, theme))
    return picture


def _any_beside(grid: Walls) -> Walls:
    """Return, for all but the border of a grid, whether any of a tile's four neighbours is set."""
    return grid[:-2, 1:-1] | grid[2:, 1:-1] | grid[1:-1, :-2] | grid[1:-1, 2:]


def _wall_distance(patch: Patch, tile: int) -> Field:
    """Return each pixel's distance from a wall. A post in the ice is a block, as a dot looks like a pickup."""
    distance = _mosaic(_distances(tile, False), patch.corners[0])
    if patch.corners[3].any():
        np.minimum(distance, _mosaic(_block_distances(tile), patch.corners[3]), out=distance)
    return distance


def _crop(grid: Walls, tiles: Rect, beyond: bool) -> Walls:
    """Return a rectangle of a grid, filled with `beyond` where it lies outside."""
    part = grid[max(0, tiles.top) : tiles.bottom, max(0, tiles.left) : tiles.right]
    cut = np.full((tiles.height, tiles.width), beyond)
    cut[max(0, -tiles.top) :, max(0, -tiles.left) :][: part.shape[0], : part.shape[1]] = part
    return cut


def _mosaic(squares: NDArray[Pixel], corners: Corners) -> NDArray[Pixel]:
    """Return one image, made by laying the square that each entry of `corners` picks."""
    tile = squares.shape[1]
    return squares.take(corners, 0).transpose(0, 2, 1, 3).reshape(corners.shape[0] * tile, corners.shape[1] * tile)


def _pattern(name: str, patch: Patch, tile: int) -> Field:
    """Return a repeating pattern's value at each pixel of a patch, lined up with the patches beside it."""
    rows, columns = patch.corners.shape[1:]
    down, across = np.arange(rows * tile) + (patch.top - 1) * tile, np.arange(columns * tile) + (patch.left - 1) * tile
    repeat = swatch(name, tile)
    values: Field = repeat.take(down % len(repeat), 0).take(across % len(repeat), 1)
    return values


def _textured_light(patch: Patch, inside: Walls, tile: int, theme: Theme) -> NDArray[np.uint8]:
    """Return each pixel's light, for a theme whose walls have a texture."""
    style, distance = theme.walls, _wall_distance(patch, tile)
    width = style.width + style.roughness * _pattern(style.edge, patch, tile)
    solid = ((width - distance) * tile + 0.5).clip(0, 1)
    profile = np.interp(np.linspace(0, 1, 32), np.linspace(0, 1, len(style.profile)), style.profile).astype(np.float32)
    tone = profile.take((distance / width * 31).astype(np.intp), mode="clip")
    tone += style.graininess * _pattern(style.grain, patch, tile)
    ground = _mosaic(_glow(tile, theme.glow), patch.corners[0])
    floor = PLAIN_WALLS.floor_light + style.floor_light * _pattern(style.floor, patch, tile)
    ground += floor * inside.repeat(tile, 1).repeat(tile, 0)
    return np.array(((ground + (tone - ground) * solid) * _FULL).clip(0, 255), np.uint8)


def _ice_picture(patch: Patch, tile: int, theme: Theme) -> Surface:
    """Return the picture of the ice. It lies wherever it is nearer than bare floor, so that its tiles join up."""
    to_wall = _wall_distance(patch, tile)
    to_floor, to_ice = (_mosaic(_distances(tile, False), corners) for corners in patch.corners[1:3])
    depth = np.minimum((to_floor - to_ice) / 2, to_wall - theme.walls.width - theme.walls.roughness / 2 - 0.06)
    coverage = (depth * tile + 0.5).clip(0, 1) * (to_ice < _FAR)
    rim = ((0.07 - depth) * tile + 0.5).clip(0, 1)
    picture = Surface(coverage.shape[::-1], pygame.SRCALPHA)
    picture.fill(theme.ice)
    opacity = 0.4 + 0.16 * _pattern("glints", patch, tile) + 0.4 * rim
    pygame.surfarray.pixels_alpha(picture).T[:] = 255 * coverage * opacity
    return picture


@lru_cache(16)
def _palette(theme: Theme) -> NDArray[np.uint32]:
    """Return the pixel for each shade of the gradient and amount of light: within the maze, and then outside it."""
    wall = np.linspace(theme.wall_left, theme.wall_right, _SHADES)[:, None]
    light = np.arange(256)[:, None]
    share = np.minimum(1, light / _FULL)
    lit = wall + (np.array(WHITE) - wall) * np.maximum(0, light - _FULL) / (256 - _FULL)
    red, green, blue = np.rint([theme.background + (lit - theme.background) * share, lit]).astype(np.uint32).T
    alpha = np.rint([np.full_like(share, 255), 255 * share]).astype(np.uint32).transpose(1, 2, 0)
    pixels: NDArray[np.uint32] = (alpha << 24 | red << 16 | green << 8 | blue).T.copy()
    return pixels


@lru_cache(16)
def _plain_squares(tile: int, glow: float) -> NDArray[np.uint8]:
    """Return the light in each of the sixteen squares: outside the maze, and then within it."""
    # A stroke is a whole number of pixels wide, and an odd one is centred on a pixel, so that edges are sharp.
    stroke = max(1, round(2 * PLAIN_WALLS.width * tile))
    solid = (stroke / 2 + 0.5 - _distances(tile, bool(stroke % 2)) * tile).clip(0, 1) * (0.8 if tile == 1 else 1)
    haze = _glow(tile, glow) * (tile > 1)
    squares = np.concatenate([np.maximum(solid, haze + floor) for floor in (0, PLAIN_WALLS.floor_light)])
    return np.array(squares * _FULL, np.uint8)


@lru_cache(16)
def _glow(tile: int, glow: float) -> Field:
    """Return each square's glow. It dies out within a tile, so walls beyond the corners do not matter."""
    return np.array(glow * (1 - _distances(tile, False)).clip(0, 1) ** 1.5, np.float32)


@lru_cache(16)
def _block_distances(tile: int) -> Field:
    """Return, for each of the sixteen squares, how far each pixel is from a square block on any of its corners."""
    y, x = (np.mgrid[:tile, :tile] + 0.5) / tile
    blocks = [(np.maximum(across, down) - _BLOCK).clip(0) for down in (y, 1 - y) for across in (x, 1 - x)]
    squares = [[block for bit, block in enumerate(blocks) if corners >> bit & 1] for corners in range(16)]
    return np.array([np.min([np.full_like(x, _FAR), *square], axis=0) for square in squares], np.float32)


@lru_cache(16)
def _distances(tile: int, on_pixel: bool) -> Field:
    """Return, for each of the sixteen squares, how far each pixel is from the stroke through its corners."""
    y, x = (np.mgrid[:tile, :tile] + (0 if on_pixel else 0.5)) / tile
    shapes = {  # the corners that each shape needs, and every pixel's distance from it
        0b0000: np.full_like(x, _FAR),
        0b0001: np.hypot(x, y),
        0b0010: np.hypot(1 - x, y),
        0b0100: np.hypot(x, 1 - y),
        0b1000: np.hypot(1 - x, 1 - y),
        0b0011: y,
        0b1100: 1 - y,
        0b0101: x,
        0b1010: 1 - x,
        0b1111: 0 * x,
    }
    squares = [[away for needed, away in shapes.items() if corners & needed == needed] for corners in range(16)]
    return np.array([np.min(square, axis=0) for square in squares], np.float32)
