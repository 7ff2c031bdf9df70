"""The `.map` files of the Moving AI Lab's pathfinding benchmarks."""

import re

import numpy as np

from game.core.model.errors import MazeError
from game.formats.grid import Grid, any_of, characters, check_size

FLOOR = ".GS"  # ground twice over, and swamp: none of them marks an end
WALLS = "@OTW"  # out of bounds twice over, trees and water

_HEADER_LINES = 30
_SIDE = re.compile(r"(height|width)\s+([0-9]{1,12})")


def is_moving_ai(lines: list[str]) -> bool:
    header = _header(lines)
    return "map" in header and any(map(_SIDE.fullmatch, header))


def read_moving_ai(lines: list[str]) -> Grid:
    header = _header(lines)
    size = {side[1]: int(side[2]) for line in header if (side := _SIDE.fullmatch(line))}
    if len(size) < 2 or not all(size.values()):
        raise MazeError("the map's header needs a height and a width above 0")
    check_size(size["width"], size["height"])
    rows = [row for line in lines[header.index("map") + 1 :] if (row := line.strip())]
    if len(rows) != size["height"]:
        raise MazeError(f"the map has {len(rows)} rows, and its header says {size['height']}")
    for y, row in enumerate(rows):
        if len(row) != size["width"]:
            raise MazeError(f"row {y} of the map has {len(row)} tiles, and the header says {size['width']}")
    codes = characters(rows)
    known = any_of(codes, FLOOR + WALLS + (FLOOR + WALLS).lower())
    if not known.all():
        y, x = divmod(int(np.argmin(known)), size["width"])
        raise MazeError(f"the map has the unknown terrain {rows[y][x]!r} at {(x, y)}")
    return Grid(any_of(codes, WALLS + WALLS.lower()))


def _header(lines: list[str]) -> list[str]:
    return [line.strip().lower() for line in lines[:_HEADER_LINES]]
