"""Connects one player's input to their run and to its view."""

from collections.abc import Callable

from pygame import FRect

from game.core.i18n import tr
from game.core.model.rules import WAIT
from game.core.modes.mode import ModeConfig
from game.core.run.live_run import LiveRun
from game.core.run.rewind import is_dead_end
from game.core.run.run import Run
from game.core.run.solved_level import SolvedLevel
from game.core.steering.timing_model import TimingModel
from game.storage.save.settings import Settings
from game.ui.actors.intent import draw_intent
from game.ui.actors.run_view import RunView
from game.ui.feedback import Feedback
from game.ui.input.actions import DIRECTION_OF, ZOOM_OF, Action, Input, OtherKey, Pointer, Press, Release, Wheel
from game.ui.jobs import Jobs
from game.ui.look.canvas import Canvas
from game.ui.scenes.play.assistance import Assistance
from game.ui.scenes.play.rewinding import Rewinding
from game.ui.sound.cues import Cue


class PlayerController:
    """Passes one player's input to a live run, and keeps its view up to date."""

    def __init__(
        self,
        solved: SolvedLevel,
        settings: Settings,
        feedback: Feedback,
        jobs: Jobs,
        is_down: Callable[[Action], bool],
        view: RunView | None = None,
    ) -> None:
        self._solved, self._settings, self._feedback, self._is_down = solved, settings, feedback, is_down
        self.run_view = view or RunView(solved.level, settings, feedback)
        self.assistance = Assistance(solved, feedback, jobs)
        self.rewinding = Rewinding(solved.solver, self._continue_from, jobs)

    def begin(self, run: Run, config: ModeConfig, countdown: float, timing_model: TimingModel | None = None) -> None:
        self._config = config
        self._set_run(run, countdown, timing_model)
        for action, direction in DIRECTION_OF.items():
            if self._is_down(action):  # it counts as held from now
                self.live.steering.hold(direction, self.live.now)

    @property
    def is_lost(self) -> bool:
        """Return whether the runner is caught, or is known to have no way left to win."""
        return self.live.run.state.caught or self.assistance.found_no_way or self._at_dead_end

    @property
    def is_trapped(self) -> bool:
        """Return whether only the foes prevent a win."""
        return self.assistance.found_no_way and self.live.run.state.has_foes and not self._at_dead_end

    @property
    def _at_dead_end(self) -> bool:
        return self._solved.searchable and is_dead_end(self._solved.solver, self.live.run.state)

    def resume(self) -> None:
        """Continue after a pause, in which keys were released and settings may have changed."""
        self.live.steering.single_steps = self._settings.single_steps
        self.live.steering.release_all()

    def handle(self, event: Input) -> None:
        if self.rewinding.holding and _restarts_time(event):
            self.live.started = True
        match event:
            case Press(action, repeat=False):
                self._press(action)
            case Release(Action.DASH):
                self.live.steering.release_dash()
            case Release(action) if action in DIRECTION_OF:
                self.live.steering.release(DIRECTION_OF[action])
            case Release(Action.WAIT):
                self.live.steering.release(WAIT)
            case Pointer("down", at, 1) if self.run_view.board.camera.is_in_view(at):
                self.assistance.cancel()
                self.live.click(self.run_view.board.camera.nearest_tile(at))
            case Wheel(steps):
                self.run_view.board.camera.zoom_by(steps)

    def update(self, seconds: float) -> None:
        self.assistance.update(seconds)
        self.rewinding.update(self.live)
        if not (self.assistance.searching or self.rewinding.searching):
            for direction in self.live.advance(seconds, self._settings.speed):
                self.run_view.bump(direction)
        self.run_view.update(seconds, self.live.clock)
        self.ended_for += seconds if self.live.over else 0

    def draw(
        self, canvas: Canvas, box: FRect, ghost: Run | None, draw_rival: Callable[[], None] = lambda: None
    ) -> None:
        """Draw the run. `draw_rival` draws another player, under this one's runner."""
        with self.run_view.showing(canvas, box, ghost):
            self.rewinding.draw(self.run_view.board, canvas.theme)
            self.assistance.draw(canvas, self.run_view.board)
            if not (self.assistance.driving or self.live.run.state.ending):
                draw_intent(self.live.steering, self.run_view, self.run_view.own_colours(canvas.theme))
            draw_rival()
        self.assistance.draw_label(canvas, self.run_view.board)

    def _set_run(self, run: Run, countdown: float, timing_model: TimingModel | None) -> None:
        self.live = LiveRun(run, self._settings.single_steps, countdown, timing_model)
        self.assistance.begin(self.live, self._config.free_hints)
        self.rewinding.cancel()
        self.run_view.start(run, self.live.clock)
        self.ended_for = 0.0  # seconds, since the ending came on screen

    def _continue_from(self, run: Run) -> None:
        """Continue from a rewound run, ignoring keys that are still held."""
        self._set_run(run, 0, self.live.steering.timing)
        self.run_view.announce()
        self._feedback.play(Cue.REWIND)

    def _rewind(self) -> None:
        run = self.live.run
        if not self._config.has_rewind:
            self._feedback.say(tr("This mode has no rewind."))
        elif run.turn_based:
            if run.moves and not run.won:
                self.rewinding.undo(run, self._settings.single_steps)
        elif self.is_lost and (self._solved.best or self._solved.proven):  # or else no last chance could be found
            self.rewinding.to_last_chance(run)
        elif run.moves and not run.won:
            self.rewinding.to_last_stop(run, self._settings.single_steps)

    def _press(self, action: Action) -> None:
        live, assistance = self.live, self.assistance
        match action:
            case Action.ZOOM_IN | Action.ZOOM_OUT:
                self.run_view.board.camera.zoom_by(ZOOM_OF[action])
            case Action.DASH:
                live.steering.press_dash(live.now)
            case Action.WAIT:
                live.wait()
            case Action.HINT if self._config.has_hints and not (live.countdown or live.run.state.ending):
                assistance.ask_for_hint()
            case Action.REWIND | Action.UNDO:
                self._rewind()
            case Action.AUTOPILOT if self._config.has_autopilot and not live.run.state.ending:
                (assistance.cancel if assistance.driving else assistance.start_autopilot)()
            case _ if action in DIRECTION_OF:
                if assistance.driving:
                    assistance.cancel()
                live.press(DIRECTION_OF[action])


def _restarts_time(event: Input) -> bool:
    """Return whether this input restarts time after a rewind. Waiting may be best, so it need not be a move."""
    if isinstance(event, Press):
        return not event.repeat and event.action in (*DIRECTION_OF, Action.CONFIRM)
    return isinstance(event, OtherKey)
