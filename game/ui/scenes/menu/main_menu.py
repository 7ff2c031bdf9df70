"""The first screen. It shows before the solver and the other scenes are imported, to shorten the wait."""

from enum import Enum
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.core.generate.daily import streak
from game.storage.today import today
from game.ui.app import App
from game.ui.input.actions import Action, Input, Press
from game.ui.look.canvas import FOOTER, MIN_HEIGHT, Canvas, Size
from game.ui.look.logo import wordmark
from game.ui.shell.dialog import MenuScene
from game.ui.widgets.prompts import Prompt
from game.ui.widgets.rows import Button, Row

if TYPE_CHECKING:
    from game.ui.scenes.auto_solve.backdrop import Backdrop

_WIDTH = 380


class Entry(Enum):
    """A label, and a line about it."""

    CONTINUE = "Continue", "Go on from the tick at which you left."
    CAMPAIGN = "Campaign", "Five worlds of mazes, each with new rules."
    FREE_PLAY = "Free play", "Any size, any seed, any rules."
    TIME_TRIAL = "Time trial", "Race your ghost for medals."
    AUTO_SOLVE = "Auto-solve", "See how A*, Prim and Kruskal work."
    RUSH = "Rush", "One clock. Every exit buys more time."
    DAILY = "Daily maze", "The same maze for everyone today."
    MY_LEVELS = "My levels", "Draw your own in the editor."
    RECORDS = "Records", "Best times, medals and the Rush table."
    SETTINGS = "Settings", "Keys, sound, themes and accessibility."
    QUIT = "Quit", ""


class MainMenu(MenuScene):
    def __init__(self, app: App) -> None:
        super().__init__(app, _rows(app), 0)
        self._backdrop: Backdrop | None = None
        self._backdrop_box: FRect | None = None

    def uncovered(self) -> None:
        self.menu.set_rows(_rows(self.app))

    def handle(self, event: Input) -> None:
        if event == Press(Action.PASTE):
            from game.ui.scenes.opening import open_pasted_code

            open_pasted_code(self.app)
        else:
            super().handle(event)

    def back(self) -> None:
        """Esc only points at Quit, so that one press too many on the way out of a level is harmless."""
        self.menu.index = len(self.menu.rows) - 1

    def update(self, seconds: float) -> None:
        if self._backdrop_box:
            from game.ui.scenes.auto_solve.backdrop import Backdrop

            self._backdrop = self._backdrop or Backdrop(self.app)
            self._backdrop.update(seconds, self._backdrop_box)

    def prompts(self) -> list[Prompt]:
        return [*super().prompts()[:-1], Prompt(Action.PASTE, "Paste a code"), Prompt(Action.HELP, "How to play")]

    def draw(self, canvas: Canvas) -> None:
        left, top = canvas.page.left + 16, (canvas.height - MIN_HEIGHT) / 2
        width = canvas.width - 2 * left - _WIDTH - 16
        self._backdrop_box = FRect(left + _WIDTH + 32, top + 28, width, MIN_HEIGHT - FOOTER - 32)
        if self._backdrop:
            self._backdrop.draw(canvas, self._backdrop_box)
        canvas.image(wordmark(round(_WIDTH * canvas.scale), canvas.theme), (left + _WIDTH / 2, top + 78))
        tagline = "Every maze has a perfect run. Find it."
        canvas.text(tagline, (left + _WIDTH / 2, top + 134), Size.SMALL, canvas.theme.dim, "center")
        self.menu.draw(canvas, FRect(left, top + 168, _WIDTH, 440))
        canvas.paragraph(self.menu.focused.about, FRect(left + 16, top + 614, _WIDTH - 16, 44))


def _rows(app: App) -> list[Row]:
    days, left_off = streak(app.store.daily_days(), today()), app.store.suspended()
    notes = {Entry.CONTINUE: left_off.name if left_off else "", Entry.DAILY: f"streak {days}" if days else ""}
    return [
        Button(entry.value[0], partial(_go, app, entry), notes.get(entry, ""), entry.value[1])
        for entry in Entry
        if left_off or entry is not Entry.CONTINUE
    ]


def _go(app: App, entry: Entry) -> None:
    from game.ui.scenes.destinations import DESTINATIONS

    DESTINATIONS[entry](app)
