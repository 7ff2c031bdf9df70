"""The neighbours of a state, for one search: what `step` gives for each command that is worth giving."""

from collections.abc import Iterator
from functools import cache

from game.core.model.maze import Maze
from game.core.model.rules import WAIT, State, step, time_period
from game.core.search.astar import NEVER
from game.core.search.estimate import Estimate


class Choices:
    """A state is left out if an earlier one can do all that it can, if need be by waiting."""

    def __init__(self, maze: Maze, estimate: Estimate, start: State) -> None:
        self._maze = maze
        self._chart, self._crossings = estimate.chart, estimate.crossings
        self._period = time_period(maze)
        # Anywhere else, and with no hunter, the runner can wait for as long as it likes.
        self._hurried = maze.patrolled | self._chart.restless_tiles if maze.period > 1 else frozenset()
        self._earliest: dict[object, int] = {}
        self._came_by = {start: WAIT}
        self._is_new(start)

    def of(self, state: State) -> Iterator[tuple[str, State, int]]:
        maze, node = self._maze, self._chart.node(state)
        worth_giving = self._chart.commands(node) + WAIT * bool(state.hunter and self._chart.restful[node])
        for command in _in_order(worth_giving, self._came_by[state], maze.is_cell(state.at)):
            at_once = step(maze, state, command).state
            options = [(command, at_once)]
            if at_once.at in self._hurried and self._can_rest(state):
                options += self._after_waiting(state, command, at_once)
            for commands, after in options:
                if not after.caught and self._is_new(after):
                    self._came_by[after] = command
                    yield commands, after, after.tick - state.tick

    def _after_waiting(self, state: State, command: str, at_once: State) -> Iterator[tuple[str, State]]:
        for phase in self._crossings.openings(state, command, at_once, self._can_rest(at_once)):
            if 0 < (waits := (phase - state.tick) % self._period) <= self._crossings.patience(state):
                yield WAIT * waits + command, step(self._maze, state._replace(tick=state.tick + waits), command).state

    def _can_rest(self, state: State) -> bool:
        chart = self._chart
        return not state.hunter and (state.at not in chart.restless_tiles or bool(chart.restful[chart.node(state)]))

    def _is_new(self, state: State) -> bool:
        """Whether it is the earliest yet of its kind. If so, it stands for those that it could wait to be."""
        earliest, tick = self._earliest, state.tick
        timeless = state[:2] + state[3:]  # every field but the tick
        phase = waits = 0
        if state.hunter or state.at in self._hurried:
            if state.ending or not self._can_rest(state):
                phase = tick % self._period
            elif state.at in self._maze.patrolled:
                phase, waits = tick % self._period, self._crossings.patience(state)
        if earliest.get((timeless, phase), NEVER) <= tick:
            return False
        earliest[timeless, phase] = tick
        for wait in range(1, waits + 1):
            if earliest.get(later := (timeless, (phase + wait) % self._period), NEVER) <= tick + wait:
                break
            earliest[later] = tick + wait
        return True


@cache
def _in_order(commands: str, came_by: str, on_a_cell: bool) -> list[str]:
    """Of equally good commands the search takes the last. People keep going, and dash from cells, not between them."""
    return sorted(commands, key=lambda command: (command.islower() == on_a_cell, command == came_by))
