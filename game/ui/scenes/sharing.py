"""What a player can take away from a level: its code, its picture, a replay."""

from collections.abc import Callable
from pathlib import Path

from game.core.level import Level
from game.core.playing.run import Run
from game.formats import replay, share_code
from game.storage.files import export, write_file
from game.storage.folder import unused_path
from game.ui.app import App
from game.ui.input import clipboard
from game.ui.jobs import in_thread
from game.ui.scenes.loading import load
from game.ui.widgets.rows import Button, Row


def code_rows(app: App, level: Level) -> list[Row]:
    """One row, or none for a level that has no recipe."""
    if not level.recipe:
        return []
    return [Button("Copy code", lambda: copy_code(app, level), share_code.encode(level.recipe))]


def copy_code(app: App, level: Level) -> None:
    if level.recipe:
        code = share_code.encode(level.recipe)
        clipboard.copy(code)
        app.say(f"Copied {code}")


def save_picture(app: App, level: Level) -> None:
    _save(app, unused_path("pictures", level.name, ".png"), lambda path: export(level, path))


def save_replay(app: App, level: Level, run: Run) -> None:
    path = unused_path("replays", level.name, replay.SUFFIX)
    _save(app, path, lambda path: write_file(path, replay.write_replay(level, run).encode()))


def _save(app: App, path: Path, write: Callable[[Path], str | None]) -> None:
    load(app, "Saving", in_thread(lambda: write(path)), lambda note: app.say(f"Saved as {path}  {note or ''}", 8))
