"""Turns one player's presses of four directions and a dash key into commands. Times are in seconds."""

from collections import defaultdict
from dataclasses import dataclass
from math import inf

from game.core.model.maze import Maze
from game.core.model.rules import TICKS_PER_SECOND, WAIT, begin
from game.core.model.state import State
from game.core.steering.corridors import Corridors, Motion
from game.core.steering.hypotheses import InputContext, InputHypothesis, Order, Press, likeliest, read
from game.core.steering.timing_model import TimingModel

HOLD_SECONDS = 0.25  # with no such delay, an ordinary 200 ms press overshoots its junction
HOLDERS_HOLD_SECONDS = 0.1  # for one who is known to hold keys, and would only be kept waiting
CHORD_SECONDS = 0.06  # fingers that mean "together" land this far apart
SURE = 0.93  # the odds that a command needs; short of them the runner stops
_STUTTER_SECONDS = 0.17
_A_HOLDER = 0.85
_BENDS_KEPT = 4


@dataclass(eq=False)
class _Key:
    command: str  # a move, or in lower case a dash
    down: float
    up: float = inf
    previous: "_Key | None" = None


class Steering:
    """Presses are collected as they come, and judged at the next tick, so that none goes unseen."""

    def __init__(self, maze: Maze, single_steps: bool = False, habit: TimingModel | None = None) -> None:
        self.maze = maze
        self.single_steps = single_steps
        self.motion = Motion(begin(maze))  # where the last command leads
        self.aiming = False  # the dash key is down
        self.bump: str | None = None  # the direction of a press that the last tick dropped
        self._coasted_from: Motion | None = None  # where the last command began, if no press asked for it
        self._readings = [InputHypothesis(habit or TimingModel())]
        self._bends: list[Motion] = []
        self._fresh: list[_Key] = []
        self._down: dict[str, _Key] = {}  # oldest first
        self._latest: _Key | None = None
        self._before_latest: list[InputHypothesis] | None = None  # while that press can still become a dash
        self._aimed_at = -inf
        self._braked: str | None = None  # the course that the dash key interrupted
        self.now = 0.0  # the time at which a key that is released now goes up

    @property
    def corridors(self) -> Corridors:
        return Corridors(self.maze, self.single_steps)

    @property
    def habit(self) -> TimingModel:
        """What has been learnt so far, to be handed to this player's next run."""
        return self._readings[0].habit

    @property
    def plan(self) -> tuple[Order, ...]:
        """The commands still to come of the presses so far, as they are most likely meant."""
        return self._readings[0].plan

    @property
    def course(self) -> str | None:
        return self.motion.course

    @property
    def stopped(self) -> bool:
        return not (self.course or self.plan)

    def press(self, direction: str, now: float) -> None:
        if self._latest:
            self._latest.previous = None  # or else every key of the run would be kept
        self.hold(direction, now)
        key = self._down[direction]
        key.command, key.previous = direction.lower() if self.aiming else direction, self._latest
        self._latest, self._before_latest = key, None
        self._fresh.append(key)

    def hold(self, direction: str, now: float) -> None:
        """Note a key as down without asking for a run."""
        self.now = now
        self.release(direction)
        self._down[direction] = _Key(direction, now)

    def release(self, direction: str) -> None:
        if key := self._down.pop(direction, None):
            key.up = self.now

    def press_dash(self, now: float) -> None:
        self.aiming, self._aimed_at, self._braked = True, now, None
        if self._latest and now - self._latest.down <= CHORD_SECONDS:
            if self._before_latest:
                self._readings, self._before_latest = self._before_latest, None
                self._fresh.append(self._latest)
            if self._latest in self._fresh:
                self._latest.command = self._latest.command.lower()

    def release_dash(self) -> None:
        self.aiming = False

    def release_all(self) -> None:
        self._down.clear()
        self._latest, self.aiming = None, False

    def reconsider(self, direction: str) -> bool:
        """Go back on the last command, if a press of this direction may be a moment late for the place that it left.

        That is a stop which a held key ran through, or for a dash any tile. The caller must take the command back.
        """
        place, self._coasted_from = self._coasted_from, None
        if not place or (place.course and not self.aiming):
            return False
        if direction == self.motion.back and not (self.aiming and self.corridors.opens(place, direction.lower())):
            return False
        self.motion = place
        return True

    def follow(self, state: State, command: str) -> None:
        """Keep up with a command that the autopilot gave, so that the player can take over in mid-run."""
        self._fresh.clear()
        self._forget_presses()
        self.motion, self._coasted_from = self.corridors.after(self.motion._replace(state=state), command), None

    def command(self, state: State, now: float) -> str:
        """The command for the tick that begins at `now`, which the caller must apply to `state`."""
        self.bump, self.now = None, now
        self.motion = self.motion._replace(state=state, course=state.movement.slide or self.course)
        self._drop_past_orders()
        for key in self._fresh:
            self._judge(key)
        self._fresh.clear()
        if self.aiming and self.course and not self.plan and self.corridors.can_brake(self.motion):
            self._braked, self.motion = self.course, self.motion._replace(course=None)
        unasked = not self.plan
        command = self._agreed_command()
        self._coasted_from = self.motion if unasked and command in (self.course, self.motion.heading) else None
        if command not in (self.course, WAIT):
            self._before_latest = self._braked = None
        elif self.motion.at_a_bend and command != WAIT:
            self._bends = [*self._bends, self.motion][-_BENDS_KEPT:]
        self.motion = self.corridors.after(self.motion, command)
        self._drop_past_orders()
        return command

    def _judge(self, key: _Key) -> None:
        motion = self.motion
        press = Press(key.command, motion.state.tick + (key.down - self.now) * TICKS_PER_SECOND)
        if previous := key.previous:
            long = min(previous.up, key.down) - previous.down >= HOLD_SECONDS
            handed_over = key.down - previous.up <= CHORD_SECONDS * (2 if long else 0.75)
            if handed_over and previous.command != key.command:
                press = press._replace(replaces=previous.command.upper(), was_held=long)
            if previous.command == key.command and 0 < key.down - previous.down <= _STUTTER_SECONDS:
                press = press._replace(repeats=True)
            if long or not handed_over:
                self._readings = [r._replace(habit=r.habit.after_key(handed_over)) for r in self._readings]
        if self._braked and key.command.islower() and key.down - self._aimed_at <= 2 * CHORD_SECONDS:
            motion = motion._replace(course=self._braked)  # it was half of a chord, and no brake
        self._before_latest = self._readings if key is self._latest else None
        self._readings = read(press, self._readings, InputContext(self.corridors, motion, self._bends))
        if self._readings[0].dropped:
            self.bump = key.command.upper()

    def _agreed_command(self) -> str:
        """What the readings agree on. If they differ the runner stops, until a fresh press says which way."""
        unasked = self.course or self._held_way() or WAIT
        camps: dict[str, list[InputHypothesis]] = defaultdict(list)
        for reading in self._readings:
            camps[reading.plan[0].command if reading.plan else unasked].append(reading)
        for command, camp in camps.items():
            if sum(reading.odds for reading in camp) >= SURE:
                self._readings = likeliest(camp)
                return command
        self._forget_presses()
        self._down.clear()
        return self.motion.state.movement.slide or WAIT

    def _forget_presses(self) -> None:
        self._readings, self._bends = [InputHypothesis(self.habit)], []
        self._latest = self._before_latest = None

    def _drop_past_orders(self) -> None:
        tick = self.motion.state.tick
        self._readings = [
            reading._replace(plan=tuple(order for order in reading.plan if order.motion.state.tick >= tick))
            for reading in self._readings
        ]

    def _held_way(self) -> str | None:
        delay = HOLDERS_HOLD_SECONDS if self.habit.holds.value >= _A_HOLDER else HOLD_SECONDS
        for direction, key in reversed(self._down.items()):
            if not self.aiming and self.now - key.down >= delay and self.corridors.carries(self.motion, direction):
                return direction
        return None
