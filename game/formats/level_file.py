"""Level files: TOML that holds either a recipe or a drawn grid."""

import json
import re
import tomllib
from dataclasses import dataclass, replace
from typing import Any, TypeAlias, TypeVar

from game.core.generate.masks import MAX_MASK_SIDE, OUTSIDE, Mask, check_mask
from game.core.generate.recipe import MAX_COUNTS, MAX_SIDE, Recipe
from game.core.level import Level, build
from game.core.model.errors import MazeError
from game.core.model.glyphs import maze_from_rows, rows_from_maze
from game.core.model.maze import USUAL_PACE, Maze, Patrol
from game.core.model.tiles import Point
from game.formats.versions import FIRST, LAST_WORLD, NEWEST, new_in_maze, new_in_recipe, new_in_world

T = TypeVar("T")
Table: TypeAlias = dict[str, Any]

MAX_GRID_TILES = (2 * MAX_SIDE + 1) ** 2

_COMMON_KEYS = ("format", "name", "world", "lesson", "fog", "hunter_pace")
_DRAWN_KEYS = (*_COMMON_KEYS, "dashes", "grid", "sentries")
_RECIPE_KEYS = (*_COMMON_KEYS, "algorithm", "size", "seed", "grain", "loops", "ends", "shape", "mask", *MAX_COUNTS)
_TYPE_NAMES = {str: "text in quotes", int: "a whole number", bool: "true or false", list: "a list"}


@dataclass(frozen=True)
class LevelFile:
    """What a file says. A recipe is not built until its level is asked for."""

    name: str
    world: int
    lesson: str
    fog: bool
    source: Recipe | Maze

    def level(self) -> Level:
        level = build(self.source) if isinstance(self.source, Recipe) else Level(self.name, self.source)
        return replace(level, name=self.name, world=self.world, lesson=self.lesson, fog=self.fog)


def read_level(text: str) -> LevelFile:
    try:
        table = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise MazeError(f"not valid TOML: {error}") from None
    # The format comes first: a newer file's keys are not mistakes.
    version = _value(table, "format", int)
    if version > NEWEST:
        raise MazeError(f"format {version} is newer than this game, which reads up to format {NEWEST}")
    if version < FIRST:
        raise MazeError(f"format must be {FIRST} or {NEWEST}, not {version}")
    if "grid" in table:
        _check_keys(table, _DRAWN_KEYS, "a drawn level")
    elif "algorithm" in table:
        _check_keys(table, _RECIPE_KEYS, "a recipe")
    else:
        raise MazeError("a level needs either a grid or an algorithm")
    name, world = _value(table, "name", str), _value(table, "world", int, 0)
    if not 0 <= world <= LAST_WORLD:
        raise MazeError(f"world must be from 1 to {LAST_WORLD}, not {world}")
    lesson, fog = _value(table, "lesson", str, ""), _value(table, "fog", bool, False)
    source = _drawn(table) if "grid" in table else _recipe(table, fog)
    new = _new_in(source, world) or ("the key 'hunter_pace'" if "hunter_pace" in table else "")
    if new and version == FIRST:
        raise MazeError(f"{new} needs format = {NEWEST}, and the file says format = {FIRST}")
    return LevelFile(name, world, lesson, fog, source)


def write_level(level: Level) -> str:
    """The drawn form, whole."""
    maze = level.maze
    ends = (maze.start, *maze.exits)
    for end in ends:
        if end in maze.things or end in maze.patrolled or (end == maze.start and end in maze.exits):
            raise MazeError(f"the level cannot be drawn: the end at {end} shares its tile")
    optional = {"world": level.world, "lesson": level.lesson, "fog": level.fog, "dashes": maze.dashes}
    optional["hunter_pace"] = maze.hunter_pace if maze.den else 0
    version = NEWEST if _new_in(maze, level.world) else FIRST
    keys = {"format": version, "name": level.name} | {key: value for key, value in optional.items() if value}
    lines = [f"{key} = {_toml(value)}" for key, value in keys.items()]
    lines += ["grid = '''", *rows_from_maze(maze), "'''"]
    lines += [f"\n[[sentries]]\nroute = {_toml(patrol)}" for patrol in maze.sentries]
    return "\n".join(lines) + "\n"


def _new_in(source: Recipe | Maze, world: int) -> str:
    return (new_in_recipe(source) if isinstance(source, Recipe) else new_in_maze(source)) or new_in_world(world)


