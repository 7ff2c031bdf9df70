"""Level files: TOML that holds either a recipe or a drawn grid."""

import re
from dataclasses import dataclass, replace

from game.core.edit.draft import Draft
from game.core.generate.recipe import FOE_DEFAULTS, MAX_COUNTS, Recipe
from game.core.generate.shapes.masks import MAX_MASK_SIDE, OUTSIDE, Mask, check_mask
from game.core.level import LAST_WORLD, Level, build
from game.core.model.errors import MazeError
from game.core.model.foes import FOE_KINDS
from game.core.model.glyphs import maze_from_rows
from game.core.model.maze import Maze
from game.core.model.tiles import Point
from game.formats.drawn_level import LEVEL_FORMAT, dedent, padded_rows, read_grid, write_draft
from game.formats.toml_table import Table, check_keys, comments_in, pair, read_table, value_of

_COMMON_KEYS = ("format", "name", "world", "lesson", "fog", "puzzle", *(kind.pace_key for kind in FOE_KINDS.values()))
_DRAWN_KEYS = (*_COMMON_KEYS, "dashes", "grid", "sentries")
_RECIPE_KEYS = (*_COMMON_KEYS, "algorithm", "size", "seed", "grain", "loops", "ends", "shape", "mask", *MAX_COUNTS)


@dataclass(frozen=True)
class LevelFile:
    """The parsed content of a level file. A recipe is not built until its level is asked for."""

    name: str
    world: int
    lesson: str
    fog: bool
    source: Recipe | Maze
    puzzle: bool = False

    def level(self) -> Level:
        level = build(self.source) if isinstance(self.source, Recipe) else Level(self.name, self.source)
        return replace(level, name=self.name, world=self.world, lesson=self.lesson, fog=self.fog, puzzle=self.puzzle)


def read_level(text: str) -> LevelFile:
    table = read_table(text)
    name, world, lesson, fog = _read_header(table)
    source = maze_from_rows(*read_grid(table)) if "grid" in table else _read_recipe(table, fog)
    return LevelFile(name, world, lesson, fog, source, value_of(table, "puzzle", bool, False))


def recipe_of(table: Table) -> Recipe:
    """Return the recipe that a level file with these keys holds. `format` and `name` may be left out."""
    check_keys(table, _RECIPE_KEYS, "a recipe")
    *_, fog = _read_header({"format": LEVEL_FORMAT, "name": ""} | table)
    return _read_recipe(table, fog)


def read_draft(text: str) -> Draft | None:
    """Return a drawn level as a draft, even if it breaks a rule of the game, or None if the file is a recipe."""
    table = read_table(text)
    name, world, lesson, fog = _read_header(table)
    if "grid" not in table:
        return None
    rows, dashes, sentries, paces = read_grid(table)
    header = world, lesson, fog, comments_in(text), value_of(table, "puzzle", bool, False)
    return Draft(name, padded_rows(rows, sentries), dashes, sentries, paces, *header)


def _read_header(table: Table) -> tuple[str, int, str, bool]:
    """Check the format and the keys, and return the name, world, lesson and fog."""
    # The format comes first: a newer file's keys are not mistakes.
    version = value_of(table, "format", int)
    if version > LEVEL_FORMAT:
        raise MazeError(f"format {version} is newer than this game, which reads up to format {LEVEL_FORMAT}")
    if version < 1:
        raise MazeError(f"format must be from 1 to {LEVEL_FORMAT}, not {version}")
    if "grid" in table:
        check_keys(table, _DRAWN_KEYS, "a drawn level")
    elif "algorithm" in table:
        check_keys(table, _RECIPE_KEYS, "a recipe")
    else:
        raise MazeError("a level needs either a grid or an algorithm")
    name, world = value_of(table, "name", str), value_of(table, "world", int, 0)
    if not 0 <= world <= LAST_WORLD:
        raise MazeError(f"world must be from 1 to {LAST_WORLD}, not {world}")
    return name, world, value_of(table, "lesson", str, ""), value_of(table, "fog", bool, False)


def write_level(level: Level) -> str:
    """Return a level file that holds the level as a drawn grid."""
    maze = level.maze
    ends = (maze.start, *maze.exits)
    for end in ends:
        if end in maze.things or end in maze.patrolled or (end == maze.start and end in maze.exits):
            raise MazeError(f"the level cannot be drawn: the end at {end} shares its tile")
    return write_draft(Draft.of(level))


def _read_recipe(table: Table, fog: bool) -> Recipe:
    shape = _read_shape(table)
    if "size" not in table and not isinstance(shape, tuple):
        raise MazeError("the key 'size' is missing")
    size = table["size"] if "size" in table else [len(shape[0]), len(shape)]
    if isinstance(size, str) and (sides := re.fullmatch(r"(\d{1,9}) *[xX×] *(\d{1,9})", size.strip())):
        size = [int(side) for side in sides.groups()]
    width, height = pair(size, 'size must be "WxH" or [W, H], in cells')
    return Recipe(
        algorithm=value_of(table, "algorithm", str).lower(),
        width=width,
        height=height,
        seed=value_of(table, "seed", int),
        grain=value_of(table, "grain", str, "none").lower(),
        loops=table.get("loops", 0.0),
        ends=_read_ends(table.get("ends", "corners")),
        fog=fog,
        shape=shape,
        **{thing: value_of(table, thing, int, 0) for thing in MAX_COUNTS if thing not in FOE_DEFAULTS},
        **{key: table[key] for key in FOE_DEFAULTS if key in table},  # a foe is `true` or a count
    )


def _read_shape(table: Table) -> str | Mask:
    if "mask" not in table:
        return value_of(table, "shape", str, "").lower()
    if "shape" in table:
        raise MazeError("a recipe takes either a shape or a mask, not both")
    rows = "\n".join(row.rstrip() for row in value_of(table, "mask", str).split("\n")).strip("\n").split("\n")
    rows = dedent(rows)
    width = min(max(map(len, rows)), MAX_MASK_SIDE)
    mask = tuple(row.replace(" ", OUTSIDE).ljust(width, OUTSIDE) for row in rows)
    check_mask(mask)  # before its size is taken for the maze's
    return mask


def _read_ends(value: object) -> str | tuple[Point, Point]:
    shape = "ends must be a name, or a start and an exit as [[x, y], [x, y]]"
    match value:
        case str():
            return value.lower()
        case [start, goal]:
            return pair(start, shape), pair(goal, shape)
    raise MazeError(f"{shape}, not {value!r:.40}")
