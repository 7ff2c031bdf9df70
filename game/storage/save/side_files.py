"""While another program has the save file locked, each window's changes wait in a JSON file beside it."""

import json
import secrets
from contextlib import suppress
from pathlib import Path

from game.storage.files import write_file
from game.storage.save.changes import TimedChange
from game.storage.save.schema import Change


def new_path(save: Path) -> Path:
    return save.with_name(f"{save.stem}.waiting-{secrets.token_hex(4)}.json")


def find(save: Path) -> list[Path]:
    """Return the side files of a save, the oldest first."""
    with suppress(OSError):
        return sorted(save.parent.glob(f"{save.stem}.waiting-*.json"), key=lambda path: path.stat().st_mtime_ns)
    return []


def write(path: Path, changes: list[TimedChange]) -> None:
    write_file(path, json.dumps([(change.name, values, at) for change, values, at in changes]).encode())


def read(path: Path) -> list[TimedChange]:
    """Return the changes in a side file. Version 2 kept no times, so its changes take the time of the file."""
    written = path.stat().st_mtime_ns
    rows = json.loads(path.read_bytes())
    return [TimedChange(Change[name], values, at[0] if at else written) for name, values, *at in rows]
