"""The campaign: every TOML file in `levels/`."""

from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import NamedTuple

from game.core.errors import MazeError
from game.formats.level_file import LevelFile, read_level

WORLDS = ("Neon Grid", "Firefly Marsh", "Glacier Gates", "Ember Works", "Midnight Vault")


class Shelf(NamedTuple):
    levels: dict[str, LevelFile]  # by id, in play order
    faults: dict[str, str]  # by id, one line for each file that was left out


def campaign() -> dict[str, LevelFile]:
    """The levels by id, in play order."""
    return _bundled().levels


def campaign_faults() -> dict[str, str]:
    """For each file in `levels/` that cannot be read, by id: its name, the place and the cause."""
    return _bundled().faults


def read_shelf(folder: Traversable) -> Shelf:
    """Levels go by world and then by file name; those of no world come last."""
    levels, faults = {}, {}
    for file in sorted(folder.iterdir(), key=lambda file: file.name):
        stem, _, suffix = file.name.rpartition(".")
        if suffix.lower() != "toml" or file.name.startswith("."):
            continue
        try:
            levels[stem] = read_level(file.read_text(encoding="utf-8-sig"))
        except (MazeError, OSError, UnicodeError) as error:
            faults[stem] = f"{file.name}: {error}"
    return Shelf(dict(sorted(levels.items(), key=lambda item: item[1].world or len(WORLDS) + 1)), faults)


@cache
def _bundled() -> Shelf:
    return read_shelf(files("game.levels"))
