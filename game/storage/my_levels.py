"""The levels that the player has drawn, and the replays that they have saved, in the data folder."""

from pathlib import Path

from game.core.level import Level
from game.core.model.errors import MazeError
from game.formats import replay
from game.formats.level_file import write_level
from game.storage.files import write_file
from game.storage.folder import data_folder, unused_path
from game.storage.level_folder import LevelFolder, read_folder

REPLAYS = "replays"
_FOLDER, _SUFFIX = "levels", ".toml"


def my_levels() -> LevelFolder:
    try:
        return read_folder(data_folder() / _FOLDER)
    except OSError:
        return LevelFolder({}, {})  # nothing has been saved yet


def level_paths() -> dict[str, Path]:
    """By id. A file that the player put there may have its ending in capitals."""
    return {path.stem: path for path in (data_folder() / _FOLDER).glob("*.[tT][oO][mM][lL]")}


def save_level(level: Level, path: Path | None) -> Path:
    """Only the file that a level came from is ever replaced; a new level gets a new one, whatever its name."""
    path = path or unused_path(_FOLDER, level.name, _SUFFIX)
    write_file(path, write_level(level).encode())
    return path


def delete_file(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise MazeError(f"cannot delete {path}: {error.strerror}") from None


def my_replays() -> list[Path]:
    return sorted((data_folder() / REPLAYS).glob(f"*{replay.SUFFIX}"))
