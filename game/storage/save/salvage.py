"""Builds a sound save from a backup and whatever `SELECT` can still read in the save file."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from game.storage.save.backups import Backup
from game.storage.save.schema import DAMAGE_ERRORS, OLD_TABLES, TABLES, column_names, in_memory, lenient_text

_HEADER_BYTES = 100  # see sqlite.org/fileformat.html
_PAGE_COUNT = slice(28, 32)

# When the backup and the save file hold the same row, the save file's may be newer. But it may be the damaged one,
# so it never replaces a better result.
_REPLACE_IF = {"bests": "excluded.ticks < ticks", "scores": "excluded.score > score"}


def salvage(save: Path, backup: Backup | None) -> sqlite3.Connection:
    """Return a save in memory, from a file of any version so far. It takes no lock, and changes neither file."""
    rescued = in_memory()
    with TemporaryDirectory() as folder, rescued:
        sources = [backup.path.read_bytes()] if backup else []
        if save.exists():
            sources += _with_each_header(save.read_bytes(), Path(folder))
        may_replace = not (backup and backup.is_current(save))
        for number, data in enumerate(sources):
            scratch = Path(folder, f"{number}.db")
            scratch.write_bytes(data)
            _merge(scratch, rescued, may_replace)
        rescued.execute("DELETE FROM suspended WHERE slot NOT IN (SELECT max(slot) FROM suspended GROUP BY key)")
    return rescued


def _with_each_header(data: bytes, folder: Path) -> Iterator[bytes]:
    """Yield the data under a fresh header and then under its own, since a damaged header hides all the rest."""
    with closing(sqlite3.connect(folder / "new.db")) as new:
        new.execute("CREATE TABLE anything (at_all)")
    for source in ((folder / "new.db").read_bytes(), data):
        header = bytearray(source[:_HEADER_BYTES])
        header[_PAGE_COUNT] = bytes(4)  # SQLite then goes by the file's size, and so reads one that was cut short
        yield bytes(header) + data[_HEADER_BYTES:]


def _merge(path: Path, rescued: sqlite3.Connection, may_replace: bool) -> None:
    with suppress(*DAMAGE_ERRORS), closing(sqlite3.connect(path)) as source:
        source.text_factory = lenient_text
        source.execute("PRAGMA writable_schema = ON")  # one damaged table definition then hides no other table
        for table in TABLES:
            replace_if = _REPLACE_IF.get(table, "true") if may_replace else "false"
            for name in {table, OLD_TABLES[1].get(table, table)}:
                for row in _readable_rows(source, name):
                    with suppress(sqlite3.Error):  # the table's checks refuse a damaged row
                        _insert(rescued, table, row, replace_if)


def _readable_rows(source: sqlite3.Connection, table: str) -> Iterator[tuple[Any, ...]]:
    """Yield the rows one by one. A scan stops at the first damage, so their ids are collected in three ways."""
    rowids: set[int] = set()
    for way in ("", "NOT INDEXED", "ORDER BY rowid DESC"):
        with suppress(*DAMAGE_ERRORS):
            rowids.update(rowid for (rowid,) in source.execute(f"SELECT rowid FROM {table} {way}"))
    for rowid in sorted(rowid for rowid in rowids if isinstance(rowid, int)):
        with suppress(*DAMAGE_ERRORS):
            yield from source.execute(f"SELECT * FROM {table} WHERE rowid = ?", (rowid,)).fetchall()


def _insert(rescued: sqlite3.Connection, table: str, row: tuple[Any, ...], replace_if: str) -> None:
    columns = column_names(rescued, table)[: len(row)]
    key = [name for (name,) in rescued.execute("SELECT name FROM pragma_table_info(?) WHERE pk", (table,))]
    rescued.execute(
        f"""INSERT INTO {table} ({", ".join(columns)}) VALUES ({", ".join("?" * len(row))})
        ON CONFLICT ({", ".join(key)}) DO UPDATE SET {", ".join(f"{name} = excluded.{name}" for name in columns)}
        WHERE {replace_if}""",
        row,
    )
