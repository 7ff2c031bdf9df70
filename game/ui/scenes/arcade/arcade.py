"""The play scene of an arcade game: mazes follow by themselves, under a score and its multiplier."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.core.i18n import number_text, tr
from game.core.modes.mode import COUNT_SECONDS, ArcadeMode, Mode
from game.core.modes.registry import arcade_info
from game.core.run.run import Run, clock_text
from game.core.run.solved_level import SolvedLevel, prepare_to_play
from game.storage.records import games
from game.ui.input.actions import Action, Input, Press
from game.ui.jobs import Job
from game.ui.look.canvas import Canvas, Size
from game.ui.scenes.arcade.countdown import draw_countdown
from game.ui.scenes.arcade.escape_replay import EscapeReplay
from game.ui.scenes.arcade.final_score import FinalScore
from game.ui.scenes.arcade.score_strip import STRIP_HEIGHT, ScoreStrip
from game.ui.scenes.play import captions
from game.ui.scenes.play.play import Play
from game.ui.shell import destinations as to
from game.ui.shell.dialog import Dialog
from game.ui.shell.scene import Shell
from game.ui.widgets import hud
from game.ui.widgets.prompts import Prompt
from game.ui.widgets.rows import Button

BETWEEN_SECONDS = 0.35  # from one run to the next
OVER_SECONDS = 1.2  # long enough for the last dash key not to land on the score screen
DEAD_END_SECONDS = 0.5  # a late key may still take the last step back
LESSON_COUNTDOWN = 4 * COUNT_SECONDS  # a beat to read the line, and then three, two, one


class Arcade(Play):
    """The scene in which an arcade mode is played."""

    mode: ArcadeMode
    # Of the present maze:
    escape_replay: EscapeReplay | None
    _job: Job[SolvedLevel]  # makes the next one
    _waited: float  # seconds since it was finished with
    _lost_for: float  # seconds since it could last be won

    def __init__(self, shell: Shell, solved: SolvedLevel, mode: ArcadeMode, run: Run | None = None) -> None:
        self._best = max((row.score for row in shell.store.scores(arcade_info(mode).board.id)), default=0)
        self._strip = ScoreStrip(mode, self._best, shell.feedback, shell.settings)
        super().__init__(shell, solved, mode, run)

    def retry(self, mode: Mode | None = None) -> None:
        """Try this maze again. A game with lives has one try at each, so there it offers to start the game again."""
        if self.mode.lives_at_first:
            self._autosave.back_up(self.mode, self.level, self.live.run)
            self.stack.push(StartAgain(self.shell, self._start_again), fade=False)
        elif not (self.mode.is_done_with_maze or self.mode.over):
            self._save_timing_model()
            self.begin(self.mode.config.retry_countdown)

    def handle(self, event: Input) -> None:
        if self.escape_replay:
            self.escape_replay.handle(event)
        if not self._has_lost_a_life or event == Press(Action.BACK):
            super().handle(event)

    def update(self, seconds: float) -> None:
        mode, run = self.mode, self.live.run
        self._job.poll(0)
        if mode.over or mode.is_done_with_maze:
            if self._has_lost_a_life and not self.escape_replay:
                self.escape_replay = EscapeReplay(self.shell, self.jobs, self.solved.solver, self.run_view)
            if run.state.ending and not (self.escape_replay and self.escape_replay.showing):
                self.controller.update(seconds)
            self._score_and_save()
            self._waited += seconds
            if self.escape_replay:
                self.escape_replay.update(seconds)
            self._advance()
        else:
            super().update(seconds)
            self._lost_for = self._lost_for + seconds if self.controller.is_lost else 0
            if self._lost_for >= DEAD_END_SECONDS:
                mode.give_up(run)
            if self.controller.ended_for >= BETWEEN_SECONDS and not mode.is_done_with_maze:
                self.retry()
        self._strip.update(seconds, self._target_ticks)

    def prompts(self) -> list[Prompt]:
        return [Prompt(Action.CONFIRM, tr("Skip"))] if self._has_lost_a_life else super().prompts()

    def banner(self) -> str:
        mode = self.mode
        if self.escape_replay and self.escape_replay.showing:
            return ""
        if mode.lives_at_first and self.controller.is_lost and not self.live.run.state.caught:
            return "  ".join([tr("No way to win from here."), *[mode.bad_news] * mode.is_done_with_maze])
        return mode.bad_news if mode.over or self._has_lost_a_life else super().banner()

    def hud_data(self) -> hud.HudData:
        data, mode = super().hud_data(), self.mode
        columns = [*data.columns, (tr("Best"), number_text(max(self._best, mode.points)))]
        clock = self._strip.score if mode.lives_at_first else clock_text(mode.clock(self.live.run, 0))
        return data._replace(labels=[tr(mode.config.title), *mode.labels()], columns=columns, clock=clock)

    def draw(self, canvas: Canvas) -> None:
        camera, replay = self.run_view.board.camera, self.escape_replay
        if replay and replay.showing:
            box = self._maze_box(canvas)
            replay.draw(canvas, box)
            self._hud.draw(canvas, self.hud_data())
            self._strip.draw(canvas, camera, replay.caption(self.shell.controls.name(Action.DASH)))
            return
        super().draw(canvas)
        self._strip.draw(canvas, camera)
        if 0 < self._count <= 3:
            draw_countdown(canvas, camera, self.run_view.state.at, self._count)
        if self.level.lesson and (self._count or not self.live.started):  # it stands out until the run begins
            lesson, box = captions.lesson(tr(self.level.lesson), self.shell.controls.name), self._maze_box(canvas)
            canvas.pill(lesson, (box.centerx, box.bottom + 18), canvas.theme.hint, Size.BODY)

    @property
    def _has_lost_a_life(self) -> bool:
        return bool(self.mode.lives_at_first) and self.mode.is_done_with_maze and not self.live.run.won

    def _enter(self, solved: SolvedLevel, countdown: float, run: Run | None = None, carve: bool = False) -> None:
        """Enter a level without showing its carving, and start making the next one."""
        if solved.level.lesson and not run:
            # Reading must not cost a life, so foes wait for the first move. A game against the clock cannot wait.
            countdown = 0 if self.mode.lives_at_first else LESSON_COUNTDOWN
        super()._enter(solved, countdown, run)
        if not countdown:
            self.live.steering.release_all()  # a key still held from the last maze is no first move
        self._waited = self._lost_for = 0.0
        self.escape_replay = None
        self._next_levels: list[SolvedLevel] = []
        make_next = partial(prepare_to_play, self.mode.next_level())
        self._job = self.jobs.start(make_next, self._next_levels.append, self.feedback.complain)

    def _advance(self) -> None:
        mode, replay = self.mode, self.escape_replay
        if not (replay.done if replay else self._waited >= (OVER_SECONDS if mode.over else BETWEEN_SECONDS)):
            return
        if mode.over:
            score = games.save_score(self.store, mode)
            self.stack.replace(self, FinalScore(self.shell, mode, score, self._best))
        elif self._next_levels:
            mode.advance()
            self._enter(self._next_levels[0], mode.config.next_countdown)

    def _start_again(self) -> None:
        """End this game, keeping its score, and begin another with the same seed."""
        self.mode.lives = 0
        self._score_and_save()
        again = arcade_info(self.mode).mode_class(self.mode.seed)
        self.stack.go(to.Play(again.first_level, again), instead_of=self)

    def _maze_box(self, canvas: Canvas) -> FRect:
        box = super()._maze_box(canvas)
        return FRect(box.left, box.top + STRIP_HEIGHT, box.width, box.height - STRIP_HEIGHT)


class StartAgain(Dialog):
    """Asks before the retry key ends a game, since elsewhere that key costs nothing."""

    def __init__(self, shell: Shell, start_again: Callable[[], None]) -> None:
        rows = [Button(tr("Keep playing"), self.back), Button(tr("Start again"), self.close_then(start_again))]
        words = tr("You have one try at each maze. Start again from round 1?")
        super().__init__(shell, tr("Paused"), words, rows, tr("Your score so far counts for the top ten."))
