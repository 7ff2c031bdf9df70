"""Opens the save file, and migrates or rebuilds it if need be. A copy of the file as it was is kept first.

Files are opened by path, never by URI: SQLite refuses the URI of a file on a network share.
"""

import sqlite3
from contextlib import closing
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from game.core.i18n import tr
from game.storage.files import write_file
from game.storage.save import backups, schema
from game.storage.save.salvage import salvage

FILE_NAME = "mazedash.db"
LOCK_SECONDS = 0.25  # enough for another window to finish a write

_LOCKED = ("BUSY", "LOCKED")
_NOT_DAMAGE = (*_LOCKED, "READONLY", "CANTOPEN", "PERM", "FULL", "IOERR", "NOMEM", "PROTOCOL")
# Places in the header. SQLite takes a damaged write version to mean read-only, and does not check the encoding.
_WRITE_VERSION, _ENCODING = slice(18, 19), slice(56, 60)
_UTF_8 = 1


def connect(path: Path) -> tuple[sqlite3.Connection, str]:
    """Return a sound, writable save of this version, and a notice for the player or ""."""
    path.parent.mkdir(parents=True, exist_ok=True)
    size = path.stat().st_size if path.exists() else None
    if not size and not backups.newest_sound(path):
        return _open(path), tr("The save file was empty, so a new one was begun.") if size == 0 else ""
    if size and _has_usable_header(path):
        try:
            return _open(path, compare_with_backup=True), ""
        except schema.DAMAGE_ERRORS as error:
            if _code(error).startswith(_NOT_DAMAGE):
                raise
    notice = _rebuild(path)
    return _open(path), notice


def is_lock(error: Exception) -> bool:
    return _code(error).startswith(_LOCKED)


def _code(error: Exception) -> str:
    return str(getattr(error, "sqlite_errorname", "")).removeprefix("SQLITE_")


def _has_usable_header(path: Path) -> bool:
    """Return False for the damage to the header that SQLite does not report."""
    with path.open("rb") as file:
        header = file.read(_ENCODING.stop)
    return int.from_bytes(header[_WRITE_VERSION]) in (1, 2) and int.from_bytes(header[_ENCODING]) <= _UTF_8


def _open(path: Path, compare_with_backup: bool = False) -> sqlite3.Connection:
    connection = sqlite3.connect(path, timeout=LOCK_SECONDS, check_same_thread=False)
    try:
        if schema.is_newer(connection):
            raise schema.NewerError(tr("it is from a newer Maze Dash"))
        _check_writable(connection)
        if compare_with_backup and schema.version_of(connection) == schema.VERSION:
            backups.check_unchanged(connection, path)
        _bring_up_to_date(connection, path)
    except BaseException:
        connection.close()  # Windows cannot replace an open file
        raise
    return connection


def _check_writable(connection: sqlite3.Connection) -> None:
    connection.execute("BEGIN IMMEDIATE")
    connection.execute("PRAGMA user_version = 0")
    connection.rollback()


def _bring_up_to_date(connection: sqlite3.Connection, path: Path) -> None:
    if schema.version_of(connection) in schema.OLD_TABLES:
        schema.check_integrity(connection)
        _keep_copy(path, "old")  # outside a transaction, since closing the file would give up the lock
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        if schema.version_of(connection) in schema.OLD_TABLES:  # asked again, since another window may have migrated it
            schema.migrate(connection)
        elif not path.stat().st_size:
            schema.create_tables(connection)
        schema.check_sound(connection)


def _rebuild(path: Path) -> str:
    """Replace the save file with what can be salvaged, in one step. Return a notice for the player."""
    backup = backups.newest_sound(path)
    is_empty = not path.exists() or not path.stat().st_size
    kept = None if is_empty else _keep_copy(path, "damaged")
    with closing(salvage(path, backup)) as rescued, TemporaryDirectory(dir=path.parent) as folder:
        with closing(sqlite3.connect(Path(folder, FILE_NAME))) as sound:
            rescued.backup(sound)
        Path(folder, FILE_NAME).replace(path)
    if not kept:
        return tr("The save file was missing or empty, so its backup was restored.")
    damaged = tr("The save file was damaged, and is kept as {file}.", file=kept.name)
    if backup:
        return f"{damaged} {tr('Your records were restored from its backup.')}"
    return f"{damaged} {tr('All that could be read was rescued; more may be lost.')}"


def _keep_copy(path: Path, label: str) -> Path:
    data = path.read_bytes()
    names = (path.with_name(f"{path.stem}.{label}-{number}.db") for number in count(1))
    copy = next(name for name in names if not name.exists() or name.read_bytes() == data)
    write_file(copy, data)
    return copy
