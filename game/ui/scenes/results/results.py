"""After a win: the time, the medal, and where the time went."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect

from game.core.generate.daily import daily_date_of
from game.core.i18n import phrase, tr
from game.core.modes.mode import Mode
from game.core.run.medals import Medal, medal_for
from game.core.run.run import Run, clock_text
from game.core.run.solved_level import SolvedLevel
from game.formats.share_code import code_of
from game.storage.levels.known_packs import pack_playlist
from game.storage.levels.level_names import shown_name
from game.storage.records.daily_results import daily_result
from game.storage.records.progress import campaign_playlist
from game.storage.save.rows import BestTime
from game.ui.input.actions import Action
from game.ui.look import sprites
from game.ui.look.canvas import Canvas, Size
from game.ui.look.effects import Effects
from game.ui.look.theme import theme_for
from game.ui.scenes.results.debrief_view import DebriefView
from game.ui.shell import destinations as to
from game.ui.shell.destinations import Screen
from game.ui.shell.dialog import MenuScene
from game.ui.shell.scene import Scene
from game.ui.shell.setting_rows import ghost_row
from game.ui.shell.sharing import code_rows, copy_result, save_replay
from game.ui.sound.cues import Cue
from game.ui.widgets.hud import gap_text
from game.ui.widgets.prompts import Prompt
from game.ui.widgets.rows import Button, Row
from game.ui.widgets.trophies import MEDAL_NAMES, medal_goal

PANEL_WIDTH = 380
LANDING_SECONDS = 0.4
_MEDAL_SIZE = 76
_ROW_HEIGHT = 36


class Outcome(NamedTuple):
    solved: SolvedLevel
    mode: Mode
    run: Run
    earlier: BestTime | None
    stored: bool  # false if the run does not count, or the save failed


class Results(MenuScene):
    back_label = phrase("Menu")

    def __init__(self, play: Scene, outcome: Outcome, retry: Callable[[Mode | None], None]) -> None:
        shell, (solved, mode, run, *_) = play.shell, outcome
        self._play, self._outcome, self._par = play, outcome, solved.par
        self._rated = shell.store.rated(solved.level, shell.settings.slow)
        trial = mode.as_time_trial()
        rows = [
            *self._next_level_rows(),
            Button(tr("Retry"), self.close_then(partial(retry, None)), shortcut=Action.RETRY),
            Button(tr("Time trial"), self.close_then(partial(retry, trial))) if trial else ghost_row(shell),
            *self._watch_rows(),
            Button(tr("Save replay"), lambda: save_replay(shell, solved.level, run)),
            *self._copy_rows(),
            Button(tr("Menu"), self.back),
        ]
        super().__init__(shell, rows)
        self.medal = medal_for(run.ticks, self._par) if mode.earns_medal(run, run.slow) else None
        self.debrief = DebriefView(solved, run, self.jobs)
        self._effects = Effects()
        self._code = code_of(solved.level)
        self._age = 0.0

    def back(self) -> None:
        self.stack.close(self._play)

    def extra_prompts(self) -> list[Prompt]:
        return [Prompt(Action.RETRY, tr("Retry"))]

    def update(self, seconds: float) -> None:
        if self.medal and self._age < LANDING_SECONDS <= self._age + seconds:
            colour = sprites.medal_colour(self.medal, theme_for(self.settings.theme, self.world))
            self._effects.burst((0, 0), colour, 50, 22)
            self._effects.ring((0, 0), colour, 5)
            self.feedback.play(Cue.MEDAL, list(Medal).index(self.medal))
        self._age += seconds
        self._effects.update(seconds)
        self.debrief.update()

    def draw(self, canvas: Canvas) -> None:
        whole = canvas.page
        panel = FRect(whole.right - PANEL_WIDTH, 24, PANEL_WIDTH, whole.bottom - 24)
        left = FRect(whole.left, whole.top, panel.left - whole.left - 20, whole.height)
        canvas.label(tr(self._outcome.mode.config.title) or tr("Finished"), (left.left, 34))
        canvas.text(shown_name(self._outcome.solved.level.name), (left.left, 62), Size.HEADING, width=left.width)
        canvas.text(self._code, (left.right, 34), Size.SMALL, canvas.theme.dim, "midright", left.width - 110)
        self.debrief.draw(canvas, left)
        canvas.panel(panel, radius=18)
        inner = panel.inflate(-40, -40)
        self._draw_figures(canvas, inner)
        height = len(self.menu.rows) * _ROW_HEIGHT
        self.menu.draw(canvas, FRect(inner.left, inner.bottom - height, inner.width, height), _ROW_HEIGHT)
        self._draw_medal(canvas, (inner.centerx, inner.top + 48))

    def _watch_rows(self) -> list[Row]:
        level, best = self._outcome.solved.level, self._outcome.solved.best
        if not best:
            return []
        label = tr("Watch the best run") if self._par else tr("Watch the unproven route")
        return [Button(label, lambda: self.stack.go(to.Replay(level, Run(level.maze, best.moves, autopilot=True))))]

    def _copy_rows(self) -> list[Row]:
        feedback, level = self._play.feedback, self._outcome.solved.level
        if not (
            self._par and (day := daily_date_of(level.recipe)) and (result := daily_result(self._play.store, day)).ticks
        ):
            return code_rows(feedback, level)
        copy = partial(copy_result, feedback, day, result, self._par)
        return [Button(tr("Copy result"), copy, shortcut=Action.COPY)]

    def _next_level_rows(self) -> list[Row]:
        play, mode = self._play, self._outcome.mode
        series = campaign_playlist(play.store, mode.level_id, play.settings.slow)

        def row_to(label: str, then: to.Destination) -> list[Row]:
            destination = to.Onward(then, mode.config.is_trial) if series else then
            return [Button(label, partial(play.stack.go, destination, play))]

        if following_level := mode.following_level(
            self._outcome.solved.level, series or pack_playlist(play.store, mode.level_id)
        ):
            return row_to(tr("Next maze"), to.Play(following_level.make, following_level.mode))
        if mode.finishes(series, play.store.has_won(self._outcome.run.maze)):
            return row_to(tr("The way out"), Screen.ENDING)
        return []

    def _verdict(self) -> str:
        run, earlier = self._outcome.run, self._outcome.earlier
        if run.autopilot:
            return tr("The autopilot drove, so no record")
        if run.rewound:
            return tr("Rewound, so no record")
        if not self._outcome.mode.counts_as_record(run):
            return tr("Practice, so no record")
        parts = [tr(MEDAL_NAMES[self.medal])] if self.medal else []
        if not self._outcome.stored:
            parts.append(tr("Not saved"))
        elif not earlier or run.ticks < earlier.ticks or (earlier.assisted and not run.slow):
            parts.append(tr("New best"))
        return "  ·  ".join(parts + [tr("Assisted")] * run.slow) or tr("Finished")

    def _draw_figures(self, canvas: Canvas, box: FRect) -> None:
        outcome, theme = self._outcome, canvas.theme
        run, earlier, par = outcome.run, outcome.earlier, self._par
        canvas.text(clock_text(run.ticks), (box.centerx, box.top + 132), Size.CLOCK, anchor="center")
        colour = sprites.medal_colour(self.medal, theme) if self.medal else theme.accent
        canvas.text(self._verdict(), (box.centerx, box.top + 172), Size.BODY, colour, "center", box.width)

        def against(ticks: int) -> tuple[str, int | None]:
            return (clock_text(ticks), run.ticks - ticks) if ticks else ("–", None)

        figures = [
            (tr("Par") if par else tr("No proven par"), *against(par)),
            (tr("Best before"), *against(earlier.ticks if earlier else 0)),
            (tr("Hints"), str(run.hints_taken), run.ticks - run.state.tick or None),
        ]
        for row, (label, value, gap) in enumerate(figures):
            y = box.top + 216 + 30 * row
            canvas.text(label, (box.left + 16, y), Size.SMALL, theme.dim)
            canvas.text(value, (box.right - 104, y), Size.BODY, anchor="midright")
            if gap is not None:
                colour = theme.good if gap < 0 else theme.dim
                canvas.text(gap_text(gap), (box.right - 16, y), Size.SMALL, colour, "midright")
        if par and outcome.mode.config.keeps_records:
            goal = medal_goal(self._rated.ticks if self._rated else None, self._par)
            canvas.text(goal, (box.centerx, box.top + 318), Size.SMALL, theme.hint, "center")

    def _draw_medal(self, canvas: Canvas, centre: tuple[float, float]) -> None:
        size = round(_MEDAL_SIZE * canvas.scale)
        if not self.medal:
            canvas.image(sprites.runner(round(size * 0.55), canvas.theme, "D"), centre)
            return
        picture = sprites.medal(self.medal, size, canvas.theme)
        if self.settings.reduced_motion:
            canvas.image(picture, centre)
            return
        if (falling := 1 - self._age / LANDING_SECONDS) > 0:
            picture = pygame.transform.rotozoom(picture, 50 * falling, 1 + 2 * falling**2)
            picture.set_alpha(round(255 * (1 - falling)))
        canvas.image(picture, centre)
        self._effects.draw(canvas, [at * canvas.scale for at in centre], size / 4)
