"""The player's own levels, and the way into the editor."""

from functools import partial

from game.core.draft import Draft
from game.core.level import Level
from game.formats.level_file import LevelFile
from game.storage.my_levels import level_path, my_levels
from game.ui.app import App
from game.ui.scenes.dialog import Dialog, ListScreen
from game.ui.scenes.editor import Editor
from game.ui.scenes.loading import load
from game.ui.scenes.play import Mode, start_play
from game.ui.scenes.viewer import start_viewer
from game.ui.widgets.rows import Button, Row

BLANK_SIZES = {"small": (10, 5), "medium": (16, 8), "large": (26, 12)}


def level_choices(app: App, level: Level, edit: Button | None = None) -> Dialog:
    """What can be done with a level that was opened, dropped or pasted."""
    rows = [
        Button("Play", lambda: start_play(app, level, Mode())),
        Button("Time trial", lambda: start_play(app, level, Mode(timed=True))),
        Button("Auto-solve", lambda: start_viewer(app, level)),
        edit or Button("Edit a copy", lambda: app.push(Editor(app, Draft.of(level.maze, level.name)))),
    ]
    return Dialog(app, level.name, f"{level.maze.width}x{level.maze.height} tiles. {level.ends_note}", rows)


class MyLevels(ListScreen):
    def __init__(self, app: App) -> None:
        super().__init__(app, "My levels", "Or drop any maze file on the window", self._rows(app))

    def uncovered(self) -> None:
        self.menu.set_rows(self._rows(self.app))

    def _rows(self, app: App) -> list[Row]:
        shelf = my_levels()
        return [
            *(
                Button(f"Draw a {name} level", partial(self._draw_new, *size), "{}x{} cells".format(*size))
                for name, size in BLANK_SIZES.items()
            ),
            *(
                Button(file.name, partial(self._open, level_id, file), level_id)
                for level_id, file in shelf.levels.items()
            ),
            *(
                Button(level_id, partial(app.complain, fault), "cannot be read")
                for level_id, fault in shelf.faults.items()
            ),
        ]

    def _draw_new(self, width: int, height: int) -> None:
        self.app.push(Editor(self.app, Draft.blank(width, height)))

    def _open(self, level_id: str, file: LevelFile) -> None:
        app = self.app

        def offer(level: Level) -> None:
            # The editor takes the dialog's place, since a save would outdate the dialog's level.
            edit = Button(
                "Edit", lambda: app.replace(Editor(app, Draft.of(level.maze, level.name), level_path(level_id), level))
            )
            app.push(level_choices(app, level, edit))

        load(app, "Opening", file.level(), offer)
