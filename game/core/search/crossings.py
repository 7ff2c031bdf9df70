"""When a move onto a sentry's route is safe, found by asking `step` at each phase of the sentries' period."""

from game.core.model.maze import Maze
from game.core.model.rules import WAIT, State, step
from game.core.model.tiles import Point


class Crossings:
    def __init__(self, maze: Maze) -> None:
        self._maze = maze
        self._safe: dict[tuple[Point, Point], list[bool]] = {}
        self._patience: dict[Point, list[int]] = {}
        self._openings: dict[tuple[Point, Point, bool], list[int]] = {}

    def safe(self, state: State, command: str, to: Point) -> list[bool]:
        """By the phase on setting out. The danger is the same whatever the runner carries."""
        if (state.at, to) not in self._safe:
            trials = (state._replace(tick=phase, hunter=None) for phase in range(self._maze.period))
            self._safe[state.at, to] = [not step(self._maze, trial, command).state.caught for trial in trials]
        return self._safe[state.at, to]

    def patience(self, state: State) -> int:
        """For how many ticks a runner at rest can wait: until a sentry comes, or else through every phase."""
        period = self._maze.period
        if state.at not in self._maze.patrolled:
            return period - 1
        if state.at not in self._patience:
            safe = self.safe(state, WAIT, state.at) * 2
            self._patience[state.at] = [safe.index(False, phase) - phase for phase in range(period)]
        return self._patience[state.at][state.tick % period]

    def openings(self, state: State, command: str, after: State, can_rest: bool) -> list[int]:
        """The phases at which it is worth setting out. It is not, if one could as well go sooner and wait there."""
        key, period = (state.at, after.at, can_rest), self._maze.period
        if key not in self._openings:
            going, ticks = self.safe(state, command, after.at), after.tick - state.tick
            staying = self.safe(after._replace(ending=None), WAIT, after.at) if can_rest else [False] * period
            sooner = [going[phase - 1] and staying[(phase - 1 + ticks) % period] for phase in range(period)]
            self._openings[key] = [phase for phase in range(period) if going[phase] and not sooner[phase]]
        return self._openings[key]
