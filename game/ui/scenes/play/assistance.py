"""Hints and the autopilot."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from pygame import Surface

from game.core.i18n import tr, tr_count
from game.core.model.maze import Route
from game.core.model.rules import DASHES, TICKS_PER_SECOND, WAIT, play
from game.core.model.state import Event, State
from game.core.model.tiles import DIRECTIONS, Point
from game.core.run.live_run import LiveRun
from game.core.run.solved_level import SolvedLevel
from game.core.search.astar import Answer
from game.ui.board.board import Board, Place
from game.ui.feedback import Feedback
from game.ui.jobs import Job, Jobs
from game.ui.look import sprites
from game.ui.look.canvas import Canvas
from game.ui.look.theme import Colour
from game.ui.sound.cues import Cue

HINT_WORK = 2_000_000  # a search that has found some route stops after this much work
SHORTEST_HINT, HINT_COMMANDS = 10, 26
_SHORTEST_LABELLED_WAIT = 0.5  # seconds of waiting
HINT_SECONDS = 4.0
_ARROWS_AT_ONCE, _ARROWS_A_SECOND = 4, 90  # the first is under the runner
_SLOW_SECONDS = 0.25


class _Mark(NamedTuple):
    place: Place
    command: str  # a direction, or a wait
    scale: float


class Assistance:
    """Searches from the runner's state, then shows the route as a hint or hands it to the autopilot."""

    def __init__(self, solved: SolvedLevel, feedback: Feedback, jobs: Jobs) -> None:
        self._solved, self._feedback, self._jobs = solved, feedback, jobs

    def begin(self, live: LiveRun, free_hints: bool) -> None:
        """Start on a new run, dropping any search made for the last one."""
        self._live, self._free_hints = live, free_hints
        self._job: Job[Answer] | None = None
        self._marks: tuple[_Mark, ...] = ()
        self._waits: dict[Point, float] = {}  # seconds
        self._hinted_at: Point | None = None
        self._hint_age = 0.0
        self._starting_autopilot = False
        self.search_seconds = 0.0  # seconds that the current search has run
        self.found_no_way = False  # the last search proved that no win is left
        self._proven = True

    @property
    def shows_unproven_route(self) -> bool:
        return not self._proven and (bool(self._live.plan) or (bool(self._marks) and self._hint_opacity > 0))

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

    def ask_for_hint(self) -> None:
        """Search for a hint. It is charged on arrival, so a cancelled or failed one is free, as is a double tap."""
        still_shown = self._hint_age < HINT_SECONDS / 2 and self._hinted_at == self._live.run.state.at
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
        self._hint_age += seconds
        self.search_seconds += seconds
        if self._job:
            self._job.poll()

    def draw(self, canvas: Canvas, board: Board) -> None:
        if (opacity := self._hint_opacity) <= 0:
            return
        shown = self._marks[: _ARROWS_AT_ONCE + int(self._hint_age * _ARROWS_A_SECOND)]
        pictures = _pictures(self._marks, board.sprite_size, canvas.theme.hint, round(opacity, 1))
        for mark, picture in zip(shown, pictures, strict=False):
            board.put(picture, mark.place)
        for (x, y), seconds in self._waits.items():
            spot = [at / canvas.scale for at in board.camera.pixel((x, y - 0.9))]
            if self._live.run.turn_based:
                words = tr_count("Wait {count} tick", "Wait {count} ticks", round(seconds * TICKS_PER_SECOND))
                canvas.pill(words, spot, canvas.theme.hint)
            elif seconds >= _SHORTEST_LABELLED_WAIT:
                canvas.pill(tr("Wait {seconds} s", seconds=f"{seconds:.1f}"), spot, canvas.theme.hint)

    @property
    def _hint_opacity(self) -> float:
        return min(1, 2.5 * (1 - self._hint_age / (HINT_SECONDS + sum(self._waits.values()))))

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
        moves, places = _first_moves(route.moves), [state.at]
        for after, events in play(self._live.run.maze, moves, state):
            # Beyond a gem or key the route mostly doubles back, which would only crowd the arrows.
            if len(set(places)) >= SHORTEST_HINT and {Event.GEM, Event.KEY} & set(events):
                break
            places.append(after.at)
        self._marks, self._hint_age = tuple(_marks(dict.fromkeys(zip(places, moves, strict=False)))), 0
        waits = Counter(place for place, move in zip(places, moves, strict=False) if move == WAIT)
        self._waits = {place: ticks / TICKS_PER_SECOND for place, ticks in waits.items()}
        self._hinted_at = state.at
        self._live.run.take_hint(self._free_hints)
        self._feedback.play(Cue.HINT)


def _first_moves(moves: str) -> str:
    """Return the moves that a hint shows. Waits do not count, or a long one would crowd out the rest."""
    ends = (index for index, move in enumerate(moves) if move != WAIT)
    return moves[: next(islice(ends, HINT_COMMANDS, None), None)]


def _marks(commands: Collection[tuple[Point, str]]) -> Iterator[_Mark]:
    """Yield the arrows and pause signs for these (tile, command) pairs."""
    visits = Counter(tile for tile, command in commands if command != WAIT)
    for (x, y), command in commands:
        if command == WAIT:
            yield _Mark((x, y - 0.9), WAIT, 1)
            continue
        direction = command.upper()
        dx, dy = DIRECTIONS[direction]
        lane = 0.3 if visits[x, y] > 1 else 0  # where the route comes back on itself, each way keeps right
        yield _Mark((x - lane * dy, y + lane * dx), direction, 1.15)
        if command in DASHES:
            yield _Mark((x + dx, y + dy), direction, 2)


@lru_cache(1)
def _pictures(marks: tuple[_Mark, ...], tile: int, colour: Colour, opacity: float) -> list[Surface]:
    """Return a sprite for each mark, each fainter than the one before."""
    pictures = []
    for index, (_, command, scale) in enumerate(marks):
        side = round(tile * scale)
        picture = sprites.pause_sign(side, colour) if command == WAIT else sprites.arrow(side, colour, command)
        pictures.append(sprites.faded(picture, round(opacity * (1 - 0.7 * index / len(marks)), 1)))
    return pictures
