"""The solver at the player's side: hints, and the autopilot."""

from collections import Counter
from collections.abc import Callable
from itertools import islice

from game.core.maze import Route
from game.core.plain_solver import Answer
from game.core.race import Race
from game.core.rules import DASHES, WAIT, State, play
from game.core.solver import Solver
from game.core.tiles import DIRECTIONS, Point, ahead
from game.ui import sprites
from game.ui.app import App
from game.ui.audio import Cue
from game.ui.board import Board, Place
from game.ui.canvas import Canvas
from game.ui.jobs import Job

HINT_COMMANDS = 26
HINT_SECONDS = 4.0


class Guide:
    def __init__(self, app: App, solver: Solver, race: Race) -> None:
        self._app, self._solver, self._race = app, solver, race
        self._job: Job[Answer] | None = None
        self._hint: list[tuple[Point, str]] = []  # where each command is given
        self._hint_age = 0.0
        self.taking_over = False  # the world stands still meanwhile, or the sentries would outdate the route
        self.waited = 0.0  # seconds, for the search in hand
        self.hopeless = False  # the level can no longer be won

    @property
    def driving(self) -> bool:
        return self.taking_over or bool(self._race.plan)

    @property
    def searching(self) -> bool:
        return self._job is not None and self._job.running

    def ask_for_hint(self) -> None:
        """It is paid for when it arrives, so that a cancelled or hopeless one is free."""
        if not (self.searching or self.driving):
            self._search(self._show_hint)

    def take_over(self) -> None:
        self._search(lambda _, route: self._race.hand_over(route.moves))
        self.taking_over = True

    def let_go(self) -> None:
        """Drop the search in hand, and the autopilot's plan."""
        self._race.plan.clear()
        self._job, self.taking_over = None, False

    def update(self, seconds: float) -> None:
        self._hint_age += seconds
        self.waited += seconds
        if self._job:
            self._job.advance()
        self.taking_over &= self.searching

    def draw(self, canvas: Canvas, board: Board) -> None:
        strength = min(1, 2.5 * (1 - self._hint_age / HINT_SECONDS))
        if strength <= 0:
            return
        visits = Counter(point for point, command in self._hint if command != WAIT)
        size, colour = board.sprite_size, canvas.theme.hint
        for index, (point, command) in enumerate(self._hint[: int(self._hint_age * 90) + 1]):
            place: Place = point
            alpha = strength * (1 - 0.7 * index / HINT_COMMANDS)
            if command != WAIT and visits[point] > 1:
                # Where the route comes back on itself, each way keeps to its right.
                dx, dy = DIRECTIONS[command.upper()]
                place = point[0] - 0.3 * dy, point[1] + 0.3 * dx
            if command == WAIT:
                board.put(sprites.pause_sign(size, colour), (point[0], point[1] - 0.9), alpha)
            else:
                board.put(sprites.arrow(round(size * 1.15), colour, command.upper()), place, alpha)
            if command in DASHES:
                board.put(sprites.arrow(2 * size, colour, command.upper()), ahead(point, command.upper()), alpha)

    def _search(self, found: Callable[[State, Route], None]) -> None:
        state = self._race.run.state

        def done(answer: Answer) -> None:
            self.hopeless = answer.route is None
            if answer.route and not self._race.run.state.ending:
                found(state, answer.route)

        self._job, self.waited = Job(self._solver.solve(state), done, self._app.complain), 0

    def _show_hint(self, state: State, route: Route) -> None:
        places = [
            state.at,
            *(step.state.at for step in islice(play(self._race.run.maze, route.moves, state), HINT_COMMANDS)),
        ]
        self._hint, self._hint_age = list(dict.fromkeys(zip(places, route.moves, strict=False))), 0
        self._race.run.take_hint()
        self._app.audio.play(Cue.HINT)
