"""The play scene. Its mode says what a hint costs, what counts, and what comes next."""

import math

from pygame import FRect

from game.core.generate.daily import streak
from game.core.i18n import phrase, tr
from game.core.modes.level_mode import is_turn_based
from game.core.modes.mode import COUNT_SECONDS, Mode
from game.core.run.live_run import LiveRun
from game.core.run.run import Run
from game.core.run.solved_level import SolvedLevel
from game.core.steering.timing_model import TimingModel
from game.storage.records import games
from game.storage.records.autosave import Autosave
from game.storage.records.daily_results import DailyAttempt
from game.storage.records.latest_win import keep_latest_win
from game.storage.today import today
from game.ui.actors.carving import CARVING_SECONDS, Carving
from game.ui.actors.run_view import RunView
from game.ui.input.actions import ACCEPTING, DIRECTION_OF, Action, Input, OtherKey, Pointer, Press
from game.ui.look.canvas import Canvas, Size
from game.ui.scenes.play import captions
from game.ui.scenes.play.pause import Pause
from game.ui.scenes.play.player_controller import PlayerController
from game.ui.scenes.play.scoreboard import Scoreboard
from game.ui.scenes.results.results import Outcome, Results
from game.ui.shell.scene import Scene, Shell
from game.ui.sound.cues import Cue
from game.ui.widgets import hud
from game.ui.widgets.prompts import Prompt

CAUGHT_SECONDS = 0.7  # keys are often still on their way, and the player should see what happened
CAUGHT_RESTART = 0.37  # on the clock, from a key to the runner moving again
WIN_SECONDS = 0.7
_NEWS_SECONDS = 2.5
_DOUBLE_CLICK_SECONDS = 0.3
_GRACE_EVERY_TICKS = 80
_LESSON_HEIGHT = 32
_BANNER_INSET = 34
_TIMING_MODEL_KEY = "steering habit"
_TURNS_ADVICE = phrase("Take your time: nothing moves until you do. Hold a key to keep going.")


