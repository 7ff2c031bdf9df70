"""The wordmark and the window's icon."""

import tomllib
from functools import lru_cache
from importlib.resources import files

import pygame
from pygame import Surface

from game.ui.look.pen import Pen, square
from game.ui.look.sprites import runner
from game.ui.look.theme import WORLD_THEMES, Theme, load_theme, mix

_BORDER = 4  # room for the glow, in the logo's own units


@lru_cache(2)
def wordmark(pixels: int, theme: Theme) -> Surface:
    """Return the game's name as a picture. The letters are `pixels` wide; the glow reaches a little further."""
    logo = tomllib.loads((files("game.assets") / "logo.toml").read_text("utf-8"))
    width, height = logo["size"]
    unit = pixels / width
    pen = Pen(unit, theme.wall_left, (width + 2 * _BORDER, height + 2 * _BORDER))
    for stroke in logo["strokes"]:
        colour = mix(theme.wall_left, theme.wall_right, stroke[0][0] / width)
        pen.stroke(colour, [(x - width / 2, y - height / 2) for x, y in stroke], 0.85)
    letters = pen.picture(crop=False)
    small = pygame.transform.smoothscale_by(letters, min(1, 3 / unit))
    halo = pygame.transform.smoothscale(pygame.transform.gaussian_blur(small, 4), letters.get_size())
    halo.fill((255, 255, 255, round(255 * min(1, 3 * theme.glow))), special_flags=pygame.BLEND_RGBA_MULT)
    halo.blit(letters)
    hero = runner(round(2.3 * unit), theme)
    halo.blit(hero, hero.get_rect(center=halo.get_rect().move(0.3 * unit, 0).center))
    return halo


def icon(pixels: int = 64) -> Surface:
    theme = load_theme(WORLD_THEMES[0])
    pen = Pen(pixels, theme.background, (1, 1))
    pen.rounded(theme.background, square(0.3), 0.2)
    pen.stroke(theme.wall_left, [(0.1, -0.35), (-0.35, -0.35), (-0.35, 0.35)], 0.09)
    pen.stroke(theme.wall_right, [(-0.1, 0.35), (0.35, 0.35), (0.35, -0.35)], 0.09)
    picture = pen.picture()
    hero = runner(pixels * 13 // 32, theme)
    picture.blit(hero, hero.get_rect(center=picture.get_rect().center))
    return picture
