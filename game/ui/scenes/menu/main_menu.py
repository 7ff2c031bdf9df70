"""The first screen. It shows before the solver and the other scenes are imported, to shorten the wait."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, Protocol

from pygame import FRect

from game.core.generate.daily import streak
from game.core.words import phrase, tr
from game.storage.today import today
from game.ui.input.actions import Action, Input, Press
from game.ui.look.canvas import FOOTER, MIN_HEIGHT, Canvas, Size
from game.ui.look.logo import wordmark
from game.ui.shell.destinations import Destination, Screen
from game.ui.shell.dialog import MenuScene
from game.ui.shell.scene import Shell
from game.ui.widgets.prompts import Prompt
from game.ui.widgets.rows import Button, Row

_WIDTH = 380


class Entry(NamedTuple):
    destination: Destination
    label: str
    about: str = ""


ENTRIES = [
    Entry(Screen.CONTINUE, phrase("Continue"), phrase("Go on from the tick at which you left.")),
    Entry(Screen.CAMPAIGN, phrase("Campaign"), phrase("Five worlds of mazes, each with new rules.")),
    Entry(Screen.FREE_PLAY, phrase("Free play"), phrase("Any size, any seed, any rules.")),
    Entry(Screen.TIME_TRIAL, phrase("Time trial"), phrase("Race your ghost for medals.")),
    Entry(Screen.SHOWCASE, phrase("Auto-solve"), phrase("See how A*, Prim and Kruskal work.")),
    Entry(Screen.RUSH, phrase("Rush"), phrase("One clock. Every exit buys more time.")),
    Entry(Screen.DAILY, phrase("Daily maze"), phrase("The same maze for everyone today.")),
    Entry(Screen.MY_LEVELS, phrase("My levels"), phrase("Draw your own in the editor.")),
    Entry(Screen.RECORDS, phrase("Records"), phrase("Best times, medals and the Rush table.")),
    Entry(Screen.SETTINGS, phrase("Settings"), phrase("Keys, sound, themes and accessibility.")),
    Entry(Screen.QUIT, phrase("Quit")),
]


class Backdrop(Protocol):
    """What moves beside the menu. The app hands it in, since it is made of auto-solve's panes."""

    def update(self, seconds: float, box: FRect) -> None: ...

    def draw(self, canvas: Canvas, box: FRect) -> None: ...


class MainMenu(MenuScene):
    def __init__(self, shell: Shell, make_backdrop: Callable[[], Backdrop]) -> None:
        super().__init__(shell, _rows(shell), 0)
        self._make_backdrop = make_backdrop
        self._backdrop: Backdrop | None = None
        self._backdrop_box: FRect | None = None

    def uncovered(self) -> None:
        self.menu.set_rows(_rows(self.shell))

    def handle(self, event: Input) -> None:
        if event == Press(Action.PASTE):
            self.stack.go(Screen.PASTED)
        else:
            super().handle(event)

    def back(self) -> None:
        """Esc only points at Quit, so that one press too many on the way out of a level is harmless."""
        self.menu.index = len(self.menu.rows) - 1

    def update(self, seconds: float) -> None:
        if self._backdrop_box:
            self._backdrop = self._backdrop or self._make_backdrop()
            self._backdrop.update(seconds, self._backdrop_box)

    def prompts(self) -> list[Prompt]:
        return [
            *super().prompts()[:-1],
            Prompt(Action.PASTE, tr("Paste a maze or code")),
            Prompt(Action.HELP, tr("How to play")),
        ]

    def draw(self, canvas: Canvas) -> None:
        left, top = canvas.page.left + 16, (canvas.height - MIN_HEIGHT) / 2
        width = canvas.width - 2 * left - _WIDTH - 16
        self._backdrop_box = FRect(left + _WIDTH + 32, top + 28, width, MIN_HEIGHT - FOOTER - 32)
        if self._backdrop:
            self._backdrop.draw(canvas, self._backdrop_box)
        canvas.image(wordmark(round(_WIDTH * canvas.scale), canvas.theme), (left + _WIDTH / 2, top + 78))
        tagline = tr("Every maze has a perfect run. Find it.")
        canvas.text(tagline, (left + _WIDTH / 2, top + 134), Size.SMALL, canvas.theme.dim, "center")
        self.menu.draw(canvas, FRect(left, top + 168, _WIDTH, 440))
        canvas.paragraph(self.menu.focused.about, FRect(left + 16, top + 614, _WIDTH - 16, 44))


def _rows(shell: Shell) -> list[Row]:
    days, left_off = streak(shell.store.daily_days(), today()), shell.store.suspended()
    notes: dict[Destination, str] = {
        Screen.CONTINUE: left_off.name if left_off else "",
        Screen.DAILY: tr("streak {days}", days=days) if days else "",
    }
    return [
        Button(tr(label), partial(shell.stack.go, destination), notes.get(destination, ""), tr(about))
        for destination, label, about in ENTRIES
        if left_off or destination is not Screen.CONTINUE
    ]
