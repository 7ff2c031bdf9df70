"""After a win: the time, the medal, and where the time went."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect

from game.core.campaign.campaign_map import RUNNER, World
from game.core.generate.daily import daily_date_of
from game.core.i18n import phrase, tr
from game.core.modes.mode import Mode
from game.core.run.medals import Medal, medal_for
from game.core.run.run import Run, time_text
from game.core.run.solved_level import SolvedLevel
from game.formats.share_code import code_of
from game.storage.levels.campaign import main_road
from game.storage.levels.known_packs import pack_playlist
from game.storage.levels.level_names import shown_name
from game.storage.records.daily_results import daily_result
from game.storage.records.progress import campaign_map, campaign_playlist, take_new_milestones
from game.storage.save.rows import BestTime
from game.ui.actors.runner import draw_look
from game.ui.input.actions import Action, Input, Press
from game.ui.look import sprites
from game.ui.look.canvas import Canvas, Size
from game.ui.look.effects import Effects
from game.ui.look.emblems import emblem, rosette
from game.ui.look.theme import theme_for
from game.ui.scenes.results.debrief_view import DebriefView
from game.ui.shell import destinations as to
from game.ui.shell.destinations import Screen
from game.ui.shell.dialog import Dialog, MenuScene
from game.ui.shell.scene import Scene
from game.ui.shell.setting_rows import ghost_row
from game.ui.shell.sharing import code_rows, copy_result, save_replay
from game.ui.sound.cues import Cue
from game.ui.widgets.hud import gap_text
from game.ui.widgets.prompts import Prompt
from game.ui.widgets.rows import Button, Row
from game.ui.widgets.trophies import MEDAL_NAMES, look_kind, medal_goal

PANEL_WIDTH = 380
LANDING_SECONDS = 0.4
_REWARD_SECONDS = 0.9  # after the medal has landed
_MEDAL_SIZE = 76
_ROW_HEIGHT, _REWARD_HEIGHT = 40, 54
_FIGURE_TOPS = (208, 258, 286)  # the first leaves room for the line that explains par


class Outcome(NamedTuple):
    """A won run, with what the results need to judge it."""

    solved: SolvedLevel
    mode: Mode
    run: Run
    earlier: BestTime | None
    stored: bool  # false if the run does not count, or the save failed


class Results(MenuScene):
    """Shows a win's time, medal and rewards, and offers what to do next."""

    back_label = phrase("Menu")

    def __init__(self, play: Scene, outcome: Outcome, retry: Callable[[Mode | None], None]) -> None:
        shell, (solved, mode, run, *_) = play.shell, outcome
        self._play, self._outcome, self._par = play, outcome, solved.par
        self._rated = shell.store.rated(solved.level, shell.settings.slow)
        in_the_other_style = shell.store.best_in_real_time if run.turn_based else shell.store.best_in_turns
        self._other_best = in_the_other_style(solved.level)
        self._retry = retry
        self._best_run = Button(
            tr("Show the best run") if self._par else tr("Show the unproven route"), self._show_best
        )
        onward = self._next_level_rows()
        self._next_is_locked = run.autopilot and not onward and mode.level_id in main_road()[:-1]
        rows = [
            *onward,
            Button(tr("Retry"), self.close_then(partial(retry, None)), shortcut=Action.RETRY),
            *([self._best_run] if solved.best else []),
            Button(tr("More…"), self._show_more),
        ]
        super().__init__(shell, rows)
        progress = campaign_map(shell.store, shell.settings.slow) if mode.level_id else None
        self.rewards = take_new_milestones(shell.store, progress) if progress else []
        self.medal = medal_for(run.ticks, self._par) if mode.earns_medal(run, run.slow) else None
        self.debrief = DebriefView(solved, run, self.jobs)
        self._effects = Effects()
        self._code = code_of(solved.level)
        self._age = 0.0

    def back(self) -> None:
        self.stack.close(self._play)

    def handle(self, event: Input) -> None:
        if event == Press(Action.COPY) and (rows := self._copy_rows()):  # the shortcut of a row under More
            rows[0].activate()
        else:
            super().handle(event)

    def extra_prompts(self) -> list[Prompt]:
        return [Prompt(Action.RETRY, tr("Retry"))]

    def update(self, seconds: float) -> None:
        if self.medal and self._age < LANDING_SECONDS <= self._age + seconds:
            colour = sprites.medal_colour(self.medal, theme_for(self.settings.theme, self.world))
            self._effects.burst((0, 0), colour, 50, 22)
            self._effects.ring((0, 0), colour, 5)
            self.feedback.play(Cue.MEDAL, list(Medal).index(self.medal))
        if self.rewards and self._age < _REWARD_SECONDS <= self._age + seconds:
            self.feedback.play(Cue.WORLD_CLEARED if isinstance(self.rewards[0].subject, World) else Cue.UNLOCK)
        self._age += seconds
        self._effects.update(seconds)
        self.debrief.update()

    def draw(self, canvas: Canvas) -> None:
        whole = canvas.page
        panel = FRect(0, 24, canvas.sidebar(PANEL_WIDTH), whole.bottom - 24).move_to(right=whole.right)
        left = FRect(whole.left, whole.top, panel.left - whole.left - 20, whole.height)
        canvas.label(tr(self._outcome.mode.config.title) or tr("Finished"), (left.left, 34))
        canvas.text(shown_name(self._outcome.solved.level.name), (left.left, 62), Size.HEADING, width=left.width)
        canvas.text(self._code, (left.right, 34), Size.SMALL, canvas.theme.dim, "midright", left.width - 110)
        self.debrief.draw(canvas, left)
        canvas.panel(panel, radius=18)
        inner = panel.inflate(-24, -40)
        self._draw_figures(canvas, inner)
        height = len(self.menu.rows) * _ROW_HEIGHT
        self.menu.draw(canvas, FRect(inner.left, inner.bottom - height, inner.width, height), _ROW_HEIGHT)
        if self._age >= _REWARD_SECONDS:
            self._draw_rewards(canvas, FRect(inner.left, inner.top + 346, inner.width, _REWARD_HEIGHT))
        self._draw_medal(canvas, (inner.centerx, inner.top + 48))

    def _show_best(self) -> None:
        """Draw the best route on the map or, if it is drawn already, play it."""
        level, best = self._outcome.solved.level, self._outcome.solved.best
        if best and self.debrief.shows_best:
            self.stack.go(to.Replay(level, Run(level.maze, best.moves, autopilot=True)))
        self.debrief.shows_best, self._best_run.label = True, tr("Watch it")

    def _show_more(self) -> None:
        shell, (solved, mode, run, *_) = self.shell, self._outcome

        def leaving(then: Callable[[], object]) -> Callable[[], None]:
            return lambda: more.close_then(self.close_then(then))()

        trial = mode.as_time_trial()
        rows = [
            Button(tr("Time trial"), leaving(partial(self._retry, trial))) if trial else ghost_row(shell),
            Button(tr("Save replay"), lambda: save_replay(shell, solved.level, run)),
            *self._copy_rows(),
            *([Button(tr("Runners"), partial(self.stack.go, Screen.WARDROBE))] if mode.level_id else []),
            Button(tr("Menu"), self.back),
        ]
        self.stack.push(more := Dialog(shell, tr("More"), "", rows))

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
            return [Button(label, partial(play.stack.go, then, play))]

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
        if run.rewound and not run.turn_based:
            return tr("Rewound, so no record")
        if not self._outcome.mode.counts_as_record(run):
            return tr("Practice, so no record")
        parts = [tr(MEDAL_NAMES[self.medal])] if self.medal else []
        if not self._outcome.stored:
            parts.append(tr("Not saved"))
        elif earlier and run.ticks >= earlier.ticks:
            parts += [tr("Best at full speed")] * (earlier.assisted and not run.assisted)
        elif self._other_best and run.ticks >= self._other_best.ticks:
            parts.append(tr("Best in turns") if run.turn_based else tr("Best in real time"))
        else:
            parts.append(tr("New best"))
        return "  ·  ".join(parts + [tr("Assisted")] * run.assisted) or tr("Finished")

    def _goal(self) -> str:
        """Return what to try for next. A run that could earn no medal is not measured against one."""
        mode, run = self._outcome.mode, self._outcome.run
        if self._next_is_locked:
            return tr("Win it yourself to open the next maze.")
        if self._rated and self._rated.ticks <= self._par < run.ticks:
            return ""  # no medal is left, and "It cannot be done faster" would be untrue of this run
        if self._par and mode.earns_medal(run, run.slow):
            return medal_goal(self._rated.ticks if self._rated else None, self._par, run.turn_based)
        return ""

    def _draw_figures(self, canvas: Canvas, box: FRect) -> None:
        run, earlier, par, theme = self._outcome.run, self._outcome.earlier, self._par, canvas.theme
        canvas.text(time_text(run.ticks, run.turn_based), (box.centerx, box.top + 132), Size.CLOCK, anchor="center")
        colour = sprites.medal_colour(self.medal, theme) if self.medal else theme.accent
        canvas.text(self._verdict(), (box.centerx, box.top + 172), Size.BODY, colour, "center", box.width)

        def against(ticks: int) -> tuple[str, int]:
            return time_text(ticks, run.turn_based) if ticks else "–", ticks

        figures = [(tr("Par") if par else tr("No proven par"), *against(par))]
        if earlier:
            figures.append((tr("Previous best"), *against(earlier.ticks)))
        if run.hints_taken:
            figures.append((tr("Hints"), str(run.hints_taken), run.state.tick if run.ticks > run.state.tick else 0))
        about_par = tr("Par is the best time that the rules allow.")
        canvas.text(about_par, (box.left + 16, box.top + 230), Size.LABEL, theme.dim, width=box.width - 32)
        for (label, value, compared), top in zip(figures, _FIGURE_TOPS, strict=False):
            y = box.top + top
            room = canvas.text(value, (box.right - canvas.sidebar(104), y), anchor="midright").left - box.left - 24
            canvas.text(label, (box.left + 16, y), Size.SMALL, theme.dim, width=room)
            if compared:
                gap = run.ticks - compared
                colour = theme.good if gap < 0 else theme.dim
                words = f"{gap:+}".replace("-", "−") if run.turn_based else gap_text(gap, compared)
                canvas.text(words, (box.right - 16, y), Size.SMALL, colour, "midright")
        under = (box.centerx, box.top + max(_FIGURE_TOPS[len(figures) - 1], 230) + 36)
        canvas.text(self._goal(), under, Size.SMALL, theme.hint, "center", box.width)

    def _draw_rewards(self, canvas: Canvas, box: FRect) -> None:
        """Draw a card for each of the first two rewards. A save from an earlier release can earn many at once."""
        width = (box.width + 6) / max(1, len(self.rewards[:2]))
        for index, (_, subject) in enumerate(self.rewards[:2]):
            card = FRect(box.left + index * width, box.top, width - 6, box.height)
            canvas.panel(card, canvas.theme.focus, canvas.theme.hint)
            if isinstance(subject, World):
                kind, name, picture = (
                    tr("World cleared"),
                    subject.name,
                    emblem(rosette, round(40 * canvas.scale), canvas.theme),
                )
                canvas.image(picture, (card.left + 27, card.centery))
            else:
                kind, name = look_kind(subject), subject.title
                draw_look(
                    canvas,
                    subject,
                    (card.left + 27, card.centery),
                    26 if subject.setting == RUNNER else 12,
                    self.settings,
                )
            canvas.label(kind, (card.left + 52, card.top + 16), width=card.width - 56)
            canvas.text(tr(name), (card.left + 52, card.top + 37), Size.SMALL, width=card.width - 56)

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
