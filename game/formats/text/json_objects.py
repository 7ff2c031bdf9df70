"""Reads JSON in which each cell is an object with four sides, or each tile an object such as `{"wall": true}`."""

import json
import re
from typing import Any

import numpy as np

from game.core.i18n import tr
from game.core.model.errors import MazeError
from game.formats.grid import Grid
from game.formats.text.cells import PLACES, Cells, arrange, find_names
from game.formats.text.ends import EXIT_WORDS, START_WORDS, with_marked_ends, with_stated_ends
from game.formats.text.symbols import SymbolTable, tally

_KEY = r'wall|block|obstacle|solid|"type"|north|top|"n"|"up"'
_LIST_OF_OBJECTS = re.compile(rf'(?i)(?:\[\s*+){{1,2}}\{{\s*+(?=")(?=[^}}]{{,300}}?(?:{_KEY}))')
_FLAGS = {True: 1, False: 0, "true": 1, "false": 0, "1": 1, "0": 0}


def read_json_objects(text: str) -> Grid | None:
    """Return the maze in the first list of such objects, nested by rows or with coordinates; None if there is none."""
    for opening, _ in zip(_LIST_OF_OBJECTS.finditer(text), range(4), strict=False):
        try:
            rows, end = json.JSONDecoder().raw_decode(text, opening.start())
            rows = rows if isinstance(rows[0], list) else [rows]
            objects = [(y, x, _flattened(item)) for y, row in enumerate(rows) for x, item in enumerate(row)]
        except json.JSONDecodeError as error:
            raise MazeError(tr("the JSON is damaged at line {number}", number=error.lineno)) from None
        except (ValueError, TypeError, AttributeError, RecursionError):
            continue
        names = list({name: None for _, _, item in objects for name in item})
        sides = find_names(names) or find_names(names, "0123")
        if flags := sides or find_names(names, ["wall|blocked|obstacle|solid"]):
            places = find_names(names, PLACES)
            values = arrange([_values(item, y, x, places, flags) for y, x, item in objects])
            walls = Cells(values[..., 1:] > 0, [], bool(find_names(names))).walls() if sides else values[..., 1] > 0
            marks, step = np.full(walls.shape, ord(" "), np.uint32), 2 if sides else 1
            marks[step - 1 :: step, step - 1 :: step] = values[..., 0]
            grid = with_marked_ends(walls, marks, tally(marks), SymbolTable())
            return with_stated_ends(grid, text[: opening.start()] + text[end:], step)
    return None


def _flattened(item: dict[str, Any]) -> dict[str, Any]:
    """Return an object's values under lower-case names, with those of an inner object or list as `outer.inner`."""
    flat: dict[str, Any] = {}
    for name, value in item.items():
        inner = dict(enumerate(value)) if isinstance(value, list) else value
        parts = {f"{name}.{key}": part for key, part in inner.items()} if isinstance(inner, dict) else {name: value}
        flat |= {key.lower(): part for key, part in parts.items() if isinstance(part, int | float | str)}
    if isinstance(kind := flat.get("type"), str):  # {"type": "wall"} is {"wall": true}
        flat |= {"wall": False, kind.lower(): True} if "wall" not in flat else {kind.lower(): True}
    return flat


def _values(item: dict[str, Any], y: int, x: int, places: list[str], flags: list[str]) -> list[int]:
    """Return an object's row, column, mark as a code point, and flags. A flag that is left out is false."""
    place = [re.fullmatch(r"(-?[0-9]{1,9})(\.0)?", str(item.get(name))) for name in places]
    values = [*([int(found[1]) if found else None for found in place] or [y, x]), ord(" ")]
    values += [_FLAGS.get(item.get(name, False)) for name in flags]
    for mark, words in (("S", START_WORDS), ("E", EXIT_WORDS)):
        if any(_FLAGS.get(value) and re.fullmatch(f"(?:is_?)?(?:{words})", name) for name, value in item.items()):
            values[2] = ord(mark)
    if len(whole := [value for value in values if value is not None]) < len(values):
        raise MazeError(tr("object {x} of list {y} lacks a coordinate or a true or false", x=x + 1, y=y + 1))
    return whole
