"""Replays: one JSON object with the whole level and the commands. No time is stored; it follows from them.

The object's closing brace is the last byte, so a file cut anywhere does not parse.
"""

import base64
import json
import zlib
from typing import Any, TypeVar

import numpy as np

from game.core.generate.recipe import Recipe
from game.core.i18n import tr
from game.core.level import LAST_WORLD, Level, build
from game.core.model.errors import MazeError
from game.core.model.foes import FOE_KINDS
from game.core.model.maze import Maze, Walls
from game.core.model.rules import COMMANDS
from game.core.model.tiles import KIND_OF, Kind, Point
from game.core.run.run import Run
from game.formats import share_code
from game.formats.grid import check_size, one_line

T = TypeVar("T")

REPLAY_FORMAT = 3  # the one that is written; every earlier one is read too
SUFFIX = ".replay"
MAX_COMMANDS = 1_000_000  # 17 hours of play
MAX_CHARACTERS = 16 * 2**20

_FLAGS = ("autopilot", "rewound", "slow", "turn_based")  # the attributes of a run that say how it was played
_FEW_SENTRIES = 10
_FORMAT_KEY = "mazedash_replay"
_THINGS = {glyph for glyph, kind in KIND_OF.items() if kind not in (Kind.WALL, Kind.FLOOR, Kind.START, Kind.EXIT)}


def is_replay(text: str) -> bool:
    return text.lstrip().startswith("{") and _FORMAT_KEY in text


def write_replay(level: Level, run: Run) -> str:
    maze = level.maze
    fields = {
        _FORMAT_KEY: REPLAY_FORMAT,
        "name": level.name,
        "code": share_code.code_of(level),
        "world": level.world,
        "lesson": level.lesson,
        "fog": level.fog,
        **({"puzzle": True} if level.puzzle else {}),
        "size": [maze.width, maze.height],
        "walls": base64.b64encode(zlib.compress(np.packbits(maze.walls).tobytes(), 1)).decode(),
        "start": maze.start,
        "exits": maze.exits,
        "things": _places_by_glyph(maze),
        "dashes": maze.dashes,
        "sentries": maze.sentries,
        **{foe.kind.pace_key: foe.pace for foe in maze.foes},
        **flags_of(run),
        "hints": run.hints,
        "free_hints": run.free_hints,
        "commands": check_length(run.commands, maze),
    }
    lines = (f'"{key}": {json.dumps(value, separators=(",", ":"))}' for key, value in fields.items())
    return _check_text_length("{\n" + ",\n".join(lines) + "\n}")


def read_replay(text: str) -> tuple[Level, Run]:
    fields = _parse(_check_text_length(text))
    level = _read_level(fields)
    commands = check_length(_field(fields, "commands", str), level.maze)
    if strays := commands.strip(COMMANDS):
        raise MazeError(tr("the replay has the unknown command {symbol!r}", symbol=strays[0]))
    flags = {flag: _field(fields, flag, bool) for flag in _FLAGS}
    run = Run(level.maze, commands, _ticks(fields, "hints"), free_hints=_ticks(fields, "free_hints"))
    run.is_puzzle = level.puzzle
    for flag, is_set in flags.items():
        setattr(run, flag, is_set)
    return level, run


def flags_of(run: Run) -> dict[str, bool]:
    """Return how a run was played."""
    return {flag: getattr(run, flag) for flag in _FLAGS}


def check_length(commands: str, maze: Maze) -> str:
    """Return the commands, or refuse too many. A step may look at every sentry, so many sentries lower the limit."""
    limit = MAX_COMMANDS * _FEW_SENTRIES // max(_FEW_SENTRIES, len(maze.sentries))
    if len(commands) > limit:
        raise MazeError(tr("a replay holds at most {most:,} commands", most=limit))
    return commands


def _parse(text: str) -> dict[str, Any]:
    try:
        fields = json.loads(text)
    except (ValueError, RecursionError):
        raise MazeError(tr("it is not a whole replay: the file is cut short or damaged")) from None
    if not isinstance(fields, dict):
        raise _damage_error(_FORMAT_KEY)
    if (version := _field(fields, _FORMAT_KEY, int)) < 1:
        raise _damage_error(_FORMAT_KEY)
    if version > REPLAY_FORMAT:
        raise MazeError(tr("the replay has format {version}, which needs a newer Maze Dash", version=version))
    return fields if version == REPLAY_FORMAT else _upgrade(fields)


