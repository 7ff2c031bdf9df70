"""Opens the save file, whatever state it is in. One that has to be changed is first kept as it was."""

import sqlite3
from contextlib import closing
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from game.core.words import tr
from game.storage.files import write_file
from game.storage.salvage import losses, salvage
from game.storage.schema import TABLES, VERSION, NewerError, column_names, create_tables, in_memory, migrate, version_of

FILE_NAME = "mazedash.db"
LOCK_SECONDS = 0.25  # enough for another window to finish a write

_LOCKED = ("BUSY", "LOCKED")
_NOT_DAMAGE = (*_LOCKED, "READONLY", "CANTOPEN", "PERM", "FULL", "IOERR", "NOMEM", "PROTOCOL")


def connect(path: Path) -> tuple[sqlite3.Connection, str]:
    """A sound file of this version that can be written, and what the player should be told of it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    size = path.stat().st_size if path.exists() else None
    try:
        # SQLite takes a file of one byte for an empty one, and would write over it.
        if size != 1:
            return _open(path), tr("The save file was empty, so a new one was begun.") if size == 0 else ""
    except (sqlite3.DatabaseError, UnicodeError) as error:
        if _code(error).startswith(_NOT_DAMAGE):
            raise
    notice = _mend(path)
    return _open(path), notice


def is_lock(error: Exception) -> bool:
    return _code(error).startswith(_LOCKED)


def _code(error: Exception) -> str:
    return str(getattr(error, "sqlite_errorname", "")).removeprefix("SQLITE_")


def _open(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path, timeout=LOCK_SECONDS, check_same_thread=False)
    try:
        version = version_of(connection)
        if version > VERSION:
            raise NewerError(tr("it is from a newer Maze Dash"))
        connection.execute("PRAGMA secure_delete = ON")  # or a rescue might bring back what was deleted
        if connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            raise sqlite3.DatabaseError("it fails its check")
        _bring_up_to_date(connection, path, version)
    except BaseException:
        connection.close()  # Windows cannot replace an open file
        raise
    return connection


def _bring_up_to_date(connection: sqlite3.Connection, path: Path, version: int) -> None:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        connection.execute(f"PRAGMA user_version = {version}")  # only to learn whether it can be written
        connection.rollback()
    if version == 1:
        _keep_copy(path, "old")  # outside a transaction, since closing the file would give up the lock
    with connection, closing(in_memory()) as model:
        connection.execute("BEGIN IMMEDIATE")
        if version_of(connection) == 1:
            migrate(connection)
        elif not connection.execute("SELECT 1 FROM sqlite_master").fetchall():
            create_tables(connection)
        if any(column_names(connection, table) != column_names(model, table) for table in TABLES):
            raise sqlite3.DatabaseError("its tables are not the game's")


def _mend(path: Path) -> str:
    """The damaged file stays in its place until a sound one is ready to take it."""
    kept = _keep_copy(path, "damaged")
    with closing(salvage(kept.read_bytes())) as rescued, TemporaryDirectory(dir=path.parent) as folder:
        with closing(sqlite3.connect(Path(folder, FILE_NAME))) as sound:
            rescued.backup(sound)
        Path(folder, FILE_NAME).replace(path)
        return f"{tr('The save file was damaged, and is kept as {file}.', file=kept.name)} {losses(kept, rescued)}"


def _keep_copy(path: Path, label: str) -> Path:
    data = path.read_bytes()
    names = (path.with_name(f"{path.stem}.{label}-{number}.db") for number in count(1))
    copy = next(name for name in names if not name.exists() or name.read_bytes() == data)
    write_file(copy, data)
    return copy
