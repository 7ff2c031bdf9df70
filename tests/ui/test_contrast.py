"""Every thing stands out from the floor and from the walls, in every theme."""

from itertools import combinations

import numpy as np
import pytest

from game.core.model.foes import FOE_KINDS
from game.ui.look import sprites
from game.ui.look.theme import load_theme, mix, theme_names
from tests.ui.test_look import contrast

SRGB_TO_XYZ = np.array([[0.4339, 0.3762, 0.1899], [0.2126, 0.7152, 0.0722], [0.0177, 0.1095, 0.8728]])  # white is 1
PLAINLY_DIFFERENT = 28  # in CIE76, where about 2 can just be seen


def lab(colour):
    channels = np.array(colour) / 255
    xyz = SRGB_TO_XYZ @ np.where(channels <= 0.04045, channels / 12.92, ((channels + 0.055) / 1.055) ** 2.4)
    x, y, z = np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116)
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


def difference(a, b):
    return np.linalg.norm(lab(a) - lab(b))


def foes(theme):
    return {kind.name: sprites.foe_colour(kind, theme) for kind in FOE_KINDS.values()}


def things(theme):
    colours = {name: getattr(theme, name) for name in ("gem", "exit", "sentry", "charger", "mud", "one_way", "power")}
    for name in ("keys", "portals", "gates"):
        colours |= {f"{name} {index}": colour for index, colour in enumerate(getattr(theme, name))}
    return colours | foes(theme)


@pytest.mark.parametrize("name", theme_names())
def test_every_thing_has_a_contrast_of_three_with_the_floor(name):
    theme = load_theme(name)
    assert [thing for thing, colour in things(theme).items() if contrast(colour, theme.background) < 3] == []


@pytest.mark.parametrize("name", theme_names())
def test_no_thing_has_the_colour_of_a_wall(name):
    theme = load_theme(name)
    shades = [mix(theme.wall_left, theme.wall_right, share) for share in (0, 0.25, 0.5, 0.75, 1)]
    walls = [mix(theme.background, shade, light) for shade in shades for light in (1, 0.7)]  # and their darker edges
    nearest = {thing: min(difference(colour, wall) for wall in walls) for thing, colour in things(theme).items()}
    assert {thing: round(gap) for thing, gap in nearest.items() if gap < PLAINLY_DIFFERENT} == {}


@pytest.mark.parametrize("name", theme_names())
def test_foes_keys_portals_and_gates_differ_among_themselves(name):
    theme = load_theme(name)
    for colours in (foes(theme).values(), theme.keys, theme.portals, theme.gates):
        assert [pair for pair in combinations(colours, 2) if difference(*pair) < PLAINLY_DIFFERENT] == []