def _upgrade(fields: dict[str, Any]) -> dict[str, Any]:
    """Return the fields of a replay of format 1 or 2 as those of format 3."""
    code = fields.get("new_code", fields.get("code"))  # they kept a code of version N under a key of its own
    return {"rewound": False, "turn_based": False, "free_hints": []} | fields | {"code": code}


def _read_level(fields: dict[str, Any]) -> Level:
    things = _field(fields, "things", dict)
    if not things.keys() <= _THINGS:
        raise _damage_error("things")
    maze = Maze(
        _read_walls(fields),
        _point(fields.get("start"), "start"),
        _points(fields.get("exits"), "exits"),
        {point: glyph for glyph, places in things.items() for point in _points(places, "things")},
        _field(fields, "dashes", int),
        tuple(_points(patrol, "sentries") for patrol in _field(fields, "sentries", list)),
        {kind.name: _field(fields, kind.pace_key, int) for glyph, kind in FOE_KINDS.items() if glyph in things},
    )
    if any(map(maze.is_wall, maze.things)):
        raise _damage_error("things")
    name, lesson = _field(fields, "name", str), _field(fields, "lesson", str)
    world, code = _field(fields, "world", int), _field(fields, "code", str)
    if not 0 <= world <= LAST_WORLD:
        raise _damage_error("world")
    recipe = _verified_recipe(maze, share_code.decode(code)) if code else None
    puzzle = "puzzle" in fields and _field(fields, "puzzle", bool)
    return Level(one_line(name), maze, recipe, world, one_line(lesson), _field(fields, "fog", bool), puzzle=puzzle)


def _verified_recipe(maze: Maze, claimed: Recipe) -> Recipe | None:
    """Return the claimed recipe only if it builds this maze, since records are found by share code."""
    if maze.walls.shape != (2 * claimed.height + 1, 2 * claimed.width + 1):
        return None
    return claimed if build(claimed).maze.fingerprint == maze.fingerprint else None


def _read_walls(fields: dict[str, Any]) -> Walls:
    width, height = _point(fields.get("size"), "size")
    check_size(width, height)
    packed = _field(fields, "walls", str)
    length = (width * height + 7) // 8
    inflater = zlib.decompressobj()
    try:
        bits = inflater.decompress(base64.b64decode(packed, validate=True), length + 1)
    except (ValueError, zlib.error):
        raise _damage_error("walls") from None
    if len(bits) != length or not inflater.eof:
        raise _damage_error("walls")
    return np.unpackbits(np.frombuffer(bits, np.uint8), count=width * height).view(np.bool_).reshape(height, width)


def _places_by_glyph(maze: Maze) -> dict[str, list[Point]]:
    places: dict[str, list[Point]] = {}
    for point, glyph in maze.things.items():
        places.setdefault(glyph, []).append(point)
    return places


def _field(fields: dict[str, Any], key: str, kind: type[T]) -> T:
    value = fields.get(key)
    if type(value) is not kind:
        raise _damage_error(key)
    return value


def _ticks(fields: dict[str, Any], key: str) -> list[int]:
    ticks = _field(fields, key, list)
    if not all(type(tick) is int and tick >= 0 for tick in ticks) or ticks != sorted(ticks):
        raise _damage_error(key)
    return ticks


def _points(value: object, key: str) -> tuple[Point, ...]:
    if not isinstance(value, list):
        raise _damage_error(key)
    return tuple(_point(item, key) for item in value)


def _point(value: object, key: str) -> Point:
    if not (isinstance(value, list) and len(value) == 2 and all(type(n) is int and n >= 0 for n in value)):
        raise _damage_error(key)
    return value[0], value[1]


def _check_text_length(text: str) -> str:
    if len(text) > MAX_CHARACTERS:
        raise MazeError(tr("the replay is past the limit of {most} MiB", most=MAX_CHARACTERS >> 20))
    return text


def _damage_error(key: str) -> MazeError:
    return MazeError(tr('the replay is damaged: "{key}" is missing or wrong', key=key))
