"""Each generator in a few lines, and the line that each of its acts carries out."""

from typing import NamedTuple

from game.core.generate.grid import Act
from game.core.i18n import phrase


class Script(NamedTuple):
    lines: tuple[tuple[Act | None, str], ...]
    queue: str = ""  # what it chooses from


_BEGIN = Act.BEGIN, phrase("join one cell")
_WAY_ON = Act.OPEN, phrase("open a wall to a fresh cell")
_DROP = Act.DROP, phrase("if there is none, drop this cell")
_REFUSE = Act.REFUSE, phrase("if it closes a loop, refuse it")
SCRIPTS = {
    "prim": Script(
        (
            _BEGIN,
            (None, phrase("take the heap's lightest wall")),
            _REFUSE,
            (Act.OPEN, phrase("open it, and push the new walls")),
        ),
        phrase("Heap: {count:,}"),
    ),
    "kruskal": Script(
        (
            (Act.BEGIN, phrase("give each cell its own set")),
            (None, phrase("take the lightest wall left")),
            _REFUSE,
            (Act.OPEN, phrase("open it, and merge two sets")),
        ),
        phrase("Walls left: {count:,}"),
    ),
    "backtracker": Script(
        (
            _BEGIN,
            (None, phrase("stand on the stack's top")),
            _WAY_ON,
            _DROP,
        ),
        phrase("Stack: {count:,}"),
    ),
    "hunt-and-kill": Script((_BEGIN, _WAY_ON, (Act.HUNT, phrase("if there is none, hunt row by row")))),
    "wilson": Script(
        (
            _BEGIN,
            (Act.HUNT, phrase("set out from a fresh cell")),
            (Act.WALK, phrase("wander, and erase any loop")),
            (Act.OPEN, phrase("at the maze, carve the walk")),
        ),
        phrase("Walk: {count:,}"),
    ),
    "growing-tree": Script(
        (
            _BEGIN,
            (None, phrase("pick the newest cell, or any")),
            _WAY_ON,
            _DROP,
        ),
        phrase("List: {count:,}"),
    ),
}
SENTENCES = {
    Act.BEGIN: phrase("The maze begins at {at}."),
    Act.OPEN: phrase("Opened the wall at {at}: it joins two parts."),
    Act.REFUSE: phrase("Refused the wall at {at}, weight {weight:,}: it would close a loop."),
    Act.DROP: phrase("Dropped {at}: no fresh cell is beside it."),
    Act.HUNT: phrase("A new walk sets out from {at}."),
    Act.WALK: phrase("The walk wanders on to {at}."),
    Act.LOOP: phrase("The maze is whole. The wall at {at} is opened to make a loop."),
}
