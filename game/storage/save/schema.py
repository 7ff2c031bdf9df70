"""What the save file holds, and every change that can be made to it."""

import sqlite3
from contextlib import closing
from enum import Enum
from functools import cache

from game.core.model.errors import MazeError
from game.core.modes.rush import RELEASED_RUSH

VERSION = 3  # each new version must change a table's definition, by which `is_newer` knows it
REMEMBERED = "remembered:"  # begins the names of the values that share the table of the settings
FROM_AN_EARLIER_RELEASE = "from an earlier release"  # remembered, until the campaign has kept its old levels open
DAMAGE_ERRORS = (sqlite3.Error, UnicodeError, MemoryError)  # what reading a damaged file can raise

# SQLite's own check of a file also runs these, so that a value which damage has changed is found on opening.
_WHOLE = "CHECK (typeof({0}) = 'integer')"
_TEXT = "CHECK (typeof({0}) = 'text')"
_FINGERPRINT = "CHECK (typeof({0}) = 'text' AND length({0}) = 32 AND {0} NOT GLOB '*[^0-9a-f]*')"
_DAY = "CHECK (typeof({0}) = 'text' AND {0} > '1' AND {0} IS date({0}, '+0 days'))"
_JSON = "CHECK (typeof({0}) = 'text' AND json_valid({0}))"
_FLAG = "CHECK ({0} IS 0 OR {0} IS 1)"


def _table(key: str, /, **columns: str) -> str:
    return ", ".join([*(f"{name} {rule.format(name)}" for name, rule in columns.items()), f"PRIMARY KEY ({key})"])


# A row of an older version is a row of this one, short of any columns at the end.
TABLES = {
    "bests": _table(
        "fingerprint, kind, assisted, clear",
        fingerprint=_FINGERPRINT,
        kind=f"{_WHOLE} CHECK (kind BETWEEN 0 AND 4)",
        assisted=_FLAG,
        name=_TEXT,
        ticks=_WHOLE,
        par=_WHOLE,
        commands=_TEXT,
        hints=f"{_JSON} CHECK (hints LIKE '[%')",
        clear=f"DEFAULT 0 {_FLAG}",  # won with no fog, so not a win of the same maze in fog; version 1 did not say
    ),
    "codes": _table("code", code=_TEXT, fingerprint=_FINGERPRINT),
    "mazes": _table("fingerprint", fingerprint=_FINGERPRINT, replay=_TEXT),
    "scores": _table(
        "board, seed",
        score=_WHOLE,
        mazes=_WHOLE,
        day=_DAY,
        assisted=_FLAG,
        seed=_WHOLE,
        board=f"DEFAULT '{RELEASED_RUSH}' {_TEXT}",
    ),
    "dailies": _table("day", day=_DAY),
    "settings": _table("name", name=_TEXT, value=_JSON),
    "suspended": _table("slot", slot="INTEGER", key=_TEXT, name=_TEXT, mode=_TEXT, replay=_TEXT),
    "changed": _table("subject", subject=_TEXT, at=_WHOLE),  # see changes.py
}
# For each older version, the tables that it had, and what it called them.
_ALWAYS = {table: table for table in ("bests", "codes", "dailies", "settings", "suspended")}
OLD_TABLES = {1: _ALWAYS | {"scores": "rushes"}, 2: _ALWAYS | {"scores": "scores", "mazes": "mazes"}}

# Orders the games to continue by when they were played, since one may reach the file late.
LATEST_GAME_FIRST = "ORDER BY (SELECT at FROM changed WHERE subject = 'game:' || key) DESC, slot DESC"


