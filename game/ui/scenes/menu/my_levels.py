"""The player's own levels and replays, and the way into the editor."""

from functools import partial

from game.core.edit.draft import Draft
from game.core.level import Level
from game.formats.level_file import LevelFile
from game.storage.my_levels import delete_level, level_path, my_levels, my_replays
from game.ui.app import App
from game.ui.scenes.editor.editor import Editor
from game.ui.scenes.menu.opened_level import OpenedLevel
from game.ui.scenes.opening import open_dropped
from game.ui.shell.dialog import Dialog, ListScreen
from game.ui.shell.loading import load
from game.ui.widgets.rows import Button, Row

BLANK_SIZES = {"small": (10, 5), "medium": (16, 8), "large": (26, 12)}


class MyLevels(ListScreen):
    def __init__(self, app: App) -> None:
        super().__init__(app, "My levels", "Or drop any maze file on the window", self._rows(app))

    def uncovered(self) -> None:
        self.menu.set_rows(self._rows(self.app))

    def _rows(self, app: App) -> list[Row]:
        rows: list[Row] = []
        for name, (width, height) in BLANK_SIZES.items():
            rows.append(Button(f"Draw a {name} level", partial(self._draw, width, height), f"{width}x{height} cells"))
        levels, faults = my_levels()
        rows += [Button(file.name, partial(self._open, stem, file), stem) for stem, file in levels.items()]
        rows += [Button(stem, partial(app.complain, fault), "cannot be read") for stem, fault in faults.items()]
        return rows + [Button(path.stem, partial(open_dropped, app, path), "replay") for path in my_replays()]

    def _draw(self, width: int, height: int) -> None:
        self.app.push(Editor(self.app, Draft.blank(width, height)))

    def _open(self, stem: str, file: LevelFile) -> None:
        app = self.app

        def edit(level: Level) -> None:
            """The editor takes the preview's place, since a save would outdate it."""
            app.replace(Editor(app, Draft.of(level.maze, level.name), level_path(stem), level))

        def delete() -> None:
            delete_level(stem)
            app.unwind(keep=app.scenes.index(self) + 1)

        def ask_to_delete() -> None:
            app.push(
                Dialog(app, "Delete this level?", file.name, [Button("Keep it", app.pop), Button("Delete", delete)])
            )

        def show(level: Level) -> None:
            app.push(OpenedLevel(app, level, [Button("Edit", partial(edit, level)), Button("Delete…", ask_to_delete)]))

        load(app, "Opening", file.level, show)
