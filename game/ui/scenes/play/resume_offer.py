"""Asks before a new game takes the place of one that was left half way."""

from collections.abc import Callable

from game.core.i18n import tr
from game.core.run.run import clock_text
from game.storage.levels.level_names import shown_name
from game.storage.records.autosave import summary
from game.storage.save.rows import Suspended
from game.ui.shell.dialog import Dialog
from game.ui.shell.scene import Shell
from game.ui.widgets.rows import Button


class ResumeOffer(Dialog):
    def __init__(self, shell: Shell, game: Suspended, resume: Callable[[], None], restart: Callable[[], None]) -> None:
        title, ticks = summary(game)
        words = "  ·  ".join(filter(None, [shown_name(game.name), tr(title), clock_text(ticks) if ticks else ""]))
        rows = [Button(tr("Continue"), self.back_and(resume)), Button(tr("Start again"), self.back_and(restart))]
        super().__init__(shell, tr("You left a game here"), words, rows, tr("Starting again replaces that game."))
