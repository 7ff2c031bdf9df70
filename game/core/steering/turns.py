"""Steering for turn-based play, in which the world moves only on the player's command.

Time stands still at each stop, so there is no timing to interpret: each press is for the stop after the last press.
"""

from itertools import islice

from game.core.model.rules import TICKS_PER_SECOND, WAIT
from game.core.model.state import State
from game.core.steering.corridors import FARTHEST_STOP, Corridors, Motion
from game.core.steering.hypotheses import LATE_TICKS, Waypoint
from game.core.steering.steering import Key, Steering

REPEAT_SECONDS = 0.3  # after which a key that is still down goes on
_QUEUE_LENGTH = 6


class TurnSteering(Steering):
    """Steering that gives no command until the player presses a key."""

    @property
    def corridors(self) -> Corridors:
        return Corridors(self.maze, self.single_steps, turn_based=True)

    def command(self, state: State, now: float) -> str:
        """Return the command for this tick, or "" if the world stands still."""
        self._take_input(state, now)
        command = self.plan[0].command if self.plan else self.course or self._repeated_command()
        if command:
            self._move(command)
        return command

    def _interpret(self, key: Key) -> None:
        """Plan a press for the next stop that has none. One that is blocked there is dropped, and costs no tick."""
        corridors, plan, command = self.corridors, self.plan, key.command
        start = corridors.after(plan[-1].motion, plan[-1].command) if plan else self.motion
        *on_the_way, stop = islice(corridors.to_the_stop(start), FARTHEST_STOP)
        if not plan and self._steers_a_bend(key, on_the_way):
            return
        if not corridors.opens(stop, command):  # a dash with no wall to jump is meant as a move
            command = command.upper()
        if command != WAIT and not corridors.opens(stop, command):
            self.bump = command
            self._before_last_press = self._hypotheses if key is self._last_key else None
        elif sum(waypoint.pressed for waypoint in plan) < _QUEUE_LENGTH:
            coasting = (Waypoint(place, place.course or WAIT) for place in on_the_way)
            self._set_plan((*plan, *coasting, Waypoint(stop, command, pressed=True)))

    def _steers_a_bend(self, key: Key, on_the_way: list[Motion]) -> bool:
        """Return whether a press is for a bend that the runner is taking by itself just now."""
        ticks_on = (self.now - self._moved_at) * TICKS_PER_SECOND  # the world's clock stops, but not the player's
        tick = self.motion.state.tick + max(0, ticks_on - 1)
        bends = (bend for bend in (*self._bends, *on_the_way) if bend.at_a_bend and bend.course == key.command)
        return any(abs(bend.state.tick - tick) <= LATE_TICKS for bend in bends)

    def _repeated_command(self) -> str:
        """Return the command of a held key, or "". It runs on as in real time, but never into a capture."""
        corridors, motion = self.corridors, self.motion
        held = [name for name, key in self._down.items() if self.now - key.down >= REPEAT_SECONDS]
        if self.aiming or not held:
            return ""
        if (command := held[-1]) == WAIT:
            is_safe = corridors.can_wait(motion)
        elif motion.braked:
            command, is_safe = motion.braked, not corridors.meets_a_foe(motion, motion.braked, insists=True)
        else:
            is_safe = corridors.can_hold_through(motion, command)
        return command if is_safe and not corridors.after(motion, command).state.caught else ""
