"""The play scene of an arcade game: mazes follow by themselves, under a score and its multiplier."""

from functools import partial

from pygame import FRect

from game.core.i18n import number_text, tr
from game.core.modes.mode import ArcadeMode, Mode
from game.core.modes.registry import arcade_info
from game.core.run.run import Run
from game.core.run.solved_level import SolvedLevel, prepare_to_play
from game.storage.records import games
from game.ui.input.actions import Action, Input, Press
from game.ui.look.canvas import Canvas
from game.ui.scenes.arcade.final_score import FinalScore
from game.ui.scenes.arcade.score_strip import STRIP_HEIGHT, ScoreStrip
from game.ui.scenes.play.play import Play
from game.ui.shell.scene import Shell
from game.ui.widgets import hud

BETWEEN_SECONDS = 0.35  # from one run to the next
LIFE_SECONDS = 1.0  # to see how it was lost
OVER_SECONDS = 1.2  # long enough for the last dash key not to land on the score screen


class Arcade(Play):
    mode: ArcadeMode

    def __init__(self, shell: Shell, solved: SolvedLevel, mode: ArcadeMode, run: Run | None = None) -> None:
        self._best = max((row.score for row in shell.store.scores(arcade_info(mode).board.id)), default=0)
        self._strip = ScoreStrip(mode, self._best, shell.feedback, shell.settings)
        super().__init__(shell, solved, mode, run)

    def retry(self, mode: Mode | None = None) -> None:
        self._save_timing_model()
        self.mode.give_up(self.live.run)
        if not (self.mode.is_done_with_maze or self.mode.over):
            self.begin(self.mode.config.retry_countdown)

    def handle(self, event: Input) -> None:
        # One who taps Retry twice has not asked to give up the next maze too.
        if not (event == Press(Action.RETRY) and self.live.countdown and self.mode.lives):
            super().handle(event)

    def update(self, seconds: float) -> None:
        mode, run = self.mode, self.live.run
        self._job.poll(0)
        if mode.over or mode.is_done_with_maze:
            if run.state.ending:
                self.controller.update(seconds)
            self._score_and_save()
            self._waited += seconds
            self._advance()
        else:
            super().update(seconds)
            if self.controller.ended_for >= BETWEEN_SECONDS and not mode.is_done_with_maze:
                self.retry()
        self._strip.update(seconds, self._target_ticks)

    def banner(self) -> str:
        if self.mode.over or (self.mode.is_done_with_maze and not self.live.run.won):
            return self.mode.bad_news
        return super().banner()

    def hud_data(self) -> hud.HudData:
        data, mode = super().hud_data(), self.mode
        columns = [*data.columns, (tr("Best"), number_text(max(self._best, mode.points)))]
        data = data._replace(labels=[tr(mode.config.title), *mode.labels()], columns=columns)
        return data if self._count or not mode.lives_at_first else data._replace(clock=self._strip.score)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._strip.draw(canvas, self.run_view.board.camera)

    def _enter(self, solved: SolvedLevel, countdown: float, run: Run | None = None, carve: bool = False) -> None:
        """Enter a level without showing its carving, and start making the next one."""
        super()._enter(solved, countdown, run)
        self._waited = 0.0
        self._next_levels: list[SolvedLevel] = []
        make_next = partial(prepare_to_play, self.mode.next_level())
        self._job = self.jobs.start(make_next, self._next_levels.append, self.feedback.complain)

    def _advance(self) -> None:
        mode = self.mode
        if mode.over:
            if self._waited >= OVER_SECONDS:
                score = games.save_score(self.store, mode)
                self.stack.replace(self, FinalScore(self.shell, mode, score, self._best))
        elif self._next_levels and self._waited >= (BETWEEN_SECONDS if self.live.run.won else LIFE_SECONDS):
            mode.advance()
            self._enter(self._next_levels[0], mode.config.next_countdown)

    def _maze_box(self, canvas: Canvas) -> FRect:
        box = super()._maze_box(canvas)
        return FRect(box.left, box.top + STRIP_HEIGHT, box.width, box.height - STRIP_HEIGHT)
