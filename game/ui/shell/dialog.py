"""Screens that are mainly a menu."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.core.i18n import phrase, tr
from game.ui.input.actions import Action, Input, Press
from game.ui.look.canvas import Canvas, Size
from game.ui.shell.scene import Scene, Shell
from game.ui.sound.cues import Cue
from game.ui.widgets.menu import ROW_HEIGHT, Menu
from game.ui.widgets.prompts import Prompt
from game.ui.widgets.rows import Button, Row


class MenuScene(Scene):
    """A scene that hands its input to a menu, and goes back on Esc."""

    back_label = phrase("Back")

    def __init__(self, shell: Shell, rows: Sequence[Row], world: int | None = None) -> None:
        super().__init__(shell, world)
        self.menu = Menu(shell.feedback.play, rows)

    @property
    def typing(self) -> bool:
        return self.menu.editing is not None

    def handle(self, event: Input) -> None:
        if event == Press(Action.BACK) and not self.typing:
            self.feedback.play(Cue.BACK)
            self.back()
        else:
            self.menu.handle(event)

    def back(self) -> None:
        self.stack.close(self)

    def close_then(self, then: Callable[[], object]) -> Callable[[], None]:
        """Return a button's callback that closes this scene and then calls `then`."""

        def press() -> None:
            self.stack.close(self)
            then()

        return press

    def prompts(self) -> list[Prompt]:
        *choosing, leaving = self.menu.prompts(tr(self.back_label))
        return [*choosing, *self.extra_prompts(), leaving]

    def extra_prompts(self) -> list[Prompt]:
        return []


class Dialog(MenuScene):
    """A title, a few words and a menu, in the middle of the window."""

    WIDTH = 520

    def __init__(self, shell: Shell, title: str, words: str, rows: Sequence[Row], footnote: str = "") -> None:
        super().__init__(shell, rows)
        self.title, self.words, self.footnote = title, words, footnote

    def draw(self, canvas: Canvas) -> None:
        width = canvas.widened(self.WIDTH)
        lines = min(3, int(canvas.measure(self.words, Size.SMALL) / (0.8 * width)) + 1) if self.words else 0
        head = 84 + 22 * lines
        height = min(head + len(self.menu.rows) * ROW_HEIGHT + 20, canvas.height - 100)
        panel = FRect(0, 0, width, height).move_to(center=(canvas.width / 2, canvas.height / 2 - 20))
        canvas.panel(panel, edge=canvas.theme.line, radius=18)
        inner = panel.inflate(-48, 0)
        canvas.text(self.title, (panel.centerx, panel.top + 42), Size.TITLE, anchor="center", width=inner.width)
        canvas.paragraph(self.words, FRect(inner.left, panel.top + 68, inner.width, 22 * lines), centred=True)
        canvas.text(self.footnote, (panel.centerx, panel.bottom + 24), Size.SMALL, canvas.theme.dim, "center")
        self.menu.draw(canvas, FRect(inner.left, panel.top + head, inner.width, height - head - 20))


class ListScreen(MenuScene):
    """A heading over one long menu, with a line about the row that has the focus."""

    def __init__(self, shell: Shell, title: str, note: str, rows: Sequence[Row]) -> None:
        super().__init__(shell, rows)
        self._title, self._note = title, note

    def draw(self, canvas: Canvas) -> None:
        panel = canvas.column(660)
        canvas.heading(self._title, self._note, panel)
        canvas.panel(panel, radius=18)
        self.menu.draw(canvas, FRect(panel.left + 24, panel.top + 20, panel.width - 48, 12 * ROW_HEIGHT))
        about = (panel.centerx, panel.bottom - 28)
        canvas.text(self.menu.focused.about, about, Size.SMALL, canvas.theme.dim, "center", panel.width - 32)


class NotSaved(Dialog):
    """The question asked before the window closes, if the latest play could not be saved."""

    def __init__(self, shell: Shell, cause: str) -> None:
        words = tr("Your latest play could not be saved ({cause}). It is lost if you quit now.", cause=cause)
        buttons = [Button(tr("Try again"), self._try_again), Button(tr("Quit anyway"), shell.stack.quit)]
        super().__init__(shell, tr("Not saved"), words, buttons)

    def back(self) -> None:
        """Move the focus to the last button without pressing it, so that one Esc too many loses nothing."""
        self.menu.index = len(self.menu.rows) - 1

    def _try_again(self) -> None:
        if cause := self.store.flush():
            self.feedback.complain(tr("That could not be saved ({cause}).", cause=cause))
        else:
            self.stack.quit()
