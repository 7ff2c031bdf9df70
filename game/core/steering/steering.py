"""Turns one player's presses of four directions and a dash key into one command a tick. Times are in seconds.

The runner follows a corridor by itself until a stop, such as a junction (`corridors.py`). People press early or late,
so a press may be meant for one of several places. Each possibility is a hypothesis with a plan of commands
(`hypotheses.py`), and a probability that comes from the player's timing so far (`timing_model.py`). At each tick,
`Steering.command` updates the hypotheses with the new presses and returns the command on which nearly all the
probability agrees. If there is none, the runner stops and waits for a fresh press.
"""

from collections import defaultdict
from dataclasses import dataclass
from math import inf

from game.core.model.maze import Maze
from game.core.model.rules import TICKS_PER_SECOND, WAIT, begin
from game.core.model.state import State
from game.core.model.tiles import Point
from game.core.steering.corridors import Corridors, Motion
from game.core.steering.hypotheses import InputContext, InputHypothesis, Press, Waypoint, likeliest, update_hypotheses
from game.core.steering.pointing import commands_for_click
from game.core.steering.timing_model import TimingModel

HOLD_SECONDS = 0.25  # with no such delay, an ordinary 200 ms press overshoots its junction
HOLDERS_HOLD_SECONDS = 0.1  # for a player who is known to hold keys, and would only be kept waiting
CHORD_SECONDS = 0.06  # fingers that mean "together" land this far apart
CONFIDENCE = 0.93  # the probability that a command needs; below it the runner stops
_STUTTER_SECONDS = 0.17
_HOLDER_THRESHOLD = 0.85
_BENDS_KEPT = 4


@dataclass(eq=False)
class Key:
    """One key stroke, with the times at which it went down and came up."""

    command: str  # a move, in lower case a dash, or in turn-based play a wait
    down: float
    up: float = inf
    previous: "Key | None" = None


