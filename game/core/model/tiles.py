"""The vocabulary of the grid: places, directions and the kinds of tile."""

from enum import Enum
from typing import TypeAlias

Point: TypeAlias = tuple[int, int]

DIRECTIONS: dict[str, Point] = {"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0)}
OPPOSITE = {"U": "D", "D": "U", "L": "R", "R": "L"}
ARROWS = {"^": "U", "v": "D", "<": "L", ">": "R"}


class Kind(Enum):
    """A kind of tile. Its value is the glyphs that draw it."""

    WALL = "#"
    FLOOR = ". "
    START = "S"
    EXIT = "E"
    GEM = "*"
    KEY = "abc"
    DOOR = "ABC"
    MUD = "~"
    ONE_WAY = "^v<>"
    PORTAL = "123456789"


KIND_OF = {glyph: kind for kind in Kind for glyph in kind.value}


def ahead(point: Point, direction: str, tiles: int = 1) -> Point:
    dx, dy = DIRECTIONS[direction]
    return point[0] + dx * tiles, point[1] + dy * tiles


def manhattan(a: Point, b: Point) -> int:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def key_bit(glyph: str) -> int:
    """The bit that a key sets, and that its door asks for."""
    return 1 << Kind.KEY.value.index(glyph.lower())
