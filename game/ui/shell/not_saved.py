"""The last word before the window closes, if the save file has not taken everything."""

from game.core.i18n import tr
from game.ui.shell.dialog import Dialog
from game.ui.shell.scene import Shell
from game.ui.widgets.rows import Button


class NotSaved(Dialog):
    def __init__(self, shell: Shell, cause: str) -> None:
        words = tr("Your latest play could not be saved ({cause}). It is lost if you quit now.", cause=cause)
        buttons = [Button(tr("Try again"), self._try_again), Button(tr("Quit anyway"), shell.stack.quit)]
        super().__init__(shell, tr("Not saved"), words, buttons)

    def back(self) -> None:
        """Esc only points at the way out, so that one press too many loses nothing."""
        self.menu.index = len(self.menu.rows) - 1

    def _try_again(self) -> None:
        if cause := self.store.flush():
            self.feedback.complain(tr("That could not be saved ({cause}).", cause=cause))
        else:
            self.stack.quit()
