"""Packs: level files that are played in the order of their names. A pack is an archive, a folder or several files."""

import os
import re
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import count, islice
from pathlib import Path
from typing import NamedTuple, TypeAlias

from game.core.i18n import tr
from game.core.level import Level
from game.core.model.errors import MazeError, error_context, stop_if_cancelled
from game.core.model.maze import Maze
from game.formats import pack_archive
from game.formats.any_file import read_any, read_level_file
from game.formats.grid import one_line
from game.formats.level_file import LevelFile
from game.formats.pack_archive import check_limits, is_level_file
from game.storage.files import read_file

MAX_TILES, MAX_SECONDS = 20_000_000, 5
_NEVER_A_MAZE = re.compile(r"(?is)\..*|readme.*|.*\.(py|md)")  # what comes along when a whole folder is selected

Paths: TypeAlias = tuple[Path, ...]  # where a pack is; absolute and in order
Reader: TypeAlias = Callable[[], LevelFile]


class Pack(NamedTuple):
    """The level files of one pack, and the paths that they were read from."""

    paths: Paths
    files: dict[str, LevelFile | str]  # by name, in order; for a file that cannot be read, the cause

    def level(self, name: str) -> Level:
        if isinstance(file := self.files[name], str):
            raise MazeError(file)
        with error_context(one_line(name)):
            return file.level()


def is_pack(path: Path) -> bool:
    return path.suffix.lower() == pack_archive.SUFFIX or os.path.isdir(path)  # noqa: PTH112  (it never raises)


def pack_name(paths: Paths) -> str:
    first = re.sub(r"(?i)\.(zip|toml)$", "", paths[0].name)
    return one_line(tr("{first} and {more} more", first=first, more=len(paths) - 1) if paths[1:] else first)


def read_pack(paths: Sequence[Path]) -> Pack:
    """Read every level of a pack. Raise `MazeError` if it is past a limit, or if no level can be read."""
    mazes = {Path(os.path.abspath(path)) for path in paths if is_pack(path) or not _NEVER_A_MAZE.fullmatch(path.name)}  # noqa: PTH100
    if not mazes:
        raise MazeError(tr("none of these files is a maze"))
    ordered = tuple(sorted(mazes, key=lambda path: _natural_sort_key(path.as_posix())))
    readers = _readers(ordered)
    with error_context(pack_name(ordered) if ordered[1:] else ordered[0].name):
        files = dict(_read_each(readers))
        if all(isinstance(file, str) for file in files.values()):
            raise MazeError(next(iter(files.values()), tr("a pack holds .toml levels, and this one has none")))
    return Pack(ordered, files)


def load_pack_level(paths: Paths, name: str) -> Level:
    """Return one level of a pack, as its file is now."""
    if not (reader := _readers(paths).get(name)):
        raise MazeError(tr("{name} is no longer in the pack", name=one_line(name)))
    with error_context(one_line(name)):
        return reader().level()


def _readers(paths: Paths) -> dict[str, Reader]:
    """Return a reader for each level, in order, under a name of its own. No level is parsed yet."""
    readers: dict[str, Reader] = {}
    sizes: list[int] = []
    for path in paths:
        stop_if_cancelled()
        for name, size, reader in sorted(_members(path), key=lambda member: _natural_sort_key(member[0])):
            names = (name if copy == 1 else f"{name} ({copy})" for copy in count(1))
            readers[next(free for free in names if free not in readers)] = reader
            sizes.append(size)
        check_limits(len(paths), sizes)
    return readers


def _members(path: Path) -> list[tuple[str, int, Reader]]:
    """Return the name, bytes held in memory and reader of each level at a path."""
    if not is_pack(path):
        return [(path.name, 0, partial(_read_file, path))]
    if os.path.isdir(path):  # noqa: PTH112
        with error_context(path.name):
            return [(file.name, 0, partial(_read_file, file)) for file in _level_paths(path)]
    data = read_file(path)
    with error_context(path.name):
        return [(name, len(level), partial(read_level_file, level)) for name, level in pack_archive.read_archive(data)]


def _read_file(path: Path) -> LevelFile:
    """Read a level file without building its recipe, or else a maze of any other kind."""
    data = read_file(path)
    if is_level_file(path.name):
        return read_level_file(data)
    level, _ = read_any(data, path.stem)
    return LevelFile(level.name, level.world, level.lesson, level.fog, level.recipe or level.maze, level.puzzle)


def _level_paths(folder: Path) -> list[Path]:
    """Return the level files in a folder, checking the limits before any file is opened."""
    try:
        with os.scandir(folder) as listing:
            entries = list(islice(listing, pack_archive.MAX_ENTRIES + 1))
        levels = [entry for entry in entries if is_level_file(entry.name) and entry.is_file()]
        check_limits(len(entries), [entry.stat().st_size for entry in levels])
    except OSError as error:
        raise MazeError(tr("the folder cannot be read ({error})", error=error.strerror)) from None
    return [Path(entry) for entry in levels]


def _read_each(readers: dict[str, Reader]) -> Iterator[tuple[str, LevelFile | str]]:
    """Yield each file, parsed, within the limits. Short rows are padded, so a small file can hold millions of tiles."""
    tiles, deadline = 0, time.monotonic() + MAX_SECONDS
    for name, read in readers.items():
        stop_if_cancelled()
        if tiles > MAX_TILES or time.monotonic() > deadline:
            raise MazeError(tr("its levels are too large to read as one pack"))
        try:
            file = read()
        except MazeError as error:
            yield name, f"{one_line(name)}: {error}"
        else:
            tiles += file.source.walls.size if isinstance(file.source, Maze) else 0
            yield name, file


def _natural_sort_key(name: str) -> tuple[list[str], str]:
    """Return a sort key by which 2 comes before 10, whatever the case of the letters."""
    stem = re.sub(r"\.[a-z]+$", "", name.casefold())
    return re.sub(r"\d+", lambda number: number[0].zfill(20), stem).split("/"), name
