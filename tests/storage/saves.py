"""What the tests of the save file share."""

import sqlite3
from contextlib import closing
from pathlib import Path

from game.core.level import Level
from game.core.run.run import Run
from game.storage.folder import data_folder
from game.storage.save.database import FILE_NAME
from game.storage.save.rows import WinKind
from game.storage.save.store import Store
from tests.support.maps import drawn

SAMPLES = Path(__file__).parent.parent / "samples"
LANE = Level("Lane", drawn("S...E"))


def opened():
    return closing(Store())


def save_path():
    data_folder().mkdir(exist_ok=True)
    return data_folder() / FILE_NAME


def install(sample):
    data = (SAMPLES / sample).read_bytes()
    save_path().write_bytes(data)
    return data


def win(store, level=LANE, waits=0, kind=WinKind.TRIAL, **flags):
    return store.record(level, Run(level.maze, "." * waits + "RRRR", **flags), 4, kind)


def times(store):
    return [(record.name, record.ticks) for record in store.records()]


def rows_in(path):
    with closing(sqlite3.connect(path)) as file:
        tables = [name for (name,) in file.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        return {table: file.execute(f"SELECT * FROM {table} ORDER BY rowid").fetchall() for table in tables}


def fill_the_disk(store):
    """SQLite then refuses to grow the file, as on a full disk, until it is next opened."""
    store.flush()
    store._file._file.execute("PRAGMA max_page_count = 1")
