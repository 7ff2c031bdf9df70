"""The levels that the player has drawn, and the replays that they have saved, in the data folder."""

from collections.abc import Sequence
from pathlib import Path

from game.core.i18n import tr
from game.core.level import Level
from game.core.model.errors import MazeError
from game.core.run.run import Run
from game.formats import replay
from game.storage.files import write_file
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
    """Return the player's level files by id. One that they put there may have its ending in capitals."""
    return {path.stem: path for path in levels_folder().glob("*.[tT][oO][mM][lL]")}


def new_level_path(name: str) -> Path:
    """Return a path for a new level that no other level has."""
    return unused_path(_FOLDER, name, _SUFFIX)


def delete_file(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise MazeError(tr("cannot delete {path}: {cause}", path=path, cause=error.strerror)) from None


def my_replays() -> list[Path]:
    return sorted((data_folder() / REPLAYS).glob(f"*{replay.SUFFIX}"))


def save_race_replays(level: Level, runs: Sequence[Run]) -> None:
    """Save a race's runs as replays, replacing those of the race before."""
    folder = unused_path(REPLAYS, level.name, replay.SUFFIX).parent
    for number, run in enumerate(runs, 1):
        path = folder / f"latest-race-player-{number}{replay.SUFFIX}"
        write_file(path, replay.write_replay(level, run).encode())
