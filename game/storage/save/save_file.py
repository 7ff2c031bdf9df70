"""The game reads and changes a copy of the save in memory, and a thread makes the same changes to the file.

So no frame waits for the disk or for a lock, and a change that the file refuses is tried until it goes in.
"""

import sqlite3
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeAlias

from game.core.i18n import tr
from game.core.model.errors import MazeError
from game.storage.save import backups, database
from game.storage.save.changes import (
    TimedChange,
    apply_changes,
    find_side_files,
    new_side_file,
    read_side_file,
    storable,
    write_side_file,
)
from game.storage.save.salvage import salvage
from game.storage.save.schema import DAMAGE_ERRORS, Change, NewerError, in_memory

Statement: TypeAlias = tuple[Change, Sequence[object]]
Plan: TypeAlias = Callable[[], list[Statement]]  # returns the statements of one transaction
Pending: TypeAlias = Callable[[], list[TimedChange]]

RETRY_SECONDS = 1.0
_FAILURES = (OSError, MazeError, *DAMAGE_ERRORS)
_BAD_SIDE_FILE = (OSError, ValueError, LookupError, TypeError, OverflowError, RecursionError, sqlite3.Error)
_RESULTS = (Change.WIN, Change.SCORE, Change.DAILY)  # these are backed up at once, and all else on closing


class SaveFile:
    """The save's SQLite database: read from a copy in memory, and written to the disk by a thread."""

    def __init__(self, path: Path, notify: Callable[[str], None]) -> None:
        self._path, self._notify = path, notify
        self.trouble = ""  # why changes are not reaching the disk
        self._copy = in_memory()
        self._copied_version: int | None = None
        self._file: sqlite3.Connection | None = None
        self._using_file = threading.Lock()
        self._waiting: dict[object, Pending] = {}  # in order
        self._queue_lock = threading.Lock()
        self._side_file = new_side_file(path)
        self._adopted: list[Path] = []  # other windows' side files, to delete once their changes are on the disk
        self._wake, self._closed = threading.Event(), False
        self._open()
        self._adopt_side_files()
        threading.Thread(target=self._writer_loop, daemon=True).start()

    def read(self, query: str, *values: object) -> list[Any]:
        """Return the rows of a query. If it fails, tell the player and return none."""
        self._refresh_copy()
        try:
            return self._copy.execute(query, storable(values)).fetchall()
        except sqlite3.Error as error:
            self._notify(tr("The save file could not be read ({cause}).", cause=error))
            return []

    def write(self, *statements: Statement, about: str = "") -> bool:
        """Make one transaction, replacing a waiting one `about` the same thing. Return False if it may not last."""
        changes = _timed(statements, time.time_ns())
        try:
            apply_changes(self._copy, changes)
        except sqlite3.Error as error:
            self._notify(tr("That could not be saved ({cause}).", cause=error))
            return False
        self._queue(changes.copy, about)
        return not self.trouble

    def write_behind(self, plan: Plan, about: str) -> None:
        """Queue a write to disk, skipping the copy in memory. The plan runs on the writing thread."""
        now = time.time_ns()
        self._queue(lambda: _timed(plan(), now), about)

    def flush(self) -> str:
        """Write what is waiting, now. Return the cause if it is not safe on the disk, or else ""."""
        with self._using_file:
            with self._queue_lock:
                batch = dict(self._waiting)
            if not batch or self._closed:
                return ""
            try:
                self._write_batch(batch)
                self.trouble = ""
            except _FAILURES as error:
                if not self.trouble:
                    self._notify(tr("That could not be saved ({cause}).", cause=error))
                self.trouble = str(error)
                self._disconnect()  # opening it again rebuilds a file that was damaged or removed meanwhile
            return self.trouble

    def close(self) -> str:
        """Flush, back up and close the file. Return what `flush` does."""
        trouble = self.flush()
        with self._using_file:
            self._closed = True
            if self._file:
                backups.add(self._file, self._path)
            self._disconnect()
        self._wake.set()
        self._copy.close()
        return trouble

    def _queue(self, pending: Pending, about: str = "") -> None:
        with self._queue_lock:
            self._waiting.pop(about, None)
            self._waiting[about or object()] = pending
        self._wake.set()

    def _open(self) -> None:
        """Fill the copy in memory, even from a file that is locked or cannot be written."""
        try:
            backups.add(self._connection(), self._path)
        except _FAILURES as error:
            if not database.is_lock(error):
                self.trouble = str(error)
                self._notify(tr("The save file cannot be written, so nothing will be saved ({cause}).", cause=error))
            if isinstance(error, NewerError):
                return
        self._refresh_copy()
        if self._copied_version is None:
            with suppress(OSError, sqlite3.Error):
                rescued = salvage(self._path, backups.newest_sound(self._path) if self.trouble else None)
                self._copy.close()
                self._copy = rescued

    def _connection(self) -> sqlite3.Connection:
        if not self._file:
            self._file, notice = database.connect(self._path)
            if notice:
                self._notify(notice)
        return self._file

    def _disconnect(self) -> None:
        if self._file:
            self._file.close()
        self._file = self._copied_version = None

    def _refresh_copy(self) -> None:
        """Copy the file again if another window has changed it, unless that would mean waiting."""
        if self._waiting or not self._using_file.acquire(blocking=False):
            return
        try:
            if file := self._file:
                with suppress(sqlite3.Error), file:
                    file.executescript("PRAGMA busy_timeout = 0; BEGIN; SELECT count(*) FROM sqlite_master")
                    (version,) = file.execute("PRAGMA data_version").fetchone()
                    if version != self._copied_version:
                        file.backup(self._copy)
                        self._copied_version = version
        finally:
            self._using_file.release()

    def _writer_loop(self) -> None:
        """Flush after each change, and again at intervals while any change is still waiting."""
        while not self._closed:
            self._wake.wait(RETRY_SECONDS if self._waiting else None)
            self._wake.clear()
            self.flush()

    def _write_batch(self, batch: dict[object, Pending]) -> None:
        """Write a batch to the file or, if that is locked, to the side file."""
        changes = [change for pending in batch.values() for change in pending()]
        try:
            file = self._connection()
            file.execute(f"PRAGMA busy_timeout = {round(database.LOCK_SECONDS * 1000)}")
            apply_changes(file, changes)
        except sqlite3.Error as error:
            if not database.is_lock(error):
                raise
            write_side_file(self._side_file, changes)
        else:
            with self._queue_lock:  # what arrived during the write goes on waiting
                self._waiting = {key: item for key, item in self._waiting.items() if batch.get(key) is not item}
            self._side_file.unlink(missing_ok=True)
            if any(timed.change in _RESULTS for timed in changes):
                backups.add(file, self._path)
        while self._adopted:
            self._adopted.pop().unlink(missing_ok=True)

    def _adopt_side_files(self) -> None:
        """Take over the changes that other windows could not write."""
        for path in find_side_files(self._path):
            with suppress(*_BAD_SIDE_FILE):
                changes = read_side_file(path)
                apply_changes(self._copy, changes)
                self._queue(changes.copy)
                self._adopted.append(path)


def _timed(statements: Sequence[Statement], at: int) -> list[TimedChange]:
    return [TimedChange(change, values, at) for change, values in statements]
