"""Handles the rewind key, and freezes play until the next key."""

from collections.abc import Callable
from functools import partial

from game.core.model.tiles import Point
from game.core.run.live_run import LiveRun
from game.core.run.rewind import last_chance, last_stop, last_turn, rewound
from game.core.run.run import Run
from game.core.search.solver import Solver
from game.ui.board.board import Board
from game.ui.jobs import Job, Jobs
from game.ui.look.theme import Theme, mix

_LONGEST_SHOWN = 400  # commands


class Rewinding:
    """Takes a run back to an earlier state when the player asks."""

    def __init__(self, solver: Solver, continue_from: Callable[[Run], None], jobs: Jobs) -> None:
        self._solver, self._continue_from, self._jobs = solver, continue_from, jobs
        self._job: Job[int] | None = None
        self._undone: list[Point] = []

    @property
    def searching(self) -> bool:
        return self._job is not None and self._job.running

    @property
    def holding(self) -> bool:
        """Return whether play is frozen after a rewind."""
        return bool(self._undone)

    def undo(self, run: Run, single_steps: bool) -> None:
        """Take back one move of a turn-based run."""
        self._continue_from(rewound(run, last_turn(run, single_steps)))

    def to_last_stop(self, run: Run, single_steps: bool) -> None:
        self._back_to(run, last_stop(run, single_steps))

    def to_last_chance(self, run: Run) -> None:
        if not self.searching:
            self._job = self._jobs.start(partial(last_chance, self._solver, run.states[:]), partial(self._back_to, run))

    def cancel(self) -> None:
        self._job, self._undone = None, []

    def update(self, live: LiveRun) -> None:
        if live.started:
            self._undone = []
        if self._job:
            self._job.poll()

    def draw(self, board: Board, theme: Theme) -> None:
        """Draw the path that was undone, so that the player sees what not to repeat."""
        board.draw_line(self._undone, mix(theme.bad, theme.background, 0.45), 0.1)

    def _back_to(self, run: Run, index: int) -> None:
        self._continue_from(rewound(run, index))
        self._undone = [state.at for state in run.states[index : index + _LONGEST_SHOWN]]