class Steering:
    """One player's input state. Presses are queued as they come and interpreted at the next tick, so none is lost."""

    def __init__(self, maze: Maze, single_steps: bool = False, timing: TimingModel | None = None) -> None:
        self.maze = maze
        self.single_steps = single_steps
        self.motion = Motion(begin(maze))  # where the last command leads
        self.aiming = False  # the dash key is down, or was tapped and awaits its direction
        self._dash_key_is_down = False
        self._aim_awaits_direction = False
        self._click: Point | None = None
        self._moved_at = 0.0
        self.bump: str | None = None  # the direction of a press that the last tick dropped
        self._coasted_from: Motion | None = None  # where the last command began, if no press asked for it
        self._hypotheses = [InputHypothesis(timing or TimingModel())]
        self._bends: list[Motion] = []
        self._pending: list[Key] = []
        self._down: dict[str, Key] = {}  # oldest first
        self._last_key: Key | None = None
        self._before_last_press: list[InputHypothesis] | None = None  # kept while it can become a dash
        self._aimed_at = -inf
        self._braked_course: str | None = None  # the course that the dash key interrupted
        self.now = 0.0  # the time at which a key that is released now goes up

    @property
    def corridors(self) -> Corridors:
        return Corridors(self.maze, self.single_steps)

    @property
    def timing(self) -> TimingModel:
        """The timing model learnt so far, to pass to this player's next run."""
        return self._hypotheses[0].timing

    @property
    def plan(self) -> tuple[Waypoint, ...]:
        """The commands still to come, according to the likeliest hypothesis."""
        return self._hypotheses[0].plan

    @property
    def course(self) -> str | None:
        return self.motion.course

    @property
    def stopped(self) -> bool:
        return not (self.course or self.plan)

    def press(self, direction: str, now: float) -> None:
        if self._last_key:
            self._last_key.previous = None  # or else every key of the run would be kept
        self.hold(direction, now)
        key = self._down[direction]
        key.command, key.previous = direction.lower() if self.aiming else direction, self._last_key
        self._last_key, self._before_last_press = key, None
        self._pending.append(key)
        self._use_aim()

    def click(self, tile: Point) -> None:
        self._click = tile

    def hold(self, direction: str, now: float) -> None:
        """Record that a key is down, without treating it as a press."""
        self.now = now
        self.release(direction)
        self._down[direction] = Key(direction, now)

    def release(self, direction: str) -> None:
        if key := self._down.pop(direction, None):
            key.up = self.now

    def press_dash(self, now: float) -> None:
        """Start aiming. A direction that was pressed a moment ago becomes a dash."""
        # A second tap puts the dash away, and with a direction held the key is only a brake.
        self._aim_awaits_direction, self._dash_key_is_down = not (self.aiming or self._down), True
        self.aiming, self._aimed_at, self._braked_course = True, now, None
        if self._last_key and now - self._last_key.down <= CHORD_SECONDS:
            if self._before_last_press:
                self._hypotheses, self._before_last_press = self._before_last_press, None
                self._pending.append(self._last_key)
            if self._last_key in self._pending:
                self._last_key.command, self._aim_awaits_direction = self._last_key.command.lower(), False

    def release_dash(self) -> None:
        """Stop aiming, unless no direction was pressed meanwhile: the next one is then a dash."""
        self.aiming, self._dash_key_is_down = self._aim_awaits_direction, False

    def release_all(self) -> None:
        self._down.clear()
        self._last_key, self._dash_key_is_down = None, False
        self._use_aim()

    def reconsider(self, direction: str) -> bool:
        """Undo the last command and return True, if this press may be a moment late for the place that it left.

        That place is a stop which a held key ran through, or for a dash any tile. The caller must undo it in the run.
        """
        place, self._coasted_from = self._coasted_from, None
        if not place or (place.course and not self.aiming):
            return False
        if direction == self.motion.back and not (self.aiming and self.corridors.opens(place, direction.lower())):
            return False
        self.motion = place
        return True

    def follow(self, state: State, command: str) -> None:
        """Track a command that the autopilot gave, so that the player can take over in mid-run."""
        self._pending.clear()
        self._forget_presses()
        self.motion, self._coasted_from = self.corridors.after(self.motion._replace(state=state), command), None

    def command(self, state: State, now: float) -> str:
        """Return the command for the tick that begins at `now`. The caller must apply it to `state`."""
        self._take_input(state, now)
        if self.aiming and self.course and not self.plan and self.corridors.can_brake(self.motion):
            self._braked_course, self.motion = self.course, self.motion._replace(course=None)
        coasting = not self.plan
        command = self._agreed_command()
        self._coasted_from = self.motion if coasting and command in (self.course, self.motion.heading) else None
        self._move(command)
        return command

    def _take_input(self, state: State, now: float) -> None:
        """Turn the presses and the click since the last tick into plans."""
        self.bump, self.now = None, now
        self.motion = self.motion._replace(state=state, course=state.movement.slide or self.course)
        self._drop_past_waypoints()
        for key in self._pending:
            self._interpret(key)
        self._pending.clear()
        if tile := self._click:
            self._click = None
            self._plan_commands(commands_for_click(self.corridors, self.motion, tile, self.aiming))
            self._use_aim()

    def _use_aim(self) -> None:
        self.aiming, self._aim_awaits_direction = self._dash_key_is_down, False

    def _plan_commands(self, commands: str) -> None:
        plan, motion = [], self.motion
        for command in commands:
            plan.append(Waypoint(motion, command, pressed=command not in (motion.course, motion.braked)))
            motion = self.corridors.after(motion, command)
        self._set_plan(tuple(plan))

    def _set_plan(self, plan: tuple[Waypoint, ...]) -> None:
        self._hypotheses = [InputHypothesis(self.timing, plan=plan)]

    def _move(self, command: str) -> None:
        if command not in (self.course, WAIT):
            self._before_last_press = self._braked_course = None
        elif self.motion.at_a_bend and command != WAIT:
            self._bends = [*self._bends, self.motion][-_BENDS_KEPT:]
        self.motion, self._moved_at = self.corridors.after(self.motion, command), self.now
        self._drop_past_waypoints()

    def _interpret(self, key: Key) -> None:
        """Update the hypotheses with one press, noting whether it repeats the previous key or takes over from it."""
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
                self._hypotheses = [one._replace(timing=one.timing.after_key(handed_over)) for one in self._hypotheses]
        if self._braked_course and key.command.islower() and key.down - self._aimed_at <= 2 * CHORD_SECONDS:
            motion = motion._replace(course=self._braked_course)  # it was half of a chord, and no brake
        self._before_last_press = self._hypotheses if key is self._last_key else None
        self._hypotheses = update_hypotheses(press, self._hypotheses, InputContext(self.corridors, motion, self._bends))
        if self._hypotheses[0].dropped:
            self.bump = key.command.upper()

    def _agreed_command(self) -> str:
        """Return the command on which the hypotheses agree. If they differ, forget the presses and stop."""
        default = self.course or self._held_direction() or WAIT
        by_command: dict[str, list[InputHypothesis]] = defaultdict(list)
        for hypothesis in self._hypotheses:
            by_command[hypothesis.plan[0].command if hypothesis.plan else default].append(hypothesis)
        for command, group in by_command.items():
            if sum(hypothesis.weight for hypothesis in group) >= CONFIDENCE:
                self._hypotheses = likeliest(group)
                return command
        self._forget_presses()
        self._down.clear()
        return self.motion.state.movement.slide or WAIT

    def _forget_presses(self) -> None:
        self._hypotheses, self._bends = [InputHypothesis(self.timing)], []
        self._last_key = self._before_last_press = None

    def _drop_past_waypoints(self) -> None:
        tick = self.motion.state.tick
        self._hypotheses = [
            hypothesis._replace(plan=tuple(point for point in hypothesis.plan if point.motion.state.tick >= tick))
            for hypothesis in self._hypotheses
        ]

    def _held_direction(self) -> str | None:
        if self.aiming:
            return None
        delay = HOLDERS_HOLD_SECONDS if self.timing.holds.value >= _HOLDER_THRESHOLD else HOLD_SECONDS
        for direction, key in reversed(self._down.items()):
            if self.now - key.down >= delay and self.corridors.can_hold_through(self.motion, direction):
                return direction
        return None
