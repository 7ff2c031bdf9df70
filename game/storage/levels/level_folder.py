"""A folder of level files."""

from importlib.resources.abc import Traversable
from typing import NamedTuple

from game.core.level import LAST_WORLD
from game.core.model.errors import MazeError, stop_if_cancelled
from game.formats.any_file import read_level_file
from game.formats.level_file import LevelFile
from game.formats.pack_archive import is_level_file


class LevelFolder(NamedTuple):
    """The level files in a folder, and the cause for each that cannot be read."""

    levels: dict[str, LevelFile]  # by id, in play order
    faults: dict[str, str]  # by id, one line for each file that was left out


def read_folder(folder: Traversable) -> LevelFolder:
    """Read a folder's levels, ordered by world and then by file name. Those of no world come last."""
    levels, faults = {}, {}
    for file in sorted(folder.iterdir(), key=lambda file: file.name):
        if is_level_file(file.name):
            stem, found = file.name.rpartition(".")[0], _level_or_fault(file)
            if isinstance(found, str):
                faults[stem] = found
            else:
                levels[stem] = found
    return LevelFolder(dict(sorted(levels.items(), key=lambda item: item[1].world or LAST_WORLD + 1)), faults)


def _level_or_fault(file: Traversable) -> LevelFile | str:
    """Return the parsed file, or a line that says why it cannot be read."""
    stop_if_cancelled()
    try:
        return read_level_file(file.read_bytes())
    except (MazeError, OSError) as error:
        return f"{file.name}: {error}"
