"""Opens the save file, whatever state it is in. The game always starts, and nothing is overwritten."""

import sqlite3
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

FILE_NAME = "mazedash.db"
VERSION = 1
LOCK_SECONDS = 3  # how long to wait for another copy of the game

# SQLite's own check of a file also runs these, so that a value which damage has changed is found on opening.
_WHOLE = "INTEGER CHECK (typeof({0}) = 'integer')"
_DAY = "TEXT CHECK (day > '1' AND day IS date(day, '+0 days'))"
TABLES = {
    "bests": f"""fingerprint TEXT NOT NULL, timed INTEGER, assisted INTEGER, name TEXT CHECK (typeof(name) = 'text'),
        ticks {_WHOLE.format("ticks")}, par {_WHOLE.format("par")}, commands TEXT CHECK (typeof(commands) = 'text'),
        hints TEXT CHECK (json_valid(hints) AND hints LIKE '[%'), PRIMARY KEY (fingerprint, timed, assisted)""",
    "codes": "code TEXT PRIMARY KEY, fingerprint TEXT NOT NULL",
    "rushes": f"score {_WHOLE.format('score')}, mazes INTEGER, day {_DAY}, assisted INTEGER, seed INTEGER UNIQUE",
    "dailies": f"day {_DAY} PRIMARY KEY",
    "settings": "name TEXT PRIMARY KEY, value TEXT CHECK (typeof(value) = 'text' AND json_valid(value))",
    "suspended": """slot INTEGER PRIMARY KEY, fingerprint TEXT, name TEXT CHECK (typeof(name) = 'text'),
        mode TEXT NOT NULL, replay TEXT CHECK (typeof(replay) = 'text')""",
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
    except (sqlite3.DatabaseError, UnicodeError) as error:
        if not _is_damage(error):
            raise
    aside = _set_aside(path)
    return Opened(_open(path), True, f"The save file was damaged. It is kept as {aside.name}, and a new one was begun.")


def _open(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path, timeout=LOCK_SECONDS)
    try:
        if _version(connection) > VERSION:
            raise _NewerError
        _prepare(connection)
        sound = connection.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",)
        with closing(_in_memory()) as model:
            if not sound or _columns(connection) != _columns(model):
                raise sqlite3.DatabaseError("it fails its check")
    except BaseException:
        connection.close()  # Windows cannot rename an open file
        raise
    return connection


def _columns(connection: sqlite3.Connection) -> list[list[str]]:
    return [[name for _, name, *_ in connection.execute(f"PRAGMA table_info({table})")] for table in TABLES]


def _version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def _prepare(connection: sqlite3.Connection) -> None:
    """Make the tables in a new file. In any other, only learn whether it can be written."""
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        is_new = not connection.execute("SELECT 1 FROM sqlite_master").fetchall()
        connection.execute(f"PRAGMA user_version = {VERSION}")
        if not is_new:
            connection.rollback()
            return
        for table, columns in TABLES.items():
            connection.execute(f"CREATE TABLE {table} ({columns})")


def _is_damage(error: Exception) -> bool:
    """As against a lock, a permission or a full disk."""
    passing = ("BUSY", "LOCKED", "READONLY", "CANTOPEN", "PERM", "FULL", "IOERR", "NOMEM", "PROTOCOL")
    return not getattr(error, "sqlite_errorname", "").removeprefix("SQLITE_").startswith(passing)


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
            suppress(sqlite3.Error, UnicodeError),
            closing(sqlite3.connect(address, timeout=0, uri=True)) as saved,
            connection,
        ):
            for table in TABLES:
                for row in saved.execute(f"SELECT * FROM {table}"):
                    connection.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", row)
    return connection