class Change(Enum):
    """Each makes its comparisons itself, since another window may have written meanwhile, and is safe to repeat.

    One whose result depends on the order of changes also needs a subject in changes.py.
    """

    WIN = """INSERT INTO bests VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)
        ON CONFLICT (fingerprint, kind, assisted, clear) DO UPDATE SET name = excluded.name, ticks = excluded.ticks,
        commands = excluded.commands, hints = excluded.hints WHERE excluded.ticks < ticks"""
    PAR = "UPDATE bests SET par = ?2 WHERE fingerprint = ?1"
    CODE = "REPLACE INTO codes VALUES (?, ?)"
    MAZE = "REPLACE INTO mazes VALUES (?, ?)"
    KEEP_ONLY_THE_FACT = """REPLACE INTO bests SELECT fingerprint, ?2, 0, name, 0, par, '', '[]', clear FROM bests
        WHERE fingerprint = ?1 ORDER BY clear LIMIT 1"""
    DROP_OTHER_WINS = "DELETE FROM bests WHERE fingerprint = ? AND kind != ?"
    DROP_MAZE = "DELETE FROM mazes WHERE fingerprint = ?"
    SCORE = """INSERT INTO scores VALUES (?, ?, ?, ?, ?, ?)
        ON CONFLICT (board, seed) DO UPDATE SET score = excluded.score, mazes = excluded.mazes, day = excluded.day,
        assisted = excluded.assisted WHERE excluded.score > score"""
    TRIM_SCORES = """DELETE FROM scores WHERE board = ?1
        AND rowid NOT IN (SELECT rowid FROM scores WHERE board = ?1 ORDER BY score DESC, rowid LIMIT ?2)"""
    DAILY = "REPLACE INTO dailies VALUES (?)"
    SET = "REPLACE INTO settings VALUES (?, ?)"
    PATCH = """REPLACE INTO settings
        VALUES (?1, json_patch(coalesce((SELECT value FROM settings WHERE name = ?1), '{}'), ?2))"""
    UNSET = "DELETE FROM settings WHERE name = ?"
    SUSPEND = "INSERT INTO suspended VALUES (NULL, ?, ?, ?, ?)"
    DROP_SUSPENDED = "DELETE FROM suspended WHERE key = ?"
    TRIM_SUSPENDED = f"DELETE FROM suspended WHERE slot NOT IN (SELECT slot FROM suspended {LATEST_GAME_FIRST} LIMIT ?)"


class NewerError(MazeError):
    """The file is from a later version of the game."""


def create_tables(connection: sqlite3.Connection) -> None:
    for table, columns in TABLES.items():
        connection.execute(f"CREATE TABLE {table} ({columns})")
    connection.execute(f"PRAGMA user_version = {VERSION}")


def lenient_text(data: bytes) -> str:
    """Decode stored text, so that one damaged letter does not hide the other rows."""
    return data.decode(errors="replace")


def in_memory() -> sqlite3.Connection:
    connection = sqlite3.connect(":memory:")
    connection.text_factory = lenient_text
    create_tables(connection)
    return connection


def column_names(connection: sqlite3.Connection, table: str) -> list[str]:
    return [name for _, name, *_ in connection.execute(f"PRAGMA table_info({table})")]


def version_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def is_newer(connection: sqlite3.Connection) -> bool:
    """Return whether a later game wrote this file. A high version number above known tables is only damage."""
    if version_of(connection) <= VERSION:
        return False
    found = _definitions(connection)
    return found != _sound_definitions() and all(set(found) != set(old.values()) for old in OLD_TABLES.values())


def check_sound(connection: sqlite3.Connection) -> None:
    """Raise `sqlite3.DatabaseError` unless this is an undamaged save of this version."""
    if version_of(connection) != VERSION or not _sound_definitions().items() <= _definitions(connection).items():
        raise sqlite3.DatabaseError("its tables are not the game's")
    check_integrity(connection)


def check_integrity(connection: sqlite3.Connection) -> None:
    if connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        raise sqlite3.DatabaseError("it fails its check")


def _definitions(connection: sqlite3.Connection) -> dict[str, str]:
    return dict(connection.execute("SELECT name, sql FROM sqlite_master WHERE type = 'table'"))


@cache
def _sound_definitions() -> dict[str, str]:
    with closing(in_memory()) as model:
        return _definitions(model)


def migrate(connection: sqlite3.Connection) -> None:
    """Convert a save of an older version, inside the caller's transaction."""
    old_tables = OLD_TABLES[version_of(connection)]
    for old in old_tables.values():
        connection.execute(f"ALTER TABLE {old} RENAME TO old_{old}")
    create_tables(connection)
    for table, old in old_tables.items():
        columns = column_names(connection, table)[: len(column_names(connection, f"old_{old}"))]
        connection.execute(f"INSERT INTO {table} ({', '.join(columns)}) SELECT * FROM old_{old} ORDER BY rowid")
        connection.execute(f"DROP TABLE old_{old}")
    connection.execute("REPLACE INTO settings VALUES (?, 'true')", (REMEMBERED + FROM_AN_EARLIER_RELEASE,))
