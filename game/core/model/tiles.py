"""Points, directions and the kinds of tile."""

from enum import Enum
from typing import TypeAlias

from game.core.i18n import phrase

Point: TypeAlias = tuple[int, int]

DIRECTIONS: dict[str, Point] = {"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0)}
OPPOSITE = {"U": "D", "D": "U", "L": "R", "R": "L"}
ARROWS = {"^": "U", "v": "D", "<": "L", ">": "R"}


class Kind(Enum):
    """The table of tiles. A kind's value is its glyphs; the help screen and the editor show its title and text."""

    value: str
    title: str
    about: str

    def __new__(cls, glyphs: str, title: str = "", about: str = "") -> "Kind":
        kind = object.__new__(cls)
        kind._value_, kind.title, kind.about = glyphs, title, about
        return kind

    WALL = "#", phrase("Wall")
    FLOOR = ". ", phrase("Floor")
    START = "S", phrase("Start")
    EXIT = "E", phrase("Exit"), phrase("Reach it to win. Barred until you hold every gem.")
    GEM = "*", phrase("Gem"), phrase("Collect them all. The order is up to you.")
    KEY = "abc", phrase("Key"), phrase("Opens every door that shows its shape.")
    DOOR = "ABC", phrase("Door"), phrase("A wall until you hold its key.")
    MUD = "~", phrase("Mud"), phrase("Takes three times as long to enter.")
    ONE_WAY = "^v<>", phrase("One-way"), phrase("Cannot be crossed against its arrow.")
    PORTAL = "123456789", phrase("Portal"), phrase("Puts you on the portal with the same number.")
    CHARGER = "+", phrase("Charger"), phrase("Gives back every dash, each time.")
    ICE = "_", phrase("Ice"), phrase("You slide on until something stops you.")
    SWITCH = "o", phrase("Switch"), phrase("Opens every shut gate, and shuts every open one.")
    GATE = "=:", phrase("Gate"), phrase("While shut, it stops you, your dash and any foe that walks.")
    PELLET = "P", phrase("Power pellet"), phrase("For five seconds foes flee, and you can knock them out.")
    # Floor on which a foe starts. Each has a row in `FOE_KINDS`.
    HUNTER = "H", phrase("Hunter"), phrase("Walks the shortest way to you. Doors stop it.")
    MINOTAUR = "M", phrase("Minotaur"), phrase("Fast and stupid. Trap it behind a wall.")
    GUARD = "G", phrase("Guard"), phrase("Goes to the gem nearest you. Draw it off, then go round.")
    WRAITH = "W", phrase("Wraith"), phrase("Slow, and walls do not stop it. Do not dawdle.")


KIND_OF = {glyph: kind for kind in Kind for glyph in kind.value}


def ahead(point: Point, direction: str, tiles: int = 1) -> Point:
    """Return the point that lies this many tiles away in a direction."""
    dx, dy = DIRECTIONS[direction]
    return point[0] + dx * tiles, point[1] + dy * tiles


def manhattan(a: Point, b: Point) -> int:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def key_bit(glyph: str) -> int:
    """Return the bit of `MovementState.keys` that a key sets, and that its door needs."""
    return 1 << Kind.KEY.value.index(glyph.lower())


def is_shut(gate: str, flipped: bool) -> bool:
    """Return whether the gate with this glyph is shut, given whether the gates have been flipped."""
    return (gate == "=") != flipped


def reading_order(point: Point) -> tuple[int, int]:
    """Return a sort key that orders points row by row, from the top left."""
    return point[1], point[0]
