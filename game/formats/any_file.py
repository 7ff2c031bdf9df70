"""Tells a file's kind from its content, and hands it to that kind's reader."""

import re
from dataclasses import replace

from game.core.level import Level
from game.core.model.errors import MazeError
from game.core.model.tiles import Point
from game.core.play.run import Run
from game.formats.grid import ends_note, one_line
from game.formats.level_file import read_level
from game.formats.moving_ai import is_moving_ai, read_moving_ai
from game.formats.number_table import is_number_table, read_number_table
from game.formats.picture import is_picture
from game.formats.post_drawing import is_post_drawing, read_post_drawing
from game.formats.replay import is_replay, read_replay
from game.formats.tile_text import read_tile_text

MAX_LINES = 100_000
MAX_LINE_LENGTH = 250_000
MAX_LEVEL_DETAIL = 500_000  # the characters of a level file that are not bare wall or floor

# The top of a file tells its kind.
_TOP_LINES, _TOP_CHARACTERS = 200, 100_000
_TOML_KEY = re.compile(r"""^[ \t]*["']?(format|grid|algorithm)["']?[ \t]*=""", re.IGNORECASE | re.MULTILINE)
_TEXT_KINDS = (
    (is_moving_ai, read_moving_ai),
    (is_post_drawing, read_post_drawing),
    (is_number_table, read_number_table),
)


def read_any(data: bytes, name: str, start: Point | None = None, goal: Point | None = None) -> tuple[Level, Run | None]:
    """The level in a file, and the run if it is a replay. `name` serves where the file holds none."""
    if is_picture(data):
        from game.formats.picture.reader import read_picture  # which imports Pillow

        return read_picture(data).level(name, start, goal), None
    text = _decode(data)
    if is_replay(text):
        level, run = read_replay(text)
        return (with_ends(level, start, goal), None) if start or goal else (level, run)
    lines = _lines(text)
    if _TOML_KEY.search(text, 0, _TOP_CHARACTERS):
        return with_ends(_read_level("\n".join(lines)), start, goal), None
    read = next((read for is_kind, read in _TEXT_KINDS if is_kind(lines[:_TOP_LINES])), read_tile_text)
    return read(lines).level(name, start, goal), None


def with_ends(level: Level, start: Point | None, goal: Point | None) -> Level:
    """With an end moved it is no longer its recipe's level, and so has no share code."""
    if not (start or goal):
        return level
    maze = level.maze.with_ends(start, goal)
    note = ends_note(maze, *("as given" if end else "the level's own" for end in (start, goal)))
    return replace(level, maze=maze, recipe=None, ends_note=note)


def _decode(data: bytes) -> str:
    if data.startswith(b"%PDF"):
        raise MazeError("PDF files cannot be opened; save the maze as a PNG")
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise MazeError("it is neither UTF-8 text nor a PNG, JPEG, GIF, BMP or WebP picture") from None
    if not text.strip():
        raise MazeError("the file is empty")
    return text


def _lines(text: str) -> list[str]:
    lines = text.replace("\r\n", "\n").replace("\r", "\n").split("\n", MAX_LINES)
    if len(lines) > MAX_LINES or max(map(len, lines)) > MAX_LINE_LENGTH:
        raise MazeError(f"it is past the limit of {MAX_LINES:,} lines of {MAX_LINE_LENGTH:,} characters")
    return lines


def _read_level(text: str) -> Level:
    """Walls and floor are read in bulk, but everything else one character at a time."""
    if len(text) - sum(map(text.count, "#. \r\n")) > MAX_LEVEL_DETAIL:
        raise MazeError(f"the level is past the limit of {MAX_LEVEL_DETAIL:,} characters besides walls and floor")
    level = read_level(text).level()
    return replace(level, name=one_line(level.name), lesson=one_line(level.lesson))
