"""Turns presses of four directions and a dash key into commands. Times are in seconds."""

from dataclasses import dataclass

from game.core.model.maze import Maze
from game.core.model.rules import WAIT, State, step, target
from game.core.model.tiles import OPPOSITE
from game.core.play.corridors import is_cell, needs_a_press, onward

HOLD_SECONDS = 0.25  # with no such delay, an ordinary 200 ms press overshoots its junction
CHORD_SECONDS = 0.06  # fingers that mean "together" land this far apart
QUEUE_LENGTH = 2
REACH_TICKS = 6


@dataclass(eq=False)
class _Press:
    command: str  # a move, or in lower case a dash
    time: float
    used: bool = False


class Steering:
    """Presses are collected as they come, and judged at the next tick, so that none goes unseen."""

    def __init__(self, maze: Maze, single_steps: bool = False) -> None:
        self.maze = maze
        self.single_steps = single_steps
        self.aiming = False  # the dash key is down
        self.bump: str | None = None  # the direction of a press that the last tick dropped
        self.course: str | None = None  # the way that the run goes on by itself; None at a stop
        self._heading: str | None = None  # the way that the runner last moved
        self._fresh: list[_Press] = []
        self._queue: list[_Press] = []
        self._latest: _Press | None = None
        self._down: dict[str, float] = {}  # when each key went down, oldest first

    @property
    def stopped(self) -> bool:
        return not (self.course or self._queue)

    def press(self, direction: str, now: float) -> None:
        self._latest = _Press(direction.lower() if self.aiming else direction, now)
        self._fresh.append(self._latest)
        self.hold(direction, now)

    def hold(self, direction: str, now: float) -> None:
        """Note a key as down without asking for a run."""
        self.release(direction)
        self._down[direction] = now

    def release(self, direction: str) -> None:
        self._down.pop(direction, None)

    def press_dash(self, now: float) -> None:
        self.aiming = True
        latest = self._latest
        if latest and not latest.used and now - latest.time <= CHORD_SECONDS:
            latest.command = latest.command.lower()
            if latest in self._queue:
                self._queue.remove(latest)
            if latest not in self._fresh:
                self._fresh.append(latest)

    def release_dash(self) -> None:
        self.aiming = False

    def release_all(self) -> None:
        self._down.clear()
        self.aiming = False

    def follow(self, state: State, command: str) -> None:
        """Keep up with a command that the autopilot gave, so that the player can take over in mid-run."""
        self._fresh.clear()
        self._queue.clear()
        self._take(state, command)

    def command(self, state: State, now: float) -> str:
        """The command for this tick, which the caller must apply to `state`."""
        self.bump = None
        if self.aiming and not self._queue and is_cell(self.maze, state.at):
            self.course = None
        for press in self._fresh:
            self._judge(press, state)
        self._fresh.clear()
        if self._queue and self._is_due(self._queue[0], state, self.course):
            press = self._queue.pop(0)
            press.used = True
            command = press.command
        else:
            command = self.course or self._held_way(state, now) or WAIT
        self._take(state, command)
        return command

    def _take(self, state: State, command: str) -> None:
        self.course = self._advance(state, command)[1]
        self._heading = None if command == WAIT else command.upper()

    def _judge(self, press: _Press, state: State) -> None:
        """Keep a press for its stop, or turn round at once, or drop it."""
        direction = press.command.upper()
        # A dash with no wall to jump is meant as a move.
        for command in dict.fromkeys((press.command, direction)):
            press.command = command
            if self._fits(press, state):
                self._queue.append(press)
                return
        if self.course and direction == OPPOSITE.get(self._heading or "") and target(self.maze, state, direction):
            self._queue[:] = [press]
            self.course = None
        else:
            self.bump = direction

    def _fits(self, press: _Press, state: State) -> bool:
        """Run ahead through the queue: is this press's stop near, and open that way?"""
        taken_now = bool(self._queue) and self._is_due(self._queue[0], state, self.course)
        if len(self._queue) - taken_now >= QUEUE_LENGTH:
            return False
        horizon, course = state.tick + REACH_TICKS, self.course
        for waiting in (*self._queue, press):
            while course and not self._is_due(waiting, state, course) and state.tick <= horizon:
                state, course = self._advance(state, course)
            if waiting is not press:
                state, course = self._advance(state, waiting.command)
        return state.tick <= horizon and target(self.maze, state, press.command) is not None

    def _is_due(self, press: _Press, state: State, course: str | None) -> bool:
        """A move waits for a stop; a dash only for a cell."""
        return course is None or (press.command.islower() and is_cell(self.maze, state.at))

    def _advance(self, state: State, command: str) -> tuple[State, str | None]:
        taken = step(self.maze, state, command)
        if self.single_steps and is_cell(self.maze, taken.state.at):
            return taken.state, None
        return taken.state, onward(self.maze, command, taken)

    def _held_way(self, state: State, now: float) -> str | None:
        if self.aiming:
            return None
        for direction, since in reversed(self._down.items()):
            held = now - since >= HOLD_SECONDS
            if held and target(self.maze, state, direction) and not needs_a_press(self.maze, state.at, direction):
                return direction
        return None
