"""The successor function of the plain A*: what `step` gives for each command that is worth giving."""

from collections.abc import Iterator
from functools import cache

from game.core.model.maze import Maze
from game.core.model.rules import WAIT, step, time_period
from game.core.model.state import State
from game.core.search.astar import NEVER
from game.core.search.heuristic import Heuristic


class Successors:
    """Generates successors for one search, and prunes any state that an earlier one can reach by waiting.

    With foes about, a wait is a command like any other. Without them, the runner waits only just before a command
    that needs the right moment, and the wait and the command make one successor.
    """

    def __init__(self, maze: Maze, heuristic: Heuristic, start: State) -> None:
        self._maze = maze
        self._graph, self._intervals = heuristic.graph, heuristic.intervals
        self._period = time_period(maze)
        self._time_dependent_tiles = heuristic.time_dependent_tiles
        self._earliest: dict[object, int] = {}
        self._last_command = {start: WAIT}
        self._record(start)

    def __call__(self, state: State) -> Iterator[tuple[str, State, int]]:
        maze, node = self._maze, self._graph.node(state)
        worth_giving = self._graph.commands(node) + WAIT * bool(state.has_foes and self._graph.can_wait[node])
        for command in by_preference(worth_giving, self._last_command[state], maze.is_cell(state.at)):
            for commands, after in self.after(state, command):
                self._last_command[after] = command
                yield commands, after, after.tick - state.tick

    def after(self, state: State, command: str) -> list[tuple[str, State]]:
        """Return the new states that a command leads to, given at once or after a wait, each with its commands."""
        at_once = step(self._maze, state, command).state
        options = [(command, at_once)]
        if at_once.at in self._time_dependent_tiles and self._waits_freely(state):
            options += self._after_waiting(state, command, at_once)
        return [(commands, after) for commands, after in options if not after.caught and self._record(after)]

    def _after_waiting(self, state: State, command: str, at_once: State) -> Iterator[tuple[str, State]]:
        """Yield the commands and the result of waiting for each later moment at which `command` is worth giving."""
        phases = self._intervals.departures(state, command, at_once, self._waits_freely(at_once))
        for phase in phases:
            if 0 < (waits := (phase - state.tick) % self._maze.period) <= self._intervals.max_wait(state):
                yield WAIT * waits + command, step(self._maze, state._replace(tick=state.tick + waits), command).state

    def _waits_freely(self, state: State) -> bool:
        """Return whether a wait changes nothing but the time."""
        return not state.has_foes and bool(self._graph.can_wait[self._graph.node(state)])

    def _record(self, state: State) -> bool:
        """Record a state as reached, with the later phases that waiting reaches.

        Return False, and record nothing, if it was already reached as early at the same phase.
        """
        earliest, tick, has_foes = self._earliest, state.tick, state.has_foes
        timeless = state.at, state.gems, state.ending, state.movement, has_foes and state.foes
        period = self._period if has_foes else self._maze.period
        phase = waits = 0
        if has_foes or state.at in self._time_dependent_tiles:
            if state.ending or not self._waits_freely(state):
                phase = tick % period
            elif state.at in self._maze.patrolled:
                phase, waits = tick % period, self._intervals.max_wait(state)
        if earliest.get((timeless, phase), NEVER) <= tick:
            return False
        earliest[timeless, phase] = tick
        for wait in range(1, waits + 1):
            if earliest.get(later := (timeless, (phase + wait) % period), NEVER) <= tick + wait:
                break
            earliest[later] = tick + wait
        return True


@cache
def by_preference(commands: str, last_command: str, on_a_cell: bool) -> list[str]:
    """Return commands with the most natural last, which is the one that A* takes among equals.

    People keep going the same way, and they dash from cells and not from between them.
    """
    return sorted(commands, key=lambda command: (command.islower() == on_a_cell, command == last_command))
