"""What follows a lost life: the maze goes back to the last winnable position, and plays the escape."""

from collections import Counter
from functools import partial
from itertools import pairwise

import pygame
from pygame import FRect

from game.core.i18n import tr
from game.core.model.rules import TICKS_PER_SECOND
from game.core.model.state import Event
from game.core.model.tiles import DIRECTIONS, ahead
from game.core.run.escape import Escape, find_escape
from game.core.run.run import Run
from game.core.search.solver import Solver
from game.ui.actors.run_view import RunView
from game.ui.board.board import Board
from game.ui.input.actions import Input, OtherButton, OtherKey, Pointer, Press
from game.ui.jobs import Jobs
from game.ui.look import sprites
from game.ui.look.canvas import Canvas
from game.ui.look.theme import Theme
from game.ui.shell.scene import Shell
from game.ui.sound.cues import Cue

# In seconds:
CAPTURE_SECONDS = 0.8  # to see how the life was lost
SEARCH_SECONDS = 2.5  # after which the game goes on without an escape
PANIC_GAP, PANIC_SECONDS = 0.45, 1.6  # presses this close together are still panic, for so long after the capture
_REWINDING, _STILL_BEFORE, _STILL_AFTER = 0.35, 0.8, 0.5
_SPEED = 0.7 * TICKS_PER_SECOND


class EscapeReplay:
    """Searches on a thread while the capture is on screen, and then shows what it found."""

    def __init__(self, shell: Shell, jobs: Jobs, solver: Solver, view: RunView) -> None:
        """Start the search. Once `showing`, this drives the view of the lost run, whose walls are drawn already."""
        self._view, lost = view, view.run
        self._lost, self._feedback, self._reduced_motion = lost, shell.feedback, shell.settings.reduced_motion
        self._job = jobs.start(partial(find_escape, solver, lost), self._found, lambda _: self._found(None))
        self.escape: Escape | None = None
        self.showing = self.done = False
        self._age = self._shown_for = self._last_panic = 0.0

    def handle(self, event: Input) -> None:
        """Skip at any key or click, unless it is one of a burst that began with the capture."""
        match event:
            case Press(repeat=False) | OtherKey() | OtherButton() | Pointer("down"):
                if self._age < PANIC_SECONDS and self._age - self._last_panic < PANIC_GAP:
                    self._last_panic = self._age
                else:
                    self._finish()

    def update(self, seconds: float) -> None:
        self._job.poll(0)
        self._age += seconds
        if self.done or self._age < CAPTURE_SECONDS:
            return
        if self.escape:
            self._play(self.escape, seconds)
        elif not self._job.running or self._age >= SEARCH_SECONDS:
            self._finish()

    def caption(self, dash_key: str) -> str:
        """Return one line that says what the escape is."""
        if self.escape and self.escape.begins_with(Event.DASHED):
            return tr("You still had a way out: hold {dash} and tap towards a wall.", dash=dash_key)
        if self.escape and self.escape.begins_with(Event.PELLET):
            return tr("You still had a way out: the power pellet.")
        return tr("You still had a way out.")

    def draw(self, canvas: Canvas, box: FRect) -> None:
        """Draw the replay, in a frame that tells it from live play."""
        view = self._view
        with view.showing(canvas, box):
            if self.escape and view.run is self.escape.run:
                _draw_routes(view.board, canvas.theme, self.escape, self._lost)
        frame, thickness = canvas.pixels(box.inflate(-16, 0)), round(3 * canvas.scale)
        pygame.draw.rect(canvas.surface, canvas.theme.good, frame, thickness, 5 * thickness)

    def _found(self, escape: Escape | None) -> None:
        self.escape = escape

    def _finish(self) -> None:
        self.done = True
        self._job.cancel()

    def _play(self, escape: Escape, seconds: float) -> None:
        """Wind the lost run back, hold still, and then play the escape slowly."""
        start, end = (escape.run.states[index].tick for index in (escape.first, escape.last))
        if not self.showing:
            self.showing = True
            self._feedback.play(Cue.REWIND)
        self._shown_for += seconds
        if (rewound := self._shown_for / _REWINDING) < 1 and not self._reduced_motion:
            self._view.start(self._lost, pygame.math.lerp(max(start, self._lost.state.tick - 1), start, rewound))
            return
        if self._view.run is not escape.run:
            self._view.start(escape.run, start)
            self._view.announce()
        clock = start + _SPEED * max(0, self._shown_for - _REWINDING - _STILL_BEFORE)
        self._view.update(seconds, min(clock, end))
        if clock >= end + _SPEED * _STILL_AFTER:
            self._finish()


def _draw_routes(board: Board, theme: Theme, escape: Escape, lost: Run) -> None:
    """Draw the way that was taken, thin, and over it the escape, with arrows."""
    board.draw_line([state.at for state in lost.states[escape.first :]], theme.bad, 0.1)
    if lost.state.at != lost.states[escape.first].at:
        board.put(sprites.cross(board.sprite_size, theme), lost.state.at)
    states = escape.run.states[escape.first : escape.last + 1]
    board.draw_line([state.at for state in states], theme.good, 0.16)
    moves = zip(pairwise(states), escape.run.moves[escape.first :], strict=False)
    arrows = [
        (ahead(before.at, command.upper()), command)
        for (before, after), command in moves
        if before.at != after.at and lost.maze.is_cell(before.at)
    ]
    visits = Counter(tile for tile, _ in arrows)
    for (x, y), command in arrows:
        dx, dy = DIRECTIONS[command.upper()]
        lane = 0.35 if visits[x, y] > 1 else 0  # where the route comes back on itself, each way keeps right
        size = round(board.sprite_size * (2.4 if command.islower() else 1.5))
        if command.islower():  # the same mark as when a dash is aimed
            board.put(sprites.target(round(1.3 * board.sprite_size), theme.good), (x + dx, y + dy))
        board.put(sprites.arrow(size, theme.good, command.upper()), (x - lane * dy, y + lane * dx))
