"""Reading and writing the files that a player names."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from game.core.i18n import tr
from game.core.level import Level
from game.core.model.errors import MazeError, stop_if_cancelled
from game.core.model.maze import Route

MAX_FILE_BYTES = 64 * 2**20
STANDARD_INPUT = "-"


def read_file(path: Path) -> bytes:
    try:
        if str(path) != STANDARD_INPUT and path.is_dir():
            raise MazeError(tr("{path} is a folder, not a file", path=path))
        with open(0, "rb", closefd=False) if str(path) == STANDARD_INPUT else path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise MazeError(tr("cannot read {path}: {error}", path=path, error=error.strerror)) from None
    if len(data) > MAX_FILE_BYTES:
        raise MazeError(tr("{path} is past the limit of {most} MiB", path=path, most=MAX_FILE_BYTES >> 20))
    return data


def write_file(path: Path, data: bytes) -> None:
    """Write a file atomically: a failed or cancelled write leaves an existing file as it was, and makes no new one."""
    stop_if_cancelled()
    check_writable(path)
    with _write_errors(path):
        if path.exists() and not path.is_file():
            path.write_bytes(data)  # a pipe or a device, which must stay what it is
        else:
            _replace_atomically(Path(os.path.realpath(path)), data)  # so that a link stays a link


def check_writable(path: Path) -> None:
    """Raise `MazeError` if the path cannot be written, so that a long job can fail before it starts."""
    with _write_errors(path):
        if path.is_dir():
            raise MazeError(tr("cannot write {path}: it is a folder", path=path))
        if not path.parent.is_dir():
            raise MazeError(tr("cannot write {path}: there is no folder {folder}", path=path, folder=path.parent))
        # Replacing a file asks only for the folder's permission, so the file's own is checked here.
        if not os.access(path if path.exists() else path.parent, os.W_OK):
            raise MazeError(tr("cannot write {path}: it is read-only", path=path))


def export(level: Level, path: Path, ends: bool = True, solution: Route | None = None) -> str:
    """Write the format that the path's ending names. Returns a note on what that cannot hold, or ""."""
    from game.formats.export.by_suffix import exported  # the save file needs this module before the first frame

    data, note = exported(level, path.suffix.lower(), ends, solution)
    write_file(path, data)
    return note


@contextmanager
def _write_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise MazeError(tr("cannot write {path}: {error}", path=path, error=error.strerror)) from None


def _replace_atomically(target: Path, data: bytes) -> None:
    temporary = target.with_name(f".mazedash-{secrets.token_hex(4)}.part")
    try:
        with temporary.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):  # there may be no old file, and some drives keep no modes
            shutil.copymode(target, temporary)
        stop_if_cancelled()
        temporary.replace(target)
    finally:
        temporary.unlink(missing_ok=True)
