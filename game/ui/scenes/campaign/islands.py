"""Draws each world as an island, and places islands and levels on the map. Lengths are in layout units."""

import math
from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

import pygame
from pygame import Surface, Vector2

from game.core.campaign.campaign_map import World
from game.ui.look.pen import from_centre
from game.ui.look.scenery import stamp
from game.ui.look.theme import Colour, Theme, mix

SIZE = (480, 330)  # of an island's picture, whose middle is that of its plateau
_PLATEAU_RADII = Vector2(205, 62)  # of the plateau
_SUPERSAMPLING = 2
MAP_HEIGHT = 480
_SPACING = 470


class Island(NamedTuple):
    """A world's part of the main road, or its side road, which lies below it on a smaller island."""

    world: World
    level_ids: tuple[str, ...]
    centre: tuple[float, float]
    is_side: bool = False

    @property
    def size(self) -> float:
        return min(0.8, 0.36 + 0.09 * len(self.level_ids)) if self.is_side else 1

    def positions(self) -> dict[str, Vector2]:
        """Return where its levels lie on the map. On each island they wind from left to right in their own way."""
        found = {}
        for index, level_id in enumerate(self.level_ids):
            along = (index + 0.5) / len(self.level_ids) * 2 - 1
            sway = math.sin(index * 2.2 + self.world.look * 5.1 + 4.4)
            found[level_id] = Vector2(along * 182, 4 + 27 * sway * (1 - 0.4 * along**2)) * self.size + self.centre
        return found


def lay_out(worlds: Sequence[World]) -> list[Island]:
    """Return the islands of these worlds, from left to right."""
    islands = []
    for index, world in enumerate(worlds):
        x, y = 260 + _SPACING * index, 172 - 22 * (index % 2)
        islands += [Island(world, world.road, (x, y)), Island(world, world.side, (x - 50, y + 212), is_side=True)]
    return [island for island in islands if island.level_ids]


@lru_cache(12)
def island_picture(island: Island, scale: float, theme: Theme, sky: Colour, lit: bool) -> Surface:
    """Return the picture of an island, dimmed unless it is `lit`."""
    scale *= island.size
    size, unit, rng = (
        (Vector2(SIZE) * scale) // 1,
        scale * _SUPERSAMPLING,
        Random(island.world.look + 20 * island.is_side),
    )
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
    motifs = island.world.skyline.split()[: 3 if island.is_side else None]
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
