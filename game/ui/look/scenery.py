"""A world's backdrop and drifting particles, both made of the outlines in `assets/motifs.toml`."""

import math
import tomllib
from functools import cache, lru_cache
from importlib.resources import files
from random import Random

import pygame
from pygame import Surface, Vector2

from game.ui.look.theme import AmbientParticles, Colour, Theme, mix

_TALLEST = 1440  # pixels; a backdrop is drawn large, which smooths it, but no larger than this
_FADES = 8  # steps by which a particle fades in and out


@cache
def motifs() -> dict[str, list[list[list[float]]]]:
    """Return each motif's parts. A part is a polygon's corners, or one circle's centre with its radius."""
    table = tomllib.loads((files("game.assets") / "motifs.toml").read_text("utf-8"))
    return {
        name: [[[*map(float, corner.split(","))] for corner in part.split()] for part in parts]
        for name, parts in table.items()
    }


@lru_cache(2)
def backdrop(size: tuple[int, int], theme: Theme) -> Surface:
    """Return a picture of the sky with the theme's layers of scenery over it, the farthest first."""
    height = min(2 * size[1], _TALLEST)
    picture, rng = Surface((height * size[0] // size[1], height), depth=32), Random(1)
    for y in range(height):
        picture.fill(mix(theme.background, theme.horizon, (y / height) ** 1.6), (0, y, picture.width, 1))
    for layer in theme.scenery:
        for index in range(layer.count):
            slot = index + 0.5 + layer.jitter * rng.uniform(-0.5, 0.5)
            across = layer.left + (layer.right - layer.left) * slot / layer.count
            foot = Vector2(across * picture.width, rng.uniform(*layer.foot) * height)
            stamp(picture, layer.motif, layer.colour, foot, rng.uniform(*layer.size) * height)
    return pygame.transform.smoothscale(picture, size)


def draw_particles(surface: Surface, life: AmbientParticles, seconds: float) -> None:
    """Draw the drifting particles. Each one's place follows from the time alone: it fades in, travels and fades out."""
    width, height = surface.size
    pictures = _particle_frames(life, round(life.size * height))
    for index in range(life.count):
        lives, age = divmod(seconds / life.seconds + index * 0.618, 1)
        travelled = (age - 0.5) * height * (0.6 + index % 5 * 0.2)
        sway = life.sway * height
        x = (index * 0.7549 + lives * 0.31) % 1 * width + life.drift[0] * travelled + sway * math.sin(7 * age + index)
        y = (index * 0.5698 + lives * 0.47) % 1 * height + life.drift[1] * travelled + sway * math.cos(5 * age + index)
        surface.blit(pictures[int(math.sin(math.pi * age) * (_FADES - 0.01))], (x, y))


@lru_cache(12)  # the map shows many worlds at once
def _particle_frames(life: AmbientParticles, pixels: int) -> list[Surface]:
    """Return the pictures of one particle, from faintest to brightest."""
    side = 4 * max(2, pixels)
    large = Surface((side, side), pygame.SRCALPHA)
    large.fill((*life.colour, 0))
    for radius in range(side // 2, 0, -1):
        alpha = round(255 * life.glow * (1 - 2 * radius / side) ** 2)
        pygame.draw.circle(large, (*life.colour, alpha), (side / 2, side / 2), radius)
    stamp(large, life.motif, life.colour, Vector2(side / 2, side), side)
    pictures = [pygame.transform.smoothscale_by(large, 0.25) for _ in range(_FADES)]
    for step, picture in enumerate(pictures):
        picture.fill((255, 255, 255, round(255 * life.opacity * step / (_FADES - 1))), None, pygame.BLEND_RGBA_MULT)
    return pictures


def stamp(picture: Surface, motif: str, colour: Colour, foot: Vector2, size: float) -> None:
    for part in motifs()[motif]:
        corners = [foot + Vector2(x, -y) * size for x, y, *_ in part]
        if len(part) > 1:
            pygame.draw.polygon(picture, colour, corners)
        else:
            radius, *rim = part[0][2:]
            pygame.draw.circle(picture, colour, corners[0], radius * size, math.ceil(sum(rim) * size))