def _toml(value: object) -> str:
    """JSON's values are TOML's too, but for DEL and the half characters that a file's name can hold."""
    return json.dumps(value, ensure_ascii=False).replace("\x7f", r"\u007f").encode(errors="replace").decode()


def _check_keys(table: Table, known: tuple[str, ...], owner: str) -> None:
    for key in table:
        if key not in known:
            raise MazeError(f"unknown key {key!r} in {owner}, which takes {', '.join(known)}")


def _value(table: Table, key: str, kind: type[T], default: T | None = None) -> T:
    if key not in table and default is None:
        raise MazeError(f"the key {key!r} is missing")
    value = table.get(key, default)
    if type(value) is not kind:  # `isinstance` would take true for a number
        raise MazeError(f"{key} must be {_TYPE_NAMES[kind]}, not {value!r:.40}")
    return value


def _pair(value: object, shape: str) -> Point:
    match value:
        case [a, b] if type(a) is type(b) is int:
            return a, b
    raise MazeError(f"{shape}, not {value!r:.40}")


def _recipe(table: Table, fog: bool) -> Recipe:
    shape = _shape(table)
    if "size" not in table and not isinstance(shape, tuple):
        raise MazeError("the key 'size' is missing")
    size = table["size"] if "size" in table else [len(shape[0]), len(shape)]
    if isinstance(size, str) and (sides := re.fullmatch(r"(\d{1,9}) *[xX×] *(\d{1,9})", size.strip())):
        size = [int(side) for side in sides.groups()]
    width, height = _pair(size, 'size must be "WxH" or [W, H], in cells')
    return Recipe(
        algorithm=_value(table, "algorithm", str).lower(),
        width=width,
        height=height,
        seed=_value(table, "seed", int),
        grain=_value(table, "grain", str, "none").lower(),
        loops=table.get("loops", 0.0),
        ends=_ends(table.get("ends", "corners")),
        fog=fog,
        shape=shape,
        hunter=_value(table, "hunter", bool, False),
        hunter_pace=_value(table, "hunter_pace", int, USUAL_PACE),
        **{thing: _value(table, thing, int, 0) for thing in MAX_COUNTS if thing != "hunter"},
    )


def _shape(table: Table) -> str | Mask:
    if "mask" not in table:
        return _value(table, "shape", str, "").lower()
    if "shape" in table:
        raise MazeError("a recipe takes either a shape or a mask, not both")
    rows = "\n".join(row.rstrip() for row in _value(table, "mask", str).split("\n")).strip("\n").split("\n")
    width = min(max(map(len, rows)), MAX_MASK_SIDE)
    mask = tuple(row.replace(" ", OUTSIDE).ljust(width, OUTSIDE) for row in rows)
    check_mask(mask)  # before its size is taken for the maze's
    return mask


def _ends(value: object) -> str | tuple[Point, Point]:
    shape = "ends must be a name, or a start and an exit as [[x, y], [x, y]]"
    match value:
        case str():
            return value.lower()
        case [start, goal]:
            return _pair(start, shape), _pair(goal, shape)
    raise MazeError(f"{shape}, not {value!r:.40}")


def _drawn(table: Table) -> Maze:
    sentries = _value(table, "sentries", list, [])
    patrols = tuple(_patrol(sentry, f"sentry {number}") for number, sentry in enumerate(sentries, 1))
    dashes, pace = _value(table, "dashes", int, 0), _value(table, "hunter_pace", int, USUAL_PACE)
    return maze_from_rows(_rows(_value(table, "grid", str)), dashes, patrols, pace)


def _patrol(sentry: object, name: str) -> Patrol:
    if isinstance(sentry, dict):
        _check_keys(sentry, ("route",), name)
    match sentry:
        case {"route": list(route)}:
            return tuple(_pair(point, f"each place on the route of {name} must be [x, y]") for point in route)
    raise MazeError(f"{name} needs a route, as [[x, y], [x, y], ...]")


def _rows(grid: str) -> list[str]:
    rows = grid.strip("\n").split("\n")
    if len(set(map(len, rows))) > 1:
        # Spaces are floor, but in rows of uneven length those at the end are strays that nobody sees.
        rows = "\n".join(row.rstrip(" \t") for row in rows).strip("\n").split("\n")
    if any(rows) and "" in rows:
        raise MazeError(f"the grid's row at y = {rows.index('')} is empty: delete it, or draw its floor as dots")
    width = max(map(len, rows))
    if width * len(rows) > MAX_GRID_TILES:
        raise MazeError(f"the grid has {width}x{len(rows)} tiles; the limit is {MAX_GRID_TILES:,}")
    return rows
