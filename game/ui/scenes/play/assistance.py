"""Hints and the autopilot."""

from collections.abc import Callable
from functools import partial

from game.core.i18n import tr
from game.core.model.maze import Route
from game.core.model.rules import TICKS_PER_SECOND
from game.core.model.state import State
from game.core.model.tiles import Point
from game.core.run.hint import HINT_MOVES, Hint
from game.core.run.live_run import LiveRun
from game.core.run.run import time_text
from game.core.run.solved_level import SolvedLevel
from game.core.search.astar import Answer
from game.ui.board.board import Board
from game.ui.feedback import Feedback
from game.ui.jobs import Job, Jobs
from game.ui.look.canvas import Canvas
from game.ui.scenes.play.hint_view import draw_label, draw_stretch
from game.ui.sound.cues import Cue

HINT_WORK = 2_000_000  # a search that has found some route stops after this much work
HINT_SECONDS = 4.0  # for which a hint stays while it is not being followed
_WAITING_OPACITY = 0.4  # of the arrows, until it is time to go
_SLOW_SECONDS = 0.25


class Assistance:
    """Searches from the runner's state, then shows the route as a hint or hands it to the autopilot."""

    def __init__(self, solved: SolvedLevel, feedback: Feedback, jobs: Jobs) -> None:
        self._solved, self._feedback, self._jobs = solved, feedback, jobs

    def begin(self, live: LiveRun, free_hints: bool) -> None:
        """Start on a new run, dropping any search made for the last one."""
        self._live, self._free_hints = live, free_hints
        self._job: Job[Answer] | None = None
        self.hint: Hint | None = None
        self._hinted_at: Point | None = None
        self._hint_age = 0.0
        self._starting_autopilot = False
        self.search_seconds = 0.0  # seconds that the current search has run
        self.found_no_way = False  # the last search proved that no win is left
        self._proven = True

    @property
    def shows_unproven_route(self) -> bool:
        return not self._proven and (bool(self._live.plan) or self.hint is not None)

    @property
    def driving(self) -> bool:
        return (self._starting_autopilot and self.searching) or bool(self._live.plan)

    @property
    def searching(self) -> bool:
        """Return whether a search is running. Play is frozen meanwhile, so the route cannot go out of date."""
        return self._job is not None and self._job.running

    @property
    def is_slow(self) -> bool:
        """Return whether the search has run long enough to be shown, and cancelled."""
        return self.searching and self.search_seconds > _SLOW_SECONDS

    @property
    def ticks_to_wait(self) -> int:
        """Return for how long the hint tells the runner to stay where it is."""
        hint, state = self.hint, self._live.run.state
        return max(0, hint.leave_at - state.tick) if hint and hint.stretch[0].at == state.at else 0

    def ask_for_hint(self) -> None:
        """Search for a hint. It is charged on arrival, so a cancelled or failed one is free, as is a double tap."""
        still_shown = self.hint and self._hint_age < HINT_SECONDS / 2 and self._hinted_at == self._live.run.state.at
        if not (self.searching or self.driving or still_shown):
            self._search(self._show_hint)

    def start_autopilot(self) -> None:
        self._search(lambda _, route: self._live.hand_over(route.moves))
        self._starting_autopilot = True

    def cancel(self) -> None:
        """Cancel the search and the autopilot's plan."""
        self._live.plan.clear()
        self._job = None

    def update(self, seconds: float) -> None:
        self._follow_hint(seconds)
        self.search_seconds += seconds
        if self._job:
            self._job.poll()

    def draw(self, canvas: Canvas, board: Board) -> None:
        if self.hint:
            opacity = _WAITING_OPACITY if self.ticks_to_wait else min(1, 2.5 * (1 - self._hint_age / HINT_SECONDS))
            draw_stretch(board, self.hint.stretch, canvas.theme.hint, opacity)

    def label(self) -> tuple[str, Point] | None:
        """Return the hint's words and their tile: how long to wait, or else where the next wait is."""
        if not self.hint:
            return None
        here, *later = self.hint.stretch
        if (ticks := self.ticks_to_wait) and self._live.run.turn_based:
            return tr("Wait {time}", time=time_text(ticks, turn_based=True)), here.at
        if ticks:
            return tr("Wait {seconds} s", seconds=f"{ticks / TICKS_PER_SECOND:.1f}"), here.at
        return (tr("Wait here"), later[-1].at) if later and later[-1].wait else None

    def draw_label(self, canvas: Canvas, board: Board) -> None:
        """Draw the label, clear of the arrows and of all that moves. It goes over everything else."""
        if self.hint and (label := self.label()):
            state, maze = self._live.run.state, self._live.run.maze
            movers = [state.at, *filter(None, state.foes.tiles), *maze.sentries_at(state.tick)]
            draw_label(canvas, board, *label, [move.at for move in self.hint.stretch] + 4 * movers)

    def _follow_hint(self, seconds: float) -> None:
        """Keep the hint in step with the runner, and stop the runner at a wait. An ignored hint fades."""
        hint, live, state = self.hint, self._live, self._live.run.state
        if not hint or self.searching:
            return
        time_stands = live.run.turn_based or not live.started
        if hint.follow(state):
            self._hint_age = 0
            if hint.leave_at > state.tick and not (live.run.turn_based or self.driving):
                live.steering.click(state.at)  # nobody can brake on one tile at this speed
        elif self.ticks_to_wait:
            self._hint_age = 0
        elif not (time_stands and hint.stretch[0].at == state.at):
            self._hint_age += seconds
        if live.run.state.ending or not hint.moves_left or self._hint_age >= HINT_SECONDS:
            self.hint = None
        elif hint.is_stale and not self.driving:  # the foes went another way, so the rest is found afresh
            self.hint = None
            self._search(partial(self._renew_hint, hint.moves_left))

    def _search(self, found: Callable[[State, Route], None]) -> None:
        state, solved = self._live.run.state, self._solved

        def search() -> Answer:
            return solved.solver.best_found(state, HINT_WORK) if solved.searchable else Answer(None, 0, proven=False)

        def done(answer: Answer) -> None:
            self.found_no_way = answer.proven and not answer.route
            if answer.route:
                self._proven = answer.proven
                found(state, answer.route)
            elif not answer.proven:
                self._feedback.complain(tr("The solver found no route within its budget. There may still be one."))

        self._job = self._jobs.start(search, done, self._feedback.complain)
        self.search_seconds, self._starting_autopilot = 0, False

    def _show_hint(self, state: State, route: Route) -> None:
        self._renew_hint(HINT_MOVES, state, route)
        self._hinted_at = state.at
        self._live.run.take_hint(self._free_hints)
        self._feedback.play(Cue.HINT)

    def _renew_hint(self, length: int, state: State, route: Route) -> None:
        self.hint, self._hint_age = Hint(self._live.run.maze, state, route.moves, length), 0
