"""A pack: a folder of level files, played in the order of their names. The files stay where they are."""

import os
import re
import time
from collections.abc import Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from game.core.i18n import tr
from game.core.level import Level
from game.core.model.errors import MazeError, error_context
from game.core.model.maze import Maze
from game.core.modes.mode import PlaylistEntry
from game.formats.level_file import LevelFile
from game.storage.levels.level_folder import is_level_file, level_or_fault
from game.storage.levels.library import open_file
from game.storage.save.store import Store

MAX_ENTRIES, MAX_LEVELS, MAX_MIB = 10_000, 500, 1
MAX_TILES, MAX_SECONDS = 20_000_000, 5
_PACKS_KEY = "packs"


class Pack(NamedTuple):
    folder: Path
    files: dict[Path, LevelFile | str]  # in order; for a file that cannot be read, the cause


class KnownPack(NamedTuple):
    """A stored summary of a pack, so that neither My levels nor a win has to read its folder."""

    folder: Path
    files: list[str]  # those that could be read
    won: int


def read_pack(folder: Path) -> Pack:
    folder = folder.absolute()
    with error_context(folder.name):
        try:
            paths = _level_paths(folder)
        except OSError as error:
            raise MazeError(tr("the folder cannot be read ({error})", error=error.strerror)) from None
        files = dict(_read_each(sorted(paths, key=_natural_sort_key)))
        if all(isinstance(file, str) for file in files.values()):
            raise MazeError(next(iter(files.values()), tr("a pack is a folder of .toml levels, and this one has none")))
    return Pack(folder, files)


def load_pack_level(path: Path) -> Level:
    return open_file(path)[0]


def known_packs(store: Store) -> list[KnownPack]:
    """Return the packs that the player has opened, the latest first."""
    rows: list[Any] = store.recall(_PACKS_KEY, [])
    return [KnownPack(Path(folder), files, won) for folder, files, won in rows]


def remember_pack(store: Store, pack: KnownPack) -> None:
    _store_packs(store, [pack, *(other for other in known_packs(store) if other.folder != pack.folder)])


def forget_pack(store: Store, folder: Path) -> None:
    _store_packs(store, [pack for pack in known_packs(store) if pack.folder != folder])


def pack_playlist(store: Store, level_id: str) -> list[PlaylistEntry]:
    """Return the playlist of the pack that holds a level, or [] if none does. A pack level's id is its path."""
    packs = (pack for pack in known_packs(store) if pack.folder == Path(level_id).parent)
    paths = (pack.folder / name for pack in packs for name in pack.files)
    return [PlaylistEntry(str(path), partial(load_pack_level, path), True) for path in paths]


def _store_packs(store: Store, packs: list[KnownPack]) -> None:
    store.remember(_PACKS_KEY, [[str(folder), files, won] for folder, files, won in packs])


def _level_paths(folder: Path) -> list[Path]:
    """Return the level files in a folder, checking the limits before any file is opened."""
    with os.scandir(folder) as listing:
        entries = list(islice(listing, MAX_ENTRIES + 1))
    levels = [entry for entry in entries if is_level_file(entry.name) and entry.is_file()]
    if len(entries) > MAX_ENTRIES or len(levels) > MAX_LEVELS:
        message = tr("a pack holds at most {levels} levels, among {files} files", levels=MAX_LEVELS, files=MAX_ENTRIES)
        raise MazeError(message)
    if sum(entry.stat().st_size for entry in levels) > MAX_MIB << 20:
        raise MazeError(tr("a pack holds at most {count} MiB of levels", count=MAX_MIB))
    return [Path(entry) for entry in levels]


def _read_each(paths: list[Path]) -> Iterator[tuple[Path, LevelFile | str]]:
    """Yield each file, parsed, within the limits. Short rows are padded, so a small file can hold millions of tiles."""
    tiles, deadline = 0, time.monotonic() + MAX_SECONDS
    for path in paths:
        if tiles > MAX_TILES or time.monotonic() > deadline:
            raise MazeError(tr("its levels are too large to read as one pack"))
        file = level_or_fault(path)
        tiles += file.source.walls.size if isinstance(file, LevelFile) and isinstance(file.source, Maze) else 0
        yield path, file


def _natural_sort_key(path: Path) -> tuple[str, str]:
    """Return a sort key by which 2 comes before 10."""
    return re.sub(r"\d+", lambda number: number[0].zfill(20), path.stem.casefold()), path.name
