"""Applies changes to a save, so that one that arrives late never overwrites a newer one.

A change can wait a long time for a lock or for room on the disk, while another window saves. So each change carries
the time at which it was made, and the table `changed` keeps the time of the latest change to each subject.
While another program has the save locked, each window's changes wait in a side file: JSON, beside the save.
"""

import json
import secrets
import sqlite3
import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.storage.files import write_file
from game.storage.save.schema import Change


class TimedChange(NamedTuple):
    """One change to the save, with its values and the time at which it was made."""

    change: Change
    values: Sequence[object]
    at: int  # nanoseconds since 1970


def apply_changes(connection: sqlite3.Connection, changes: Iterable[TimedChange]) -> None:
    """Apply the changes in one transaction, leaving out those that a newer change has overruled."""
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for change, raw_values, at in changes:
            values = storable(raw_values)
            # A time in the future means that the clock was set back. It must not overrule what the player does now.
            connection.execute("UPDATE changed SET at = ? WHERE at > ?", (at, time.time_ns()))
            subject, overruled_by = _subjects(change, values)
            newer = "SELECT 1 FROM changed WHERE subject = ? AND at > ?"
            if any(connection.execute(newer, (other, at)).fetchall() for other in overruled_by):
                continue
            connection.execute(change.value, values)
            if subject:
                stamp = "INSERT INTO changed VALUES (?1, ?2) ON CONFLICT (subject) DO UPDATE SET at = max(at, ?2)"
                connection.execute(stamp, (subject, at))


def storable(values: Sequence[object]) -> list[object]:
    """Return the values with any invalid text replaced. A level named after its file may hold such text."""
    return [value.encode(errors="replace").decode() if isinstance(value, str) else value for value in values]


def _subjects(change: Change, values: Sequence[object]) -> tuple[str, list[str]]:
    """Return what a change is about, and the subjects whose newer changes overrule it. The names are stored."""
    key = values[0]
    match change:
        case Change.SET | Change.UNSET:
            return f"setting:{key}", [f"setting:{key}"]
        case Change.PATCH:
            entry = f"setting:{key}:{','.join(json.loads(str(values[1])))}"
            return entry, [entry]
        case Change.SUSPEND | Change.DROP_SUSPENDED:
            return f"game:{key}", [f"game:{key}"]
        case Change.WIN:  # the faster of two wins is kept, whichever is newer
            return f"won:{key}", [f"removed:{key}"]
        case Change.PAR:
            return f"par:{key}", [f"par:{key}"]
        case Change.MAZE:
            return f"maze:{key}", [f"maze:{key}", f"removed:{key}"]
        case Change.KEEP_ONLY_THE_FACT | Change.DROP_OTHER_WINS | Change.DROP_MAZE:
            return f"removed:{key}", [f"won:{key}"]
        case _:  # the others give the same result in any order
            return "", []


def new_side_file(save: Path) -> Path:
    return save.with_name(f"{save.stem}.waiting-{secrets.token_hex(4)}.json")


def find_side_files(save: Path) -> list[Path]:
    """Return the side files of a save, the oldest first."""
    with suppress(OSError):
        return sorted(save.parent.glob(f"{save.stem}.waiting-*.json"), key=lambda path: path.stat().st_mtime_ns)
    return []


def write_side_file(path: Path, changes: list[TimedChange]) -> None:
    write_file(path, json.dumps([(change.name, values, at) for change, values, at in changes]).encode())


def read_side_file(path: Path) -> list[TimedChange]:
    """Return the changes in a side file. Version 2 kept no times, so its changes take the time of the file."""
    written = path.stat().st_mtime_ns
    rows = json.loads(path.read_bytes())
    return [TimedChange(Change[name], values, at[0] if at else written) for name, values, *at in rows]
