"""Opens the save file, whatever state it is in. The game always starts, and nothing is overwritten."""

import sqlite3
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

FILE_NAME = "mazedash.db"
VERSION = 1
LOCK_SECONDS = 3  # how long to wait for another copy of the game

TABLES = {
    "bests": """fingerprint TEXT, timed INTEGER, assisted INTEGER, name TEXT NOT NULL, ticks INTEGER NOT NULL,
        par INTEGER NOT NULL, commands TEXT NOT NULL, hints TEXT NOT NULL,
        PRIMARY KEY (fingerprint, timed, assisted)""",
    "codes": "code TEXT PRIMARY KEY, fingerprint TEXT NOT NULL",
    "rushes": "score INTEGER NOT NULL, mazes INTEGER NOT NULL, day TEXT, assisted INTEGER, seed INTEGER UNIQUE",
    "dailies": "day TEXT PRIMARY KEY",
    "settings": "name TEXT PRIMARY KEY, value TEXT NOT NULL",
    "suspended": "slot INTEGER PRIMARY KEY, fingerprint TEXT, name TEXT, mode TEXT, replay TEXT",
}


class _NewerError(Exception):
    pass


class Opened(NamedTuple):
    connection: sqlite3.Connection
    lasting: bool
    notice: str  # what the player should be told


def connect(folder: Path) -> Opened:
    path = folder / FILE_NAME
    try:
        folder.mkdir(parents=True, exist_ok=True)
        return _open_or_renew(path)
    except _NewerError:
        return Opened(_in_memory(), False, "The save file is from a newer Maze Dash, so nothing will be saved.")
    except (OSError, sqlite3.Error) as error:
        return Opened(_in_memory(path), False, f"The save file cannot be written, so nothing will be saved ({error}).")


def _open_or_renew(path: Path) -> Opened:
    size = path.stat().st_size if path.exists() else None
    try:
        # SQLite takes a file of one byte for an empty one, and would write over it.
        if size != 1:
            return Opened(_open(path), True, "The save file was empty, so a new one was begun." if size == 0 else "")
    except sqlite3.DatabaseError as error:
        if not _is_damage(error):
            raise
    aside = _set_aside(path)
    return Opened(_open(path), True, f"The save file was damaged. It is kept as {aside.name}, and a new one was begun.")


def _open(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path, timeout=LOCK_SECONDS)
    try:
        if _version(connection) > VERSION:
            raise _NewerError
        if connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise sqlite3.DatabaseError("it fails its check")
        _prepare(connection)
    except BaseException:
        connection.close()  # Windows cannot rename an open file
        raise
    return connection


def _version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def _prepare(connection: sqlite3.Connection) -> None:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        fresh = _version(connection) == 0
        for table, columns in TABLES.items():
            connection.execute(f"CREATE TABLE IF NOT EXISTS {table} ({columns})")
        connection.execute(f"PRAGMA user_version = {VERSION}")
        if not fresh:
            connection.rollback()  # the write has shown that the file is writable, and need not wait for the disk


def _is_damage(error: sqlite3.DatabaseError) -> bool:
    """sqlite3 reports locks, permissions and full disks with a subclass, and bad content with the base."""
    return type(error) is sqlite3.DatabaseError


def _set_aside(path: Path) -> Path:
    names = (path.with_name(f"{path.stem}.damaged-{number}.db") for number in count(1))
    return path.rename(next(name for name in names if not name.exists()))


def _in_memory(source: Path | None = None) -> sqlite3.Connection:
    """A stand-in for this visit, which starts with whatever can be read."""
    connection = sqlite3.connect(":memory:")
    _prepare(connection)
    if source:
        address = f"{source.absolute().as_uri()}?mode=ro"
        with (
            suppress(sqlite3.Error),
            closing(sqlite3.connect(address, timeout=0, uri=True)) as saved,
            connection,
        ):
            for table in TABLES:
                for row in saved.execute(f"SELECT * FROM {table}"):
                    connection.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", row)
    return connection
