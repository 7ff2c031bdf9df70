"""Colours, textures and scenery, read from `assets/themes`."""

import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any, TypeAlias

Colour: TypeAlias = tuple[int, int, int]

BLACK, WHITE = (0, 0, 0), (255, 255, 255)
# World 0 is the menu, and any level without one.
WORLD_THEMES = ("neon", "city", "marsh", "ice", "ember", "crown", "thorn", "storm", "sugar", "sunken", "starfall")
_FOLDER = files("game.assets") / "themes"


@dataclass(frozen=True)
class WallStyle:
    """How walls look. Lengths are in tiles, textures are in `patterns.py`, and a light of 1 is the wall's colour."""

    width: float = 0.15  # from the middle of a wall to its edge
    profile: tuple[float, ...] = (1,)  # the light along that way
    edge: str = "none"
    roughness: float = 0  # how much the edge's texture adds to the width
    grain: str = "none"
    graininess: float = 0  # how much the grain adds to the light
    floor: str = "none"
    floor_light: float = 0.035


PLAIN_WALLS = WallStyle()


@dataclass(frozen=True)
class Layer:
    """A motif, repeated across the backdrop. Places and sizes are shares of the window; a pair is a range."""

    motif: str
    colour: Colour
    count: int
    size: tuple[float, float]
    foot: tuple[float, float] = (1, 1)
    left: float = 0
    right: float = 1
    jitter: float = 1  # 0 spaces them evenly


@dataclass(frozen=True)
class AmbientParticles:
    """The particles that drift through a world, such as snow. Lengths are shares of the window's height."""

    motif: str
    colour: Colour
    count: int
    size: float
    seconds: float  # that each lasts
    drift: tuple[float, float]  # how far it goes in that time
    sway: float = 0
    glow: float = 0
    opacity: float = 0.5


@dataclass(frozen=True, eq=False)
class Theme:
    """The colours, wall style and scenery of one world."""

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
    minotaur: Colour
    guard: Colour
    wraith: Colour
    power: Colour  # a pellet, and its timer
    rival: Colour  # the second player
    ice: Colour
    charger: Colour
    mud: Colour
    one_way: Colour
    gates: tuple[Colour, ...]
    keys: tuple[Colour, ...]
    portals: tuple[Colour, ...]
    medals: tuple[Colour, ...]
    horizon: Colour = BLACK  # of the sky behind the scenery
    walls: WallStyle = PLAIN_WALLS
    scenery: tuple[Layer, ...] = ()
    life: AmbientParticles | None = None


@cache
def theme_names() -> list[str]:
    return sorted(file.name.removesuffix(".toml") for file in _FOLDER.iterdir() if file.name.endswith(".toml"))


def theme_title(name: str) -> str:
    return name.replace("-", " ").capitalize()


@cache
def load_theme(name: str) -> Theme:
    table = _table(WORLD_THEMES[0]) | _table(name)
    return Theme(**{field: _parse(value, field) for field, value in table.items()})


def theme_for(choice: str, world: int) -> Theme:
    return load_theme(choice if choice in theme_names() else WORLD_THEMES[world])


def mix(a: Colour, b: Colour, share: float) -> Colour:
    """Return colour `a`, moved a share of the way to `b`."""
    red, green, blue = (round(x + (y - x) * share) for x, y in zip(a, b, strict=True))
    return red, green, blue


def _table(name: str) -> dict[str, Any]:
    return tomllib.loads((_FOLDER / f"{name}.toml").read_text("utf-8"))


def _parse(value: Any, field: str) -> Any:
    if isinstance(value, dict):
        record = {"walls": WallStyle, "scenery": Layer, "life": AmbientParticles}[field]
        return record(**{name: _parse(item, name) for name, item in value.items()})
    if isinstance(value, list):
        return tuple(_parse(item, field) for item in value)
    return tuple(bytes.fromhex(value[1:])) if isinstance(value, str) and value.startswith("#") else value
