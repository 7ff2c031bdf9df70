"""Makes a sound save out of whatever can be read in a file, and works out what is missing."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from game.core.words import phrase, tr
from game.storage.pages import readable_rows
from game.storage.schema import TABLES, VERSION_1_NAMES, column_names, in_memory, version_of

_CONTENTS = {
    "bests": phrase("records"),
    "codes": phrase("campaign progress"),
    "mazes": phrase("pictures of mazes"),
    "scores": phrase("arcade scores"),
    "dailies": phrase("the daily streak"),
    "settings": phrase("settings and drafts"),
    "suspended": phrase("games to continue"),
}


def salvage(data: bytes) -> sqlite3.Connection:
    """A save in memory, of this version, from the bytes of a file of any version so far."""
    rescued = in_memory()
    columns = {table: column_names(rescued, table) for table in TABLES}
    with rescued:
        for row in filter(None, readable_rows(data)):
            for table, names in columns.items():
                with suppress(sqlite3.Error):  # the table's checks refuse what is not its own
                    marks = ", ".join("?" * len(row))
                    rescued.execute(f"REPLACE INTO {table} ({', '.join(names[: len(row)])}) VALUES ({marks})", row)
                    break
    return rescued


def losses(damaged: Path, rescued: sqlite3.Connection) -> str:
    """A sentence for the player."""
    with closing(sqlite3.connect(f"{damaged.absolute().as_uri()}?immutable=1", uri=True)) as source:
        try:
            source.execute("SELECT * FROM sqlite_master").fetchall()
            names = VERSION_1_NAMES if version_of(source) == 1 else {table: table for table in TABLES}
        except (sqlite3.Error, UnicodeError):
            return tr("All that could be read was rescued; more may be lost.")
        short = [table for table, name in names.items() if _count(source, name) != _count(rescued, table)]
    if not short:
        return tr("Nothing was lost.")
    return tr("Lost, in whole or in part: {things}.", things=", ".join(tr(_CONTENTS[table]) for table in short))


def _count(connection: sqlite3.Connection, table: str) -> int | None:
    """A table's index knows how many rows it had, and so does the table if the index is gone."""
    for way in ("", "NOT INDEXED"):
        with suppress(sqlite3.Error, UnicodeError):
            return int(connection.execute(f"SELECT count(*) FROM {table} {way}").fetchone()[0])
    return None
