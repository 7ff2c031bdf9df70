"""When it is safe to move or wait on a sentry's route, found by calling `step` at phases of the sentries' period.

A phase is a tick modulo `Maze.period`.
"""

from collections import defaultdict

from game.core.model.maze import Maze
from game.core.model.rules import WAIT, step
from game.core.model.state import NO_FOES, State
from game.core.model.tiles import Point


class SafeIntervals:
    """Answers questions about the sentries of one maze, and caches the answers."""

    def __init__(self, maze: Maze) -> None:
        self._maze = maze
        # A shortcut: only a sentry that is on a tile before or after a tick can catch a runner who ends it there.
        self._risky_phases: dict[Point, list[int]] = defaultdict(list)
        for phase in range(maze.period):
            for tile in {*maze.sentries_at(phase), *maze.sentries_at(phase + 1)}:
                self._risky_phases[tile].append(phase)
        self._safe: dict[tuple[Point, Point], list[bool]] = {}
        self._max_waits: dict[Point, list[int]] = {}
        self._departures: dict[tuple[Point, Point, bool], list[int]] = {}

    def safe(self, state: State, command: str, to: Point) -> list[bool]:
        """Return, for each phase, whether a command that leads to the tile `to` avoids the sentries if given then."""
        if (state.at, to) not in self._safe:  # the danger is the same whatever the runner carries
            safe = [True] * self._maze.period
            for phase in self._risky_phases[to]:
                trial = State(state.at, state.gems, phase, None, state.movement, NO_FOES)
                safe[phase] = not step(self._maze, trial, command).state.caught
            self._safe[state.at, to] = safe
        return self._safe[state.at, to]

    def max_wait(self, state: State) -> int:
        """Return how many ticks the runner can usefully wait: until a sentry comes, or else through every phase."""
        period = self._maze.period
        if state.at not in self._maze.patrolled:
            return period - 1
        if state.at not in self._max_waits:
            safe = self.safe(state, WAIT, state.at) * 2
            self._max_waits[state.at] = [safe.index(False, phase) - phase for phase in range(period)]
        return self._max_waits[state.at][state.tick % period]

    def departures(self, state: State, command: str, after: State, can_wait_after: bool) -> list[int]:
        """Return the safe phases for a command, without those at which one could go sooner and wait at the far end."""
        key, period = (state.at, after.at, can_wait_after), self._maze.period
        if key not in self._departures:
            going, ticks = self.safe(state, command, after.at), after.tick - state.tick
            staying = self.safe(after._replace(ending=None), WAIT, after.at) if can_wait_after else [False] * period
            sooner = [going[phase - 1] and staying[(phase - 1 + ticks) % period] for phase in range(period)]
            self._departures[key] = [phase for phase in range(period) if going[phase] and not sooner[phase]]
        return self._departures[key]
