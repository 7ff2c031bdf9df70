"""Keeps the latest win of any mode as `replays/last.replay`."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from game.core.i18n import tr
from game.core.level import Level
from game.core.model.errors import MazeError
from game.core.run.run import Run
from game.formats.replay import SUFFIX, write_replay
from game.storage.files import write_file
from game.storage.folder import data_folder
from game.storage.levels.my_levels import REPLAYS
from game.storage.save.store import Store

# One thread, so that wins reach the disk in order. Python lets it finish before the process ends.
_WRITER = ThreadPoolExecutor(1)


def keep_latest_win(store: Store, level: Level, run: Run) -> None:
    """Queue the writing of a won run's replay. A failure becomes the store's notice."""
    path, paid = data_folder() / REPLAYS / f"last{SUFFIX}", run.with_hints_paid()

    def write() -> None:
        try:
            with suppress(OSError):  # `write_file` names the cause
                path.parent.mkdir(parents=True, exist_ok=True)
            write_file(path, write_replay(level, paid).encode())
        except MazeError as error:
            store.notice = store.notice or tr("That could not be saved ({cause}).", cause=error)

    _WRITER.submit(write)
