"""Colours, read from `assets/themes`."""

import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any, TypeAlias

Colour: TypeAlias = tuple[int, int, int]

BLACK, WHITE = (0, 0, 0), (255, 255, 255)
WORLD_THEMES = ("neon", "neon", "marsh", "ice", "ember", "crown")  # world 0 is the menu, and any level without one
_FOLDER = files("game.assets") / "themes"


@dataclass(frozen=True, eq=False)
class Theme:
    glow: float
    background: Colour
    panel: Colour
    focus: Colour
    line: Colour
    text: Colour
    dim: Colour
    accent: Colour
    good: Colour
    bad: Colour
    wall_left: Colour
    wall_right: Colour
    runner: Colour
    trail: Colour  # also the runner's glow and marks; unlike any wall
    ghost: Colour
    hint: Colour
    gem: Colour
    exit: Colour
    sentry: Colour
    hunter: Colour
    rival: Colour  # the second player
    ice: Colour
    charger: Colour
    mud: Colour
    one_way: Colour
    gates: tuple[Colour, ...]
    keys: tuple[Colour, ...]
    portals: tuple[Colour, ...]
    medals: tuple[Colour, ...]


@cache
def theme_names() -> list[str]:
    return sorted(file.name.removesuffix(".toml") for file in _FOLDER.iterdir() if file.name.endswith(".toml"))


@cache
def load_theme(name: str) -> Theme:
    table = _table(WORLD_THEMES[0]) | _table(name)
    return Theme(**{field: _parse(value) for field, value in table.items()})


def theme_for(choice: str, world: int) -> Theme:
    return load_theme(choice if choice in theme_names() else WORLD_THEMES[world])


def mix(a: Colour, b: Colour, share: float) -> Colour:
    """`a`, moved a share of the way to `b`."""
    red, green, blue = (round(x + (y - x) * share) for x, y in zip(a, b, strict=True))
    return red, green, blue


def _table(name: str) -> dict[str, Any]:
    return tomllib.loads((_FOLDER / f"{name}.toml").read_text("utf-8"))


def _parse(value: Any) -> Any:
    if isinstance(value, list):
        return tuple(map(_parse, value))
    return tuple(bytes.fromhex(value[1:])) if isinstance(value, str) else value
