"""Each generator's pseudocode, with the `Act` that each line carries out."""

from typing import NamedTuple

from game.core.generate.grid import Act
from game.core.i18n import phrase


class Listing(NamedTuple):
    """One generator's pseudocode."""

    lines: tuple[tuple[Act | None, str], ...]
    queue: str = ""  # the title of the queue that the generator chooses from


_BEGIN = Act.BEGIN, phrase("join one cell")
_EXTEND = Act.OPEN, phrase("open a wall to a fresh cell")
_DROP = Act.DROP, phrase("if there is none, drop this cell")
_REFUSE = Act.REFUSE, phrase("if it closes a loop, refuse it")
LISTINGS = {
    "prim": Listing(
        (
            _BEGIN,
            (None, phrase("take the heap's lightest wall")),
            _REFUSE,
            (Act.OPEN, phrase("open it, and push the new walls")),
        ),
        phrase("Heap: {count:,}"),
    ),
    "kruskal": Listing(
        (
            (Act.BEGIN, phrase("give each cell its own set")),
            (None, phrase("take the lightest wall left")),
            _REFUSE,
            (Act.OPEN, phrase("open it, and merge two sets")),
        ),
        phrase("Walls left: {count:,}"),
    ),
    "backtracker": Listing(
        (_BEGIN, (None, phrase("stand on the stack's top")), _EXTEND, _DROP), phrase("Stack: {count:,}")
    ),
    "hunt-and-kill": Listing((_BEGIN, _EXTEND, (Act.HUNT, phrase("if there is none, hunt row by row")))),
    "wilson": Listing(
        (
            _BEGIN,
            (Act.HUNT, phrase("set out from a fresh cell")),
            (Act.WALK, phrase("wander, and erase any loop")),
            (Act.OPEN, phrase("at the maze, carve the walk")),
        ),
        phrase("Walk: {count:,}"),
    ),
    "growing-tree": Listing(
        (_BEGIN, (None, phrase("pick the newest cell, or any")), _EXTEND, _DROP), phrase("List: {count:,}")
    ),
}
EXPLANATIONS = {
    Act.BEGIN: phrase("The maze begins at {at}."),
    Act.OPEN: phrase("Opened the wall at {at}: it joins two parts."),
    Act.REFUSE: phrase("Refused the wall at {at}, weight {weight:,}: it would close a loop."),
    Act.DROP: phrase("Dropped {at}: no fresh cell is beside it."),
    Act.HUNT: phrase("A new walk sets out from {at}."),
    Act.WALK: phrase("The walk wanders on to {at}."),
    Act.LOOP: phrase("The maze is whole. The wall at {at} is opened to make a loop."),
}
