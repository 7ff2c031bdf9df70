"""After a win: the time, the medal, and where the time went."""

from collections.abc import Callable
from typing import NamedTuple

import pygame
from pygame import FRect

from game.core.play.medals import Medal, medal_for
from game.core.play.run import Run, clock_text
from game.core.play.solved_level import SolvedLevel
from game.formats.share_code import code_of
from game.storage.store import Best
from game.ui.app import App
from game.ui.input.actions import Action, Input, Press
from game.ui.look import sprites
from game.ui.look.canvas import Canvas, Size
from game.ui.look.effects import Effects
from game.ui.scenes.play.debrief_view import DebriefView
from game.ui.scenes.play.hud import gap_text
from game.ui.scenes.settings.settings import ghost_row
from game.ui.shell.dialog import MenuScene
from game.ui.shell.sharing import code_rows, copy_code, save_replay
from game.ui.sound.cues import Cue
from game.ui.widgets.prompts import Prompt
from game.ui.widgets.rows import Button, Row
from game.ui.widgets.trophies import medal_goal

PANEL_WIDTH = 380
LANDING_SECONDS = 0.4
_MEDAL_SIZE = 76
_ROW_HEIGHT = 38


class Outcome(NamedTuple):
    solved: SolvedLevel
    run: Run
    timed: bool
    hints: int
    earlier: Best | None
    stored: bool  # false after the autopilot, or if the save failed


class Results(MenuScene):
    back_label = "Menu"

    def __init__(
        self,
        app: App,
        outcome: Outcome,
        retry: Callable[[], None],
        go_on: Button | None,
        time_trial: Callable[[], None],
    ) -> None:
        solved, run = outcome.solved, outcome.run
        assert solved.best
        self._outcome, self._par, self._retry = outcome, solved.best.ticks, retry
        rows: list[Row] = [go_on] if go_on else []
        rows += [
            Button("Retry", lambda: self._back_to(retry)),
            ghost_row(app) if outcome.timed else Button("Time trial", lambda: self._back_to(time_trial), "for a medal"),
            Button("Save replay", lambda: save_replay(app, solved.level, run)),
            *code_rows(app, solved.level),
            Button("Menu", self.back),
        ]
        super().__init__(app, rows)
        self.medal = medal_for(run.ticks, self._par) if outcome.timed and not run.autopilot else None
        self.debrief = DebriefView(solved, run)
        self._effects = Effects()
        self._code = code_of(solved.level)
        self._age = 0.0

    def handle(self, event: Input) -> None:
        if event == Press(Action.RETRY):
            self._back_to(self._retry)
        elif event == Press(Action.COPY):
            copy_code(self.app, self._code)
        else:
            super().handle(event)

    def back(self) -> None:
        self.app.unwind(keep=len(self.app.scenes) - 2)

    def extra_prompts(self) -> list[Prompt]:
        return [Prompt(Action.RETRY, "Retry")]

    def update(self, seconds: float) -> None:
        if self.medal and self._age < LANDING_SECONDS <= self._age + seconds:
            colour = sprites.medal_colour(self.medal, self.app.canvas().theme)
            self._effects.burst((0, 0), colour, 50, 22)
            self._effects.ring((0, 0), colour, 5)
            self.app.play(Cue.MEDAL, list(Medal).index(self.medal))
        self._age += seconds
        self._effects.update(seconds)
        self.debrief.update()

    def draw(self, canvas: Canvas) -> None:
        whole = canvas.page
        panel = FRect(whole.right - PANEL_WIDTH, 24, PANEL_WIDTH, whole.bottom - 24)
        left = FRect(whole.left, whole.top, panel.left - whole.left - 20, whole.height)
        canvas.label("Time trial" if self._outcome.timed else "Finished", (left.left, 34))
        canvas.text(self._outcome.solved.level.name, (left.left, 62), Size.HEADING, width=left.width)
        canvas.text(self._code, (left.right, 34), Size.SMALL, canvas.theme.dim, "midright", left.width - 110)
        self.debrief.draw(canvas, left)
        canvas.panel(panel, radius=18)
        inner = panel.inflate(-40, -40)
        self._draw_figures(canvas, inner)
        height = len(self.menu.rows) * _ROW_HEIGHT
        self.menu.draw(canvas, FRect(inner.left, inner.bottom - height, inner.width, height), _ROW_HEIGHT)
        self._draw_medal(canvas, (inner.centerx, inner.top + 48))

    def _back_to(self, begin: Callable[[], None]) -> None:
        self.app.pop()
        begin()

    def _verdict(self) -> str:
        run, earlier = self._outcome.run, self._outcome.earlier
        if run.autopilot:
            return "The autopilot drove, so no record"
        parts = [self.medal.name.title()] if self.medal else []
        if not self._outcome.stored:
            parts.append("Not saved")
        elif not earlier or run.ticks < earlier.ticks or (earlier.assisted and not run.slow):
            parts.append("New best")
        return "  ·  ".join(parts + ["Assisted"] * run.slow) or "Finished"

    def _draw_figures(self, canvas: Canvas, box: FRect) -> None:
        outcome, theme = self._outcome, canvas.theme
        run, earlier = outcome.run, outcome.earlier
        canvas.text(clock_text(run.ticks), (box.centerx, box.top + 132), Size.CLOCK, anchor="center")
        colour = sprites.medal_colour(self.medal, theme) if self.medal else theme.accent
        canvas.text(self._verdict(), (box.centerx, box.top + 172), Size.BODY, colour, "center", box.width)
        figures = [
            ("Par", clock_text(self._par), gap_text(run.ticks - self._par)),
            (
                "Best before",
                *((clock_text(earlier.ticks), gap_text(run.ticks - earlier.ticks)) if earlier else ("–", "")),
            ),
            ("Hints", str(outcome.hints), gap_text(run.ticks - run.state.tick) if run.hints else ""),
        ]
        for row, (label, value, gap) in enumerate(figures):
            y = box.top + 216 + 30 * row
            canvas.text(label, (box.left + 16, y), Size.SMALL, theme.dim)
            canvas.text(value, (box.right - 104, y), Size.BODY, anchor="midright")
            canvas.text(gap, (box.right - 16, y), Size.SMALL, theme.good if "−" in gap else theme.dim, "midright")
        if outcome.timed:
            times = [run.ticks] * (not run.autopilot) + ([earlier.ticks] if earlier else [])
            goal = medal_goal(min(times, default=None), self._par)
            canvas.text(goal, (box.centerx, box.top + 318), Size.SMALL, theme.hint, "center")

    def _draw_medal(self, canvas: Canvas, centre: tuple[float, float]) -> None:
        size = round(_MEDAL_SIZE * canvas.scale)
        if not self.medal:
            canvas.image(sprites.runner(round(size * 0.55), canvas.theme, "D"), centre)
            return
        picture = sprites.medal(self.medal, size, canvas.theme)
        if self.app.settings.reduced_motion:
            canvas.image(picture, centre)
            return
        if (falling := 1 - self._age / LANDING_SECONDS) > 0:
            picture = pygame.transform.rotozoom(picture, 50 * falling, 1 + 2 * falling**2)
            picture.set_alpha(round(255 * (1 - falling)))
        canvas.image(picture, centre)
        self._effects.draw(canvas, [at * canvas.scale for at in centre], size / 4)
