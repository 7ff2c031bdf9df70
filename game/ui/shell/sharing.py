"""What a player can take away from a level: its code, its picture, a replay."""

from collections.abc import Callable
from pathlib import Path

from game.core.generate.recipe import Recipe
from game.core.level import Level
from game.core.play.run import Run
from game.formats import replay, share_code
from game.storage.files import export, write_file
from game.storage.folder import unused_path
from game.storage.my_levels import REPLAYS
from game.ui.app import App
from game.ui.input import clipboard
from game.ui.shell.loading import load
from game.ui.widgets.rows import Button, Row


def code_rows(app: App, level: Level) -> list[Row]:
    return [Button("Copy share code", lambda: copy_code(app, share_code.code_of(level)))] if level.recipe else []


def copy_code(app: App, code: str) -> None:
    if code:
        clipboard.copy(code)
        app.say(f"Copied {code}")


def pasted_recipe() -> Recipe:
    """A code often comes at the end of a message, after a colon."""
    return share_code.decode(clipboard.paste().rpartition(":")[2])


def save_picture(app: App, level: Level) -> None:
    _save(app, unused_path("pictures", level.name, ".png"), lambda path: export(level, path))


def save_replay(app: App, level: Level, run: Run) -> None:
    path = unused_path(REPLAYS, level.name, replay.SUFFIX)
    _save(app, path, lambda path: write_file(path, replay.write_replay(level, run).encode()))


def _save(app: App, path: Path, write: Callable[[Path], str | None]) -> None:
    load(app, "Saving", lambda: write(path), lambda note: app.say(f"Saved as {path}  {note or ''}", 8))
