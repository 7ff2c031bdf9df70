"""Tells a file's kind from its content, and hands it to that kind's reader."""

import re
from dataclasses import replace

from game.core.i18n import phrase, tr
from game.core.level import Level
from game.core.model.errors import MazeError
from game.core.model.tiles import Point
from game.core.run.run import Run
from game.formats.grid import Grid, ends_note, one_line
from game.formats.level_file import LevelFile, read_level
from game.formats.picture import is_picture
from game.formats.replay import is_replay, read_replay
from game.formats.text.reader import numbered, read_npy, read_text

MAX_LEVEL_DETAIL = 500_000  # the characters of a level file that are not bare wall or floor

_FENCED = re.compile(r"(?s)\s*+```\w*(\n.*\n)```\s*")  # as a chat shows a file
_TOML_KEY = re.compile(r"""(?im)^[ \t]*["']?(format|algorithm|name|dashes|grid)["']?[ \t]*=(?![ \t]*[\[({n])""")
_UNREADABLE = (  # how a file begins, and what to tell its owner
    (rb"PK\x03\x04", phrase("it is a ZIP archive or an office document; unpack it, or save the maze as text or CSV")),
    (rb"....ftyp(hei|hev|mif1|msf1|avi[fs])", phrase("HEIC and AVIF pictures cannot be opened; save it as a PNG")),
    (rb"\xff\xfe\0\0|\0\0\xfe\xff", phrase("its text is UTF-32, so save it again as UTF-8")),
    (rb"\xff\xfe|\xfe\xff|\0?([\s -\xff]\0){8}", phrase("its text is UTF-16, so save it again as UTF-8")),
)


def read_any(
    data: bytes, name: str, start: Point | None = None, goal: Point | None = None, wall: str | None = None
) -> tuple[Level, Run | None]:
    """Return the level in a file, and the run if it is a replay. `name` serves where the file holds none."""
    found = read_content(data, wall)
    if isinstance(found, Grid):
        return found.level(name, start, goal), None
    return with_ends(found[0], start, goal), None if start or goal else found[1]


def read_content(data: bytes, wall: str | None = None) -> Grid | tuple[Level, Run | None]:
    """Return the level and any run in one of the game's own files, or the grid in any other file."""
    if is_picture(data):
        if wall not in (None, "light", "dark"):
            raise MazeError(f"in a picture, --wall is light or dark, not {wall!r:.24}")
        from game.formats.picture.reader import read_picture  # which imports Pillow

        return read_picture(data, wall)
    if data.startswith(b"\x93NUMPY"):
        return read_npy(data, wall)
    text = _decode(data)
    if is_replay(text):
        return read_replay(text)
    keys = {key.lower() for key in _TOML_KEY.findall(text, 0, 100_000)}
    if len(keys) > 1 or keys & {"format", "algorithm"}:
        return _read_level(text).level(), None
    return read_text(text, wall)


def read_level_file(data: bytes) -> LevelFile:
    """Return the content of a file that is known to be a level file, without building its recipe."""
    return _read_level(_decode(data))


def with_ends(level: Level, start: Point | None, goal: Point | None) -> Level:
    """Return the level with its ends moved. It then loses its recipe, and so its share code."""
    if not (start or goal):
        return level
    maze = level.maze.with_ends(start, goal)
    note = ends_note(maze, *(tr("as given") if end else tr("the level's own") for end in (start, goal)))
    return replace(level, maze=maze, recipe=None, ends_note=note)


def _decode(data: bytes) -> str:
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise MazeError(_why_unreadable(data)) from None
    if "\0" in text:
        raise MazeError(_why_unreadable(data))
    if not text.strip():
        raise MazeError(tr("the file is empty"))
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    return fenced[1] if (fenced := _FENCED.fullmatch(text)) else text


def _why_unreadable(data: bytes) -> str:
    """Return what a file is that is neither UTF-8 text nor a picture that opens, and what to do about it."""
    for signature, cause in _UNREADABLE:
        if re.match(signature, data, re.DOTALL):
            return tr(cause)
    if re.search(rb"[\x00-\x08\x0e-\x19]", data):  # control codes, which no text holds
        return tr("it is a binary file of a kind that cannot be opened; save the maze as text or as a PNG")
    return tr("its text is not UTF-8; save it again as UTF-8")


def _read_level(text: str) -> LevelFile:
    """Parse a level file, unless it has too many characters of the kinds that are read one at a time."""
    if len(text) - sum(map(text.count, "#. \n")) > MAX_LEVEL_DETAIL:
        raise MazeError(f"the level is past the limit of {MAX_LEVEL_DETAIL:,} characters besides walls and floor")
    numbered(text)  # which refuses too many lines
    file = read_level(text)
    return replace(file, name=one_line(file.name), lesson=one_line(file.lesson))
