"""Finds the level that a player names: a file, a campaign level, a share code or a day's maze."""

import os
import re
import secrets
from collections.abc import Iterable
from dataclasses import replace
from datetime import date, datetime
from importlib.resources import files
from pathlib import Path

from game.core.generate.daily import daily_recipe
from game.core.generate.recipe import Recipe
from game.core.generate.shapes.named import SHAPES, WORD, is_shape_name
from game.core.level import DAILY_NAME, Level, build
from game.core.model.errors import MazeError, error_context
from game.core.model.tiles import Point
from game.core.run.run import Run
from game.formats import share_code
from game.formats.any_file import read_any, with_ends
from game.formats.grid import one_line
from game.storage.files import STANDARD_INPUT, read_file
from game.storage.levels.campaign import campaign, campaign_faults
from game.storage.levels.packs import is_pack, read_pack
from game.storage.today import today

_DAILY = re.compile(r"daily(?:-(\d[\d-]*))?", re.IGNORECASE)


def open_level(name: str, start: Point | None = None, goal: Point | None = None, wall: str | None = None) -> Level:
    """Return the level that a name refers to. A file of that name comes first; a folder does not hide a level's id."""
    if names_a_pack(name) and os.path.isfile(name):  # noqa: PTH113
        raise MazeError(f"{name} is a pack, and this command takes one maze")
    # Unlike Path's, these checks never raise, whatever was pasted in.
    if name != STANDARD_INPUT and not os.path.isfile(name):  # noqa: PTH113
        if level := _named_level(name.strip()):
            return with_ends(level, start, goal)
        if not os.path.exists(name):  # noqa: PTH110
            return with_ends(_level_from_code(name), start, goal)
    return open_file(Path(name), start, goal, wall)[0]


def open_levels(
    names: Iterable[str], start: Point | None = None, goal: Point | None = None, wall: str | None = None
) -> list[tuple[str, Level]]:
    """Return the levels that MAZE arguments refer to, in order, each with a label that says where it came from.

    A pack stands for all of its levels, and one of them that cannot be read is an error.
    """
    opened: list[tuple[str, Level]] = []
    for name in names:
        if names_a_pack(name):
            pack = read_pack([Path(name)])
            with error_context(name):
                levels = {file: with_ends(pack.level(file), start, goal) for file in pack.files}
            opened += [(f"{name.rstrip('/')}/{one_line(file)}", level) for file, level in levels.items()]
        else:
            opened.append((name, open_level(name, start, goal, wall)))
    return opened


def names_a_pack(name: str) -> bool:
    """Return whether a MAZE argument is an archive, or a folder whose name is not also a level's id."""
    return bool(name) and is_pack(Path(name)) and not (_DAILY.fullmatch(name) or name.lower() in campaign())


def open_file(
    path: Path, start: Point | None = None, goal: Point | None = None, wall: str | None = None
) -> tuple[Level, Run | None]:
    """Return the level in a file, with its run if the file is a replay."""
    data = read_file(path)
    is_piped = str(path) == STANDARD_INPUT
    with error_context("standard input" if is_piped else str(path)):
        return read_any(data, "maze" if is_piped else path.stem, start, goal, wall)


def is_read_from(name: str, path: Path) -> bool:
    """Return whether the input of that name comes from the file at `path`, by any link or spelling."""
    if not os.path.isfile(path):  # noqa: PTH113
        return False
    source: str | int = name
    if name == STANDARD_INPUT:
        source = 0  # the shell may have connected it to the file
    elif not os.path.isfile(name) and (level_id := name.strip().lower()) in campaign():  # noqa: PTH113
        source = str(files("game.levels") / f"{level_id}.toml")
    try:
        return os.path.samestat(os.stat(source), path.stat())  # noqa: PTH116
    except (OSError, ValueError):  # it names no file
        return False


def pasted_level(text: str) -> Level | None:
    """Return the level whose share code is in a message, or None if the text is a file's content."""
    code = share_code.find_code(text)
    if text.lstrip().startswith(("{", "<")) or not share_code.resembles_code(code):
        return None  # a replay holds a code too
    try:
        return build(share_code.decode(code))
    except MazeError:
        if "\n" in text.strip():
            return None
        raise


def with_shape(recipe: Recipe, name: str) -> Recipe:
    """Return the recipe confined to a named shape, or to the dark part of a picture file."""
    if not name or is_shape_name(name.lower()):
        return replace(recipe, shape=name.lower())
    if not os.path.exists(name):  # noqa: PTH110
        raise MazeError(
            f"there is no picture or shape {name[:200]!r}; the shapes are {', '.join(SHAPES)} and {WORD}TEXT"
        )
    from game.formats.shape_picture import read_shape  # which imports Pillow

    data = read_file(Path(name))
    with error_context(name):
        return replace(recipe, shape=read_shape(data, recipe.width, recipe.height))


def fresh_seed() -> int:
    """Return a random seed that is short enough to read out."""
    return secrets.randbelow(1_000_000)


def daily_level(day: date) -> Level:
    return build(daily_recipe(day), DAILY_NAME.format(day=day.isoformat()))


def _named_level(name: str) -> Level | None:
    if daily := _DAILY.fullmatch(name):
        return daily_level(_parse_day(daily[1]) if daily[1] else today())
    if name in campaign_faults():
        raise MazeError(campaign_faults()[name])
    level_file = campaign().get(name) or campaign().get(name.lower())
    return level_file.level() if level_file else None


def _parse_day(text: str) -> date:
    try:
        return datetime.strptime(text, "%Y-%m-%d").date()
    except ValueError:
        raise MazeError(f"there is no day {text[:20]}; write daily-YYYY-MM-DD") from None


def _level_from_code(name: str) -> Level:
    unknown = f"there is no file or level {name[:200]!r}"
    if not share_code.resembles_code(code := share_code.find_code(name)):
        raise MazeError(f"{unknown}; `mazedash levels` lists the campaign")
    with error_context(unknown):
        return build(share_code.decode(code))
