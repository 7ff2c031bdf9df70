"""The game reads and changes a copy of the save in memory, and a thread makes the same changes to the file.

So no frame waits for the disk or for a lock, and a change that the file refuses is tried until it goes in.
"""

import json
import secrets
import sqlite3
import threading
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeAlias

from game.core.model.errors import MazeError
from game.core.words import tr
from game.storage import database
from game.storage.files import write_file
from game.storage.salvage import salvage
from game.storage.schema import Change, NewerError, in_memory

Statement: TypeAlias = tuple[Change, Sequence[object]]
Plan: TypeAlias = Callable[[], list[Statement]]  # gives the statements of one transaction

RETRY_SECONDS = 1.0
_FAILURES = (OSError, sqlite3.Error, MazeError, UnicodeError)


class SaveFile:
    def __init__(self, path: Path, tell: Callable[[str], None]) -> None:
        self._path, self._tell = path, tell
        self.trouble = ""  # why changes are not reaching the disk
        self._copy = in_memory()
        self._copied_version: int | None = None
        self._file: sqlite3.Connection | None = None
        self._using_file = threading.Lock()
        self._waiting: dict[object, Plan] = {}  # in order
        self._using_waiting = threading.Lock()
        # While another program has the file locked, changes wait in a file of their own, for this visit or the next.
        self._side_file = path.with_name(f"{path.stem}.waiting-{secrets.token_hex(4)}.json")
        self._adopted: list[Path] = []
        self._wake, self._closed = threading.Event(), False
        self._open()
        self._adopt_side_files()
        threading.Thread(target=self._keep_writing, daemon=True).start()

    def read(self, query: str, *values: object) -> list[Any]:
        self._catch_up()
        try:
            return self._copy.execute(query, [_storable(value) for value in values]).fetchall()
        except sqlite3.Error as error:
            self._tell(tr("The save file could not be read ({cause}).", cause=error))
            return []

    def write(self, *statements: Statement, about: str = "") -> bool:
        """One transaction. It supersedes one `about` the same thing that is still waiting. False if it may not last."""
        try:
            _apply(self._copy, statements)
        except sqlite3.Error as error:
            self._tell(tr("That could not be saved ({cause}).", cause=error))
            return False
        self.write_behind(lambda: list(statements), about)
        return not self.trouble

    def write_behind(self, plan: Plan, about: str) -> None:
        """To the file alone, for what only a later visit will read. The plan runs on the writing thread."""
        with self._using_waiting:
            self._waiting.pop(about, None)
            self._waiting[about or object()] = plan
        self._wake.set()

    def flush(self) -> str:
        """Write what is waiting, now. Gives the cause if it is not safe on the disk, or else ""."""
        with self._using_file:
            with self._using_waiting:
                batch = dict(self._waiting)
            if not batch or self._closed:
                return ""
            try:
                self._write_out(batch)
                self.trouble = ""
            except _FAILURES as error:
                if not self.trouble:
                    self._tell(tr("That could not be saved ({cause}).", cause=error))
                self.trouble = str(error)
                self._let_go()  # opening it afresh mends a file that was damaged or removed meanwhile
            return self.trouble

    def close(self) -> str:
        """As `flush`, for the last time."""
        trouble = self.flush()
        with self._using_file:
            self._closed = True
            self._let_go()
        self._wake.set()
        self._copy.close()
        return trouble

    def _open(self) -> None:
        try:
            self._connected()
        except _FAILURES as error:
            if not database.is_lock(error):
                self.trouble = str(error)
                self._tell(tr("The save file cannot be written, so nothing will be saved ({cause}).", cause=error))
            if isinstance(error, NewerError):
                return
        self._catch_up()
        if self._copied_version is None:
            with suppress(OSError):
                rescued = salvage(self._path.read_bytes())  # which takes no lock
                self._copy.close()
                self._copy = rescued

    def _connected(self) -> sqlite3.Connection:
        if not self._file:
            self._file, notice = database.connect(self._path)
            if notice:
                self._tell(notice)
        return self._file

    def _let_go(self) -> None:
        if self._file:
            self._file.close()
        self._file = self._copied_version = None

    def _catch_up(self) -> None:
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

    def _keep_writing(self) -> None:
        while not self._closed:
            self._wake.wait(RETRY_SECONDS if self._waiting else None)
            self._wake.clear()
            self.flush()

    def _write_out(self, batch: dict[object, Plan]) -> None:
        statements = [statement for plan in batch.values() for statement in plan()]
        try:
            file = self._connected()
            file.execute(f"PRAGMA busy_timeout = {round(database.LOCK_SECONDS * 1000)}")
            _apply(file, statements)
        except sqlite3.Error as error:
            if not database.is_lock(error):
                raise
            write_file(self._side_file, json.dumps([(change.name, values) for change, values in statements]).encode())
        else:
            with self._using_waiting:
                self._waiting = {key: plan for key, plan in self._waiting.items() if batch.get(key) is not plan}
            self._side_file.unlink(missing_ok=True)
        while self._adopted:
            self._adopted.pop().unlink(missing_ok=True)

    def _adopt_side_files(self) -> None:
        found = []
        with suppress(OSError):
            found = sorted(self._path.parent.glob(f"{self._path.stem}.waiting-*.json"), key=lambda f: f.stat().st_mtime)
        for side_file in found:
            with suppress(OSError, ValueError, LookupError, TypeError, OverflowError, RecursionError):
                if self.write(*((Change[name], values) for name, values in json.loads(side_file.read_bytes()))):
                    self._adopted.append(side_file)


def _apply(connection: sqlite3.Connection, statements: Iterable[Statement]) -> None:
    with connection:
        for change, values in statements:
            connection.execute(change.value, [_storable(value) for value in values])


def _storable(value: object) -> object:
    """A level named after its file may hold bytes that are not text."""
    return value.encode(errors="replace").decode() if isinstance(value, str) and not value.isascii() else value