class Play(Scene):
    """The scene in which one player runs one level."""

    is_gameplay = True

    def __init__(
        self, shell: Shell, solved: SolvedLevel, mode: Mode, run: Run | None = None, friend: Run | None = None
    ) -> None:
        """Open the level. `run` is a run to continue, and `friend` is a replay to race as a ghost."""
        super().__init__(shell)
        self.mode, self._friend = mode, friend
        self._autosave = Autosave(self.store)
        self._hud = hud.Hud()
        self._shown_at = self.feedback.time
        self._ticks_gained, self._news_until = 0, 0.0
        self._enter(solved, mode.config.countdown, run, carve=run is None)
        if solved.level.notes and not (run or mode.config.arcade):
            self.feedback.say(captions.notes(solved.level))

    @property
    def live(self) -> LiveRun:
        return self.controller.live

    @property
    def run_view(self) -> RunView:
        return self.controller.run_view

    def begin(self, countdown: float, run: Run | None = None) -> None:
        if not run:
            run = Run(self.level.maze)
            run.turn_based = self._wants_turns
        run.is_puzzle = self.level.puzzle
        self.mode.begin(run)
        self.controller.begin(
            run, self.mode.config, countdown, TimingModel.from_saved(self.store.recall(_TIMING_MODEL_KEY, []))
        )
        self.scoreboard = Scoreboard(self.solved, self.mode, self.store, self.settings, self._friend, run.turn_based)
        self._offers_rewind = not self.scoreboard.is_first_level
        self._daily_try = DailyAttempt(self.store, self.level, run)
        self._scored_run = run if run.state.ending else None  # a continued game has counted it already
        self._outcome: Outcome | None = None
        self._decided = False
        self._next_grace = 0.0
        self._count = 0  # the number of the countdown that is showing
        if not self._carving:
            self.run_view.announce()

    def retry(self, mode: Mode | None = None) -> None:
        """Restart the level: in the same mode, or in another with its full countdown."""
        self.mode = mode or self.mode
        self._save_timing_model()
        self.begin(self.mode.config.countdown if mode else self.mode.config.retry_countdown)

    def handle(self, event: Input) -> None:
        takes_clicks = not self._carving and self.feedback.time - self._shown_at >= _DOUBLE_CLICK_SECONDS
        if isinstance(event, Press | OtherKey) or (isinstance(event, Pointer) and event.kind == "down"):
            self._carve(CARVING_SECONDS)
        match event:
            case Pointer() if not takes_clicks:  # it was meant for a menu, or to skip the carving
                pass
            case Press(Action.BACK) if self.controller.assistance.is_slow:
                self.controller.assistance.cancel()
            case Press(Action.BACK):
                self.interrupt()
            case Press(Action.REWIND | Action.UNDO) if self._rewind_cost and not self._offers_rewind:
                self._offers_rewind = True  # nothing is given up before its cost has been on screen
                self.feedback.say(tr("Press again to rewind ({cost}).", cost=self._rewind_cost))
            case Press(Action.RETRY):
                self.retry()
            case Press(action, repeat=False) if self._awaits_retry and action in (*DIRECTION_OF, *ACCEPTING):
                self.begin(min(CAUGHT_RESTART, self.mode.config.retry_countdown))
                self.controller.handle(event)  # the key that asks for another go is also its first move
            case Pointer("down", _, 1) if self._awaits_retry:
                self.begin(min(CAUGHT_RESTART, self.mode.config.retry_countdown))
            case _:
                self.controller.handle(event)

    def interrupt(self) -> None:
        self._autosave.back_up(self.mode, self.level, self.live.run)
        self.stack.push(Pause(self, self.level, self.mode.config, self.retry), fade=False)  # a fade would show the maze

    def uncovered(self) -> None:
        self._shown_at = self.feedback.time
        if not self.live.run.moves and self.live.run.turn_based != self._wants_turns:  # the setting has changed
            self.begin(0)
        live = self.live
        self.controller.resume()
        # A moment to find the runner again, but not so often that pausing becomes a way to study the maze.
        is_under_way = (live.started or live.countdown) and not live.run.state.ending
        if self.mode.config.countdown and is_under_way and live.clock >= self._next_grace:
            live.countdown = max(live.countdown, COUNT_SECONDS)
            self._next_grace = live.clock + _GRACE_EVERY_TICKS

    def update(self, seconds: float) -> None:
        if self._carving:
            self._carve(seconds)
        else:
            self.controller.update(seconds)
            self._count_down()
            self._score_and_save()
            self._autosave.update(seconds, self.mode, self.level, self.live.run)
            if self._outcome and self.controller.ended_for >= WIN_SECONDS:
                self.stack.push(Results(self, self._outcome, self.retry))

    def closed(self) -> None:
        self._save_timing_model()
        self._autosave.leave(self.mode, self.level, self.live.run)

    def prompts(self) -> list[Prompt]:
        return captions.prompts(self.controller, self.mode, self.scoreboard, self._offers_rewind)

    def banner(self) -> str:
        """Return the message to show over the maze, if any."""
        if self.solved.proven and not self.solved.best and not self.run_view.state.caught:
            return tr("This maze has no route to its exit.")
        key_name, config = self.shell.controls.name, self.mode.config
        return captions.banner_text(self.controller, config, key_name, self._awaits_retry, self._rewind_cost)

    def hud_data(self) -> hud.HudData:
        ticks_gained = self._ticks_gained if self.feedback.time < self._news_until else 0
        data = self.scoreboard.hud_data(self.controller, ticks_gained)
        # The count stands in for the clock, where it hides none of the maze.
        return data._replace(clock=str(self._count)) if self._count else data

    def covers(self, canvas: Canvas) -> FRect:
        return FRect(0, 0, canvas.width, self._maze_box(canvas).bottom)

    def draw(self, canvas: Canvas) -> None:
        box = self._maze_box(canvas)
        if self._lesson:
            lesson = captions.lesson(tr(self._lesson), self.shell.controls.name)
            middle = (box.centerx, box.bottom + _LESSON_HEIGHT / 2 + 2)
            canvas.text(lesson, middle, Size.BODY, canvas.theme.accent, "center", box.width - 32)
        if self._carving:
            self._carving.draw(canvas, box)
        else:
            self.controller.draw(canvas, box, self.scoreboard.ghost)
        self._hud.draw(canvas, self.hud_data())
        if banner := self.banner():
            runner_y = self.run_view.board.camera.pixel(self.run_view.state.at)[1] / canvas.scale
            y = box.bottom - _BANNER_INSET if runner_y < box.top + 4 * _BANNER_INSET else box.top + _BANNER_INSET
            canvas.pill(banner, (box.centerx, y), canvas.theme.text, Size.BODY)

    @property
    def _rewind_cost(self) -> str:
        return captions.rewind_cost(self.mode, self.live.run, self.scoreboard)

    @property
    def _wants_turns(self) -> bool:
        return is_turn_based(self.mode, self.level, self.settings.turn_based)

    @property
    def _lesson(self) -> str:
        return self.level.lesson or (_TURNS_ADVICE if self.live.run.turn_based else self.mode.config.advice)

    @property
    def _target_ticks(self) -> int:
        """Return the time that an arcade mode scores against: par, or else that of the best route found."""
        return self.solved.best.ticks if self.solved.best else 0

    @property
    def _awaits_retry(self) -> bool:
        controller = self.controller
        has_seen_capture = self.live.run.state.caught and controller.ended_for >= CAUGHT_SECONDS
        # In turn-based play a stray key must not throw away a run that one undo would save.
        is_final = not (self.mode.config.arcade or self.live.run.turn_based or controller.rewinding.searching)
        return has_seen_capture and is_final

    def _enter(self, solved: SolvedLevel, countdown: float, run: Run | None = None, carve: bool = False) -> None:
        self.solved, self.level, self.world = solved, solved.level, solved.level.world
        self.controller = PlayerController(solved, self.settings, self.feedback, self.jobs, self.shell.controls.is_down)
        self._carving = Carving(solved.carving, self.run_view) if carve and solved.carving else None
        self.begin(countdown, run)

    def _score_and_save(self) -> None:
        """Score and save the run in the frame in which it ends, since the window may close before the results."""
        mode, run, par = self.mode, self.live.run, self.solved.par
        mode.follow(run)
        self._daily_try.follow(run)
        ends_now = run.state.ending is not None and run is not self._scored_run
        if ends_now:
            self._scored_run = run
            self._save_timing_model()
            self._ticks_gained, self._news_until = mode.end(run, self._target_ticks), self.feedback.time + _NEWS_SECONDS
        was_decided, self._decided = self._decided, mode.is_decided(run)
        stored = False
        if self._decided and not was_decided and mode.config.can_continue:
            stored = games.save_finished_game(self.store, mode, self.level, run, par) and mode.counts_as_record(run)
        if ends_now and run.won:
            keep_latest_win(self.store, self.level, run)
        if ends_now and run.won and not mode.config.arcade:
            self._outcome = Outcome(self.solved, mode, run.with_hints_paid(), self.scoreboard.best, stored)
            if stored and games.streak_day(mode, self.level):
                self.feedback.say(tr("Daily streak: {days}", days=streak(self.store.daily_days(), today())))
        self.urgent = max(mode.urgent, self.run_view.dread)

    def _save_timing_model(self) -> None:
        if self.live.steering.timing.presses:
            self.store.remember(_TIMING_MODEL_KEY, self.live.steering.timing.saved)

    def _maze_box(self, canvas: Canvas) -> FRect:
        return canvas.body.move_to(height=canvas.body.height - (_LESSON_HEIGHT if self._lesson else 0))

    def _carve(self, seconds: float) -> None:
        if self._carving:
            self._carving.advance(seconds)
            if self._carving.done:
                self._carving = None
                self.run_view.announce()

    def _count_down(self) -> None:
        count = math.ceil(self.live.countdown / COUNT_SECONDS)
        if count != self._count:
            self._count = count
            self.feedback.play(Cue.COUNT if count else Cue.GO)
            self.run_view.announce()
