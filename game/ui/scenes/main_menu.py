"""The first screen."""

from dataclasses import replace

from pygame import FRect

from game.core.build import build
from game.core.daily import streak
from game.storage.library import daily_level, fresh_seed, today
from game.ui import clipboard
from game.ui.actions import Action, Input, Press
from game.ui.app import App
from game.ui.backdrop import Backdrop
from game.ui.canvas import FOOTER, MARGIN, Canvas, Size
from game.ui.logo import wordmark
from game.ui.prompts import Prompt
from game.ui.scenes.dialog import MenuScene
from game.ui.scenes.free_play import FreePlay
from game.ui.scenes.level_select import LevelSelect
from game.ui.scenes.my_levels import MyLevels
from game.ui.scenes.opening import open_code, resume
from game.ui.scenes.play import Mode, start_play
from game.ui.scenes.records import Records
from game.ui.scenes.rush import start_rush
from game.ui.scenes.settings import SettingsScreen
from game.ui.scenes.viewer import SHOWCASE, start_viewer
from game.ui.widgets import Button, Row

_WIDTH = 380


class MainMenu(MenuScene):
    def __init__(self, app: App) -> None:
        super().__init__(app, _rows(app), 0)
        self._backdrop = Backdrop(app)

    def uncovered(self) -> None:
        self.menu.set_rows(_rows(self.app))

    def handle(self, event: Input) -> None:
        if event == Press(Action.PASTE):
            open_code(self.app, clipboard.paste())
        else:
            super().handle(event)

    def back(self) -> None:
        """Esc only points at Quit, so that one press too many on the way out of a level is harmless."""
        self.menu.index = len(self.menu.rows) - 1

    def update(self, seconds: float) -> None:
        self._backdrop.update(seconds)

    def prompts(self) -> list[Prompt]:
        return [*super().prompts()[:-1], Prompt(Action.PASTE, "Paste a code"), Prompt(Action.HELP, "How to play")]

    def draw(self, canvas: Canvas) -> None:
        left = max(MARGIN + 16, canvas.width / 2 - 760)
        top = (canvas.height - 720) / 2
        maze = FRect(left + _WIDTH + 32, top + 28, canvas.width - 2 * left - _WIDTH - 16, 720 - FOOTER - 32)
        self._backdrop.draw(canvas, maze)
        canvas.image(wordmark(round(_WIDTH * canvas.scale), canvas.theme), (left + _WIDTH / 2, top + 78))
        tagline = "Every maze has a perfect run. Find it."
        canvas.text(tagline, (left + _WIDTH / 2, top + 134), Size.SMALL, canvas.theme.dim, "center")
        self.menu.draw(canvas, FRect(left, top + 168, _WIDTH, 440))
        canvas.paragraph(self.menu.focused.about, FRect(left + 16, top + 614, _WIDTH - 16, 44))


def _rows(app: App) -> list[Row]:
    days = streak(app.store.daily_days(), today())
    left_off = app.store.suspended()
    going_on = (
        [Button("Continue", lambda: resume(app, left_off), left_off.name, "Go on from the tick at which you left.")]
        if left_off
        else []
    )
    return [
        *going_on,
        Button(
            "Campaign",
            lambda: app.push(LevelSelect(app, timed=False)),
            about="Five worlds of mazes, each with new rules.",
        ),
        Button("Free play", lambda: app.push(FreePlay(app)), about="Any size, any seed, any rules."),
        Button("Time trial", lambda: app.push(LevelSelect(app, timed=True)), about="Race your ghost for medals."),
        Button(
            "Auto-solve",
            lambda: start_viewer(app, build(replace(SHOWCASE, seed=fresh_seed()))),
            about="See how A*, Prim and Kruskal work.",
        ),
        Button("Rush", lambda: start_rush(app), about="One clock. Every exit buys more time."),
        Button(
            "Daily maze",
            lambda: start_play(app, daily_level(today()), Mode(timed=True)),
            f"streak {days}" if days else "",
            "The same maze for everyone today.",
        ),
        Button("My levels", lambda: app.push(MyLevels(app)), about="Draw your own in the editor."),
        Button("Records", lambda: app.push(Records(app)), about="Best times, medals and the Rush table."),
        Button("Settings", lambda: app.push(SettingsScreen(app)), about="Keys, sound, themes and accessibility."),
        Button("Quit", lambda: app.unwind(keep=0)),
    ]
