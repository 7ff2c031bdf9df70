"""A folder of level files."""

from importlib.resources.abc import Traversable
from typing import NamedTuple

from game.core.model.errors import MazeError
from game.formats.level_file import LevelFile, read_level
from game.formats.versions import LAST_WORLD


class LevelFolder(NamedTuple):
    levels: dict[str, LevelFile]  # by id, in play order
    faults: dict[str, str]  # by id, one line for each file that was left out


def read_folder(folder: Traversable) -> LevelFolder:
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
    return LevelFolder(dict(sorted(levels.items(), key=lambda item: item[1].world or LAST_WORLD + 1)), faults)
