"""A pack as one ZIP archive of level files. Nothing is unpacked to disk, and an entry's name is only ever a label."""

import io
import zipfile
import zlib
from collections.abc import Sequence

from game.core.i18n import tr
from game.core.model.errors import MazeError

SUFFIX = ".zip"
MAX_ENTRIES, MAX_LEVELS, MAX_MIB = 10_000, 500, 1

_ENTRY_SIGNATURE = b"PK\x01\x02"
_ENCRYPTED = 1  # a flag bit
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)  # of the others, zipfile cannot bound the output
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, OverflowError, ValueError)


def is_level_file(name: str) -> bool:
    return name.lower().endswith(".toml") and not name.startswith(".")


def check_limits(entries: int, level_sizes: Sequence[int] = ()) -> None:
    """Refuse a pack that has too many entries or levels, or whose levels have too many bytes."""
    if entries > MAX_ENTRIES or len(level_sizes) > MAX_LEVELS:
        message = tr("a pack holds at most {levels} levels, among {files} files", levels=MAX_LEVELS, files=MAX_ENTRIES)
        raise MazeError(message)
    if sum(level_sizes) > MAX_MIB << 20:
        raise MazeError(tr("a pack holds at most {count} MiB of levels", count=MAX_MIB))


def read_archive(data: bytes) -> list[tuple[str, bytes]]:
    """Return the name and content of each level file in an archive. No other entry is unpacked."""
    check_limits(data.count(_ENTRY_SIGNATURE))  # zipfile would list every entry first, whatever count is claimed
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            levels = [entry for entry in archive.infolist() if _is_level(entry)]
            check_limits(0, [max(entry.file_size, entry.compress_size) for entry in levels])
            return [(_name(entry), _unpack(archive, entry)) for entry in levels]
    except MazeError:
        raise
    except _DAMAGE:
        raise MazeError(tr("it is damaged, or is not a ZIP archive")) from None


def write_archive(levels: Sequence[tuple[str, bytes]]) -> bytes:
    """Return an archive of named level files, numbered so that they play in this order."""
    check_limits(len(levels), [len(data) for _, data in levels])
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for number, (name, data) in enumerate(levels, 1):
            entry = zipfile.ZipInfo(f"{number:03} {name}.toml")
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def _name(entry: zipfile.ZipInfo) -> str:
    """Return an entry's name with forward slashes, which some Windows tools do not use."""
    return "/".join(part for part in entry.filename.replace("\\", "/").split("/") if part.strip("."))


def _is_level(entry: zipfile.ZipInfo) -> bool:
    *folders, name = _name(entry).split("/")
    is_hidden = any(folder.startswith(".") or folder == "__MACOSX" for folder in folders)
    return is_level_file(name) and not is_hidden and not entry.filename.endswith(("/", "\\"))


def _unpack(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    if entry.flag_bits & _ENCRYPTED:
        raise MazeError(tr("it has a password; zip it again without one"))
    if entry.compress_type not in _METHODS:
        raise MazeError(tr("its compression is not supported; zip it again with the usual one, Deflate"))
    with archive.open(entry) as file:
        # Reading stops at the claimed size, so an entry that is really larger fails its checksum.
        return file.read(entry.file_size + 1)
