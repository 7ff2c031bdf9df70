"""A run as it is played: seconds go in, and ticks come out."""

from collections import deque

from game.core.model.rules import TICKS_PER_SECOND, WAIT
from game.core.model.state import Event
from game.core.model.tiles import Point
from game.core.run.run import Run
from game.core.steering.hypotheses import REACH_TICKS
from game.core.steering.steering import Steering
from game.core.steering.timing_model import TimingModel
from game.core.steering.turns import TurnSteering


class LiveRun:
    """Drives a run from a clock. The run stays up to a command ahead, so drawing can move towards a known tile."""

    def __init__(
        self, run: Run, single_steps: bool = False, countdown: float = 0, timing: TimingModel | None = None
    ) -> None:
        """Wrap a run. With no countdown, the world waits for the first move."""
        self.run = run
        self.steering = (
            TurnSteering(run.maze, single_steps) if run.turn_based else Steering(run.maze, single_steps, timing)
        )
        self.countdown = countdown  # seconds
        self.now = 0.0  # real seconds, which time the keys
        self.clock = float(run.state.tick)  # ticks, with their fraction
        self.started = False
        self.plan: deque[str] = deque()  # the autopilot's commands

    @property
    def over(self) -> bool:
        """Whether the run has ended, and the clock has caught up with it."""
        return self.run.state.ending is not None and self.clock >= self.run.state.tick

    def press(self, direction: str) -> None:
        """Handle a direction key. During the countdown, it counts as a press only if the start is near."""
        self.plan.clear()
        if self.countdown * TICKS_PER_SECOND > REACH_TICKS:
            self.steering.hold(direction, self.now)
        else:
            # A plain step that is still being drawn has changed nothing yet, so it can be decided afresh.
            under_way = self.clock < self.run.state.tick and self.run.events[-1] == (Event.MOVED,)
            if under_way and self.steering.reconsider(direction):
                self.run.take_back()
            self.steering.press(direction, self.now)

    def wait(self) -> None:
        """Handle the wait key. It passes a tick in turn-based play, and otherwise starts a clock that stands still."""
        if self.run.turn_based:
            self.press(WAIT)
        elif not self.countdown:
            self.started = True

    def click(self, tile: Point) -> None:
        self.plan.clear()
        self.steering.click(tile)
        self.started |= tile == self.run.state.at and not self.countdown

    def hand_over(self, moves: str) -> None:
        """Let the autopilot play these moves."""
        self.run.autopilot = True
        self.plan = deque(moves)

    def advance(self, seconds: float, speed: float = 1) -> list[str]:
        """Let time pass at a share of full speed, and return the directions of the presses that were dropped."""
        self.now += seconds
        if self.countdown:
            self.countdown = max(0, self.countdown - seconds)
            self.started = not self.countdown
        elif self.started:
            self.run.slow |= speed < 1 and not self.run.turn_based
            self.clock += seconds * TICKS_PER_SECOND * speed
        bumps = []
        while self.clock >= self.run.state.tick and not (self.run.state.ending or self.countdown):
            if self.plan:
                command = self.plan.popleft()
                self.steering.follow(self.run.state, command)
            else:
                overdue = (self.clock - self.run.state.tick) / TICKS_PER_SECOND
                command = self.steering.command(self.run.state, self.now - overdue)
                bumps += [self.steering.bump] if self.steering.bump else []
                if not command or (command == WAIT and not (self.started or self.run.turn_based)):
                    break
            self.started = True
            self.run.apply(command)
        self.clock = min(self.clock, self.run.state.tick)
        self.steering.now = self.now
        return bumps
