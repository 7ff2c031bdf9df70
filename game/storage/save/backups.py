"""Keeps the last few sound copies of the save file, in the folder `backups` beside it.

A copy is named NUMBER-WRITES-CHECKSUM.db. SQLite counts a file's writes in its header, so a save with the same count
and another checksum is damaged. That finds what SQLite's own check cannot, such as one changed digit of a time.
"""

import re
import sqlite3
import zlib
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from game.storage.save.schema import DAMAGE_ERRORS, TABLES, check_sound, lenient_text

KEPT = 3
_FOLDER = "backups"
_WRITE_COUNT = slice(24, 28)  # "file change counter" in sqlite.org/fileformat.html


class Backup(NamedTuple):
    """One numbered copy of the save file."""

    number: int
    writes: int
    checksum: int
    path: Path

    def is_current(self, save: Path) -> bool:
        """Return whether nothing was written to the save since this copy was made."""
        return save.exists() and self.writes == _write_count(save)


def add(file: sqlite3.Connection, save: Path) -> None:
    """Copy the open save if it has changed and is sound, and delete the oldest copy. A failure stops nothing."""
    with suppress(OSError, *DAMAGE_ERRORS), closing(sqlite3.connect(":memory:")) as snapshot:
        older = newest_first(save)
        writes = _write_count(save)  # read first, so that another window's write cannot pass for damage
        with file:
            file.executescript("BEGIN; SELECT count(*) FROM sqlite_master")  # or `backup` would wait out any lock
            file.backup(snapshot)
        checksum = _checksum(snapshot)
        if older and (older[0].writes, older[0].checksum) == (writes, checksum):
            return
        check_sound(snapshot)
        path = save.with_name(_FOLDER) / f"{older[0].number + 1 if older else 1}-{writes}-{checksum}.db"
        path.parent.mkdir(exist_ok=True)
        with closing(sqlite3.connect(path)) as copy:
            snapshot.backup(copy)
        for stale in older[KEPT - 1 :]:
            stale.path.unlink()


def check_unchanged(file: sqlite3.Connection, save: Path) -> None:
    """Raise `sqlite3.DatabaseError` if the save's rows have changed since the last copy, though nothing wrote to it."""
    for backup in newest_first(save)[:1]:
        if _checksum(file) != backup.checksum and backup.is_current(save):
            raise sqlite3.DatabaseError("it differs from its backup")


def newest_sound(save: Path) -> Backup | None:
    for backup in newest_first(save):
        with suppress(*DAMAGE_ERRORS), closing(sqlite3.connect(backup.path)) as copy:
            if _checksum(copy) == backup.checksum:
                return backup
    return None


def newest_first(save: Path) -> list[Backup]:
    found = []
    for path in save.with_name(_FOLDER).glob("*.db"):
        if name := re.fullmatch(r"(\d+)-(\d+)-(\d+)", path.stem):
            found.append(Backup(int(name[1]), int(name[2]), int(name[3]), path))
    return sorted(found, reverse=True)


def _write_count(save: Path) -> int:
    with save.open("rb") as file:
        return int.from_bytes(file.read(_WRITE_COUNT.stop)[_WRITE_COUNT])


def _checksum(connection: sqlite3.Connection) -> int:
    """Return a checksum of every row, whichever version of the save holds them."""
    connection.text_factory = lenient_text
    present = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
    checksum = 0
    for table in sorted(present & TABLES.keys()):
        for row in connection.execute(f"SELECT * FROM {table} ORDER BY rowid"):
            checksum = zlib.crc32(ascii(row).encode(), checksum)
    return checksum
