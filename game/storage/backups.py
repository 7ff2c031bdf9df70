"""Keeps the last few sound copies of the save file, in the folder `backups` beside it."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from game.storage.schema import DAMAGE_ERRORS, check_sound

KEPT = 3


def add(file: sqlite3.Connection, save: Path) -> None:
    """Copy the open save, if it is sound, and delete the oldest copies. A failure here does not stop the saving."""
    with suppress(OSError, *DAMAGE_ERRORS), closing(sqlite3.connect(":memory:")) as snapshot:
        with file:
            file.executescript("BEGIN; SELECT count(*) FROM sqlite_master")  # or `backup` would wait out any lock
            file.backup(snapshot)
        check_sound(snapshot)
        older = newest_first(save)
        path = _folder(save) / f"{_number(older[0]) + 1 if older else 1}.db"
        path.parent.mkdir(exist_ok=True)
        with closing(sqlite3.connect(path)) as copy:
            snapshot.backup(copy)
        for stale in older[KEPT - 1 :]:
            stale.unlink()


def add_if_changed(file: sqlite3.Connection, save: Path) -> None:
    """Copy the open save, unless the newest copy was made after its last change."""
    with suppress(OSError):
        copies = newest_first(save)
        if not copies or copies[0].stat().st_mtime_ns <= save.stat().st_mtime_ns:
            add(file, save)


def newest_sound(save: Path) -> Path | None:
    for path in newest_first(save):
        with suppress(*DAMAGE_ERRORS), closing(sqlite3.connect(path)) as copy:
            check_sound(copy)
            return path
    return None


def newest_first(save: Path) -> list[Path]:
    copies = [path for path in _folder(save).glob("*.db") if path.stem.isdecimal()]
    return sorted(copies, key=_number, reverse=True)


def _folder(save: Path) -> Path:
    return save.with_name("backups")


def _number(copy: Path) -> int:
    return int(copy.stem)
