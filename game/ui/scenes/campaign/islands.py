"""Draws each world as an island, and places islands and levels on the map. Lengths are in layout units."""

import math
from functools import lru_cache
from random import Random
from typing import NamedTuple

import pygame
from pygame import Surface, Vector2

from game.core.campaign.campaign_map import Stop
from game.ui.look.pen import from_centre
from game.ui.look.scenery import stamp
from game.ui.look.theme import Colour, Theme, mix

SIZE = (480, 330)  # of an island's picture, whose middle is that of its plateau
_PLATEAU_RADII = Vector2(205, 62)  # of the plateau
_SUPERSAMPLING = 2


class Island(NamedTuple):
    centre: tuple[int, int]
    skyline: str  # motifs of the scenery, from left to right
    lane: int = 0  # the row along which left and right move


ISLANDS = {
    1: Island((260, 150), "tower tower tower tower tower tower tower"),
    2: Island((730, 128), "reed willow reed willow reed willow reed"),
    3: Island((1200, 152), "peak peak pine peak peak"),
    4: Island((1670, 130), "cog works works cog works"),
    5: Island((2140, 150), "coins column column coins column column coins"),
    6: Island((440, 378), "pine pine pine pine pine pine pine pine pine", 1),
    7: Island((950, 368), "pylon bolt pylon pylon bolt pylon", 1),
    8: Island((1420, 380), "lollipop pennant lollipop lollipop pennant lollipop", 1),
    9: Island((1900, 370), "kelp turret kelp turret turret kelp", 1),
    10: Island((2620, 290), "twinkle peak planet twinkle peak twinkle"),
    0: Island((3090, 150), "hill hill hill"),  # for level files that name no world
}
MAP_HEIGHT = 480
HUNTERS_WORLD = 6


def level_position(stop: Stop, level_count: int) -> Vector2:
    """Return a level's position on the map. Each world's levels wind from left to right in their own way."""
    along = (stop.place - 0.5) / level_count * 2 - 1
    sway = math.sin(stop.place * 2.2 + stop.world * 5.1 + 2.2)
    return Vector2(along * 182, 4 + 27 * sway * (1 - 0.4 * along**2)) + ISLANDS[stop.world].centre


@lru_cache(12)
def island(world: int, scale: float, theme: Theme, sky: Colour, lit: bool) -> Surface:
    """Return the picture of a world's island, dimmed unless it is `lit`."""
    size, unit, rng = (Vector2(SIZE) * scale) // 1, scale * _SUPERSAMPLING, Random(world)
    large = Surface(size * _SUPERSAMPLING, pygame.SRCALPHA)
    large.fill((*sky, 0))
    middle, phases = Vector2(large.get_rect().center), [rng.uniform(0, math.tau) for _ in range(3)]

    def shade(colour: Colour, light: float) -> Colour:
        return mix(sky, colour, light * (1 if lit else 0.55))

    def shore(angle: float) -> Vector2:
        bays = sum(0.035 * math.sin(waves * angle + phase) for waves, phase in zip((3, 5, 9), phases, strict=True))
        return Vector2(math.cos(angle), math.sin(angle)).elementwise() * _PLATEAU_RADII * (1 + bays)

    def fill(colour: Colour, corners: list[Vector2]) -> None:
        pygame.draw.polygon(large, colour, [middle + corner * unit for corner in corners])

    rim = [shore(math.tau * step / 120) for step in range(120)]
    for step in [*range(0, 30, 5), *range(50, 25, -5)]:  # the rock beneath hangs in facets, deepest in the middle
        left, right = rim[step], rim[step + 10]
        tip = Vector2(rim[step + 5].x * 0.9, rim[step + 5].y * rng.uniform(1.55, 1.95) + 16)
        fill(shade(theme.wall_left, 0.13), [left, tip, right])
        fill(shade(theme.wall_left, 0.22), [rim[step + 5], tip, right])
    motifs = ISLANDS[world].skyline.split()
    for row, (light, height) in enumerate(((0.3, 92), (0.72, 66))):
        for index, motif in enumerate(motifs[:: 2 * row - 1]):
            across = (index + 0.3 + 0.4 * row) / len(motifs)
            foot = shore(math.pi + math.acos(0.8 - 1.6 * across)) + Vector2(0, 8)
            tall = height * rng.uniform(0.75, 1.05) * (1 - 1.3 * (across - 0.5) ** 2)
            colour = shade(mix(theme.wall_left, theme.wall_right, across), light)
            stamp(large, motif, colour, middle + foot * unit, tall * unit)
    fill(shade(theme.wall_left, 0.3), [point + Vector2(0, 10) for point in rim])
    fill(shade(theme.wall_left, 0.85), rim)
    for ring, light in ((0.98, 0.24), (0.84, 0.29), (0.6, 0.33)):
        fill(shade(mix(theme.wall_left, theme.wall_right, 0.2), light), [point * ring for point in rim])
    picture = Surface(size, pygame.SRCALPHA)
    picture.fill(theme.wall_left)
    glow = (1 - from_centre(picture.size)).clip(0, 1) ** 1.3
    pygame.surfarray.pixels_alpha(picture)[:] = glow * 255 * min(1, 4 * theme.glow) * lit
    picture.blit(pygame.transform.smoothscale(large, size))
    return picture
