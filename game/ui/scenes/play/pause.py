"""The pause screen. It hides the maze, so that no route is planned off the clock."""

from collections.abc import Callable

from game.core.level import Level
from game.formats.share_code import code_of
from game.ui.app import App
from game.ui.input.actions import Action, Input, Press
from game.ui.scenes.settings.help import show_help
from game.ui.scenes.settings.settings import SettingsScreen, movement_row
from game.ui.shell.dialog import Dialog
from game.ui.shell.sharing import code_rows, copy_code, save_picture
from game.ui.widgets.rows import Button


class Pause(Dialog):
    back_label = "Resume"

    def __init__(self, app: App, level: Level, retry: Callable[[], None]) -> None:
        self._level, self._retry = level, retry
        rows = [
            Button("Resume", self.back),
            Button("Retry", self._resume_and_retry),
            movement_row(app),
            *code_rows(app, level),
            Button("Save as a picture", lambda: save_picture(app, level)),
            Button("Settings", lambda: app.push(SettingsScreen(app))),
            Button("How to play", lambda: show_help(app)),
            Button("Leave", lambda: app.unwind(keep=len(app.scenes) - 2)),
        ]
        super().__init__(app, "Paused", level.name, rows, code_of(level))

    def handle(self, event: Input) -> None:
        if event == Press(Action.RETRY):
            self._resume_and_retry()
        elif event == Press(Action.COPY):
            copy_code(self.app, code_of(self._level))
        else:
            super().handle(event)

    def _resume_and_retry(self) -> None:
        self.app.pop()
        self._retry()
