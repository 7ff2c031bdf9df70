"""The levels that the player has drawn, and the replays that they have saved, in the data folder."""

from pathlib import Path

from game.core.i18n import tr
from game.core.model.errors import MazeError
from game.formats import replay
from game.storage.folder import data_folder, unused_path
from game.storage.levels.level_folder import LevelFolder, read_folder

REPLAYS = "replays"
_FOLDER, _SUFFIX = "levels", ".toml"


def levels_folder() -> Path:
    return data_folder() / _FOLDER


def my_levels() -> LevelFolder:
    try:
        return read_folder(levels_folder())
    except OSError:
        return LevelFolder({}, {})  # nothing has been saved yet


def level_paths() -> dict[str, Path]:
    """By id. A file that the player put there may have its ending in capitals."""
    return {path.stem: path for path in levels_folder().glob("*.[tT][oO][mM][lL]")}


def new_level_path(name: str) -> Path:
    """Never that of another level, whatever the name."""
    return unused_path(_FOLDER, name, _SUFFIX)


def delete_file(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise MazeError(tr("cannot delete {path}: {cause}", path=path, cause=error.strerror)) from None


def my_replays() -> list[Path]:
    return sorted((data_folder() / REPLAYS).glob(f"*{replay.SUFFIX}"))
