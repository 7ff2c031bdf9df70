"""The pause screen. It hides the maze, so that no route is planned off the clock."""

from abc import abstractmethod
from collections.abc import Callable

from game.core.i18n import phrase, tr
from game.core.level import Level
from game.core.modes.mode import ModeConfig
from game.formats.share_code import code_of
from game.storage.levels.level_names import shown_name
from game.ui.input.actions import Action
from game.ui.shell.destinations import Screen
from game.ui.shell.dialog import Dialog
from game.ui.shell.scene import Scene
from game.ui.shell.setting_rows import movement_row
from game.ui.shell.sharing import code_rows, save_picture
from game.ui.widgets.rows import Button, Row


class PauseMenu(Dialog):
    """The base of the pause menus of a run and of a race."""

    back_label = phrase("Resume")

    def __init__(self, game: Scene, footnote: str = "") -> None:
        super().__init__(game.shell, "", "", [], footnote)
        self._game = game
        self.uncovered()

    @abstractmethod
    def subject(self) -> str: ...

    @abstractmethod
    def own_rows(self) -> list[Row]: ...

    def uncovered(self) -> None:
        """Rebuild the texts, since the settings may have changed the language."""
        self.title, self.words = tr("Paused"), self.subject()
        self.menu.rows = [
            Button(tr("Resume"), self.back),
            *self.own_rows(),
            Button(tr("Settings"), lambda: self.stack.go(Screen.SETTINGS)),
            Button(tr("How to play"), lambda: self.stack.go(Screen.HELP)),
            Button(tr("Leave"), lambda: self.stack.close(self._game)),
        ]


class Pause(PauseMenu):
    """The pause menu of a one-player game."""

    def __init__(self, play: Scene, level: Level, config: ModeConfig, retry: Callable[[], None]) -> None:
        self._level, self._config, self._retry = level, config, retry
        super().__init__(play, code_of(level))

    def subject(self) -> str:
        return shown_name(self._level.name)

    def own_rows(self) -> list[Row]:
        return [
            Button(tr(self._config.retry_label), self.close_then(self._retry), shortcut=Action.RETRY),
            movement_row(self.shell),
            *code_rows(self.feedback, self._level),
            Button(tr("Save as a picture"), lambda: save_picture(self.shell, self._level)),
        ]
