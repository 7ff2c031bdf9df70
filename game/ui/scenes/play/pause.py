"""The pause screen. It hides the maze, so that no route is planned off the clock."""

from collections.abc import Callable

from game.core.level import Level
from game.core.words import phrase, tr
from game.formats.share_code import code_of
from game.storage.level_names import shown_name
from game.ui.input.actions import Action
from game.ui.shell.destinations import Screen
from game.ui.shell.dialog import Dialog
from game.ui.shell.scene import Scene
from game.ui.shell.setting_rows import movement_row
from game.ui.shell.sharing import code_rows, save_picture
from game.ui.widgets.rows import Button


class Pause(Dialog):
    back_label = phrase("Resume")

    def __init__(self, play: Scene, level: Level, retry: Callable[[], None], retry_label: str) -> None:
        shell, stack = play.shell, play.stack
        rows = [
            Button(tr("Resume"), self.back),
            Button(retry_label, self.back_and(retry), shortcut=Action.RETRY),
            movement_row(shell),
            *code_rows(shell.feedback, level),
            Button(tr("Save as a picture"), lambda: save_picture(shell, level)),
            Button(tr("Settings"), lambda: stack.go(Screen.SETTINGS)),
            Button(tr("How to play"), lambda: stack.go(Screen.HELP)),
            Button(tr("Leave"), lambda: stack.close(play)),
        ]
        super().__init__(shell, tr("Paused"), shown_name(level.name), rows, code_of(level))
