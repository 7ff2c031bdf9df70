"""A maze as the search problem of the textbooks: a start, a goal test and successors."""

from math import lcm

from game.core.model.errors import MazeError
from game.core.model.maze import Maze
from game.core.model.rules import DASHES, MOVES, WAIT, begin, step, target
from game.core.model.state import State


class Problem:
    """What a search needs to know of a maze.

    A state's `tick` is not the time, but only the place in the cycle of sentries' rounds and foes' turns. So the
    number of states is finite, and where nothing else moves, `tick` is always 0.
    """

    def __init__(self, maze: Maze) -> None:
        if not isinstance(maze, Maze):
            raise MazeError(f"maze must be what generate, load or from_walls gave, not {type(maze).__name__}")
        self.maze, self.start = maze, begin(maze)
        self._expanded = 0

    @property
    def expanded(self) -> int:
        """How often `successors` was called."""
        return self._expanded

    def is_goal(self, state: State) -> bool:
        """Return whether a state has won."""
        return _checked(state).won

    def successors(self, state: State) -> list[tuple[str, State, int]]:
        """Return (command, next state, ticks) for each command that changes the state and is not caught."""
        self._expanded += 1
        found = []
        for command in self._commands(_checked(state)):
            after = step(self.maze, state, command).state
            if not after.caught and (successor := self._without_clock(after)) != state:
                found.append((command, successor, after.tick - state.tick))
        return found

    def _commands(self, state: State) -> str | list[str]:
        """Return one command for each outcome. A blocked move is a wait, and on a slide all commands are the same."""
        if state.ending or state.movement.slide:
            return "" if state.ending else state.movement.slide
        tried = MOVES + DASHES if state.movement.dashes else MOVES
        return [*(command for command in tried if target(self.maze, state, command)), WAIT]

    def _without_clock(self, state: State) -> State:
        at, gems, tick, ending, movement, foes = state
        period = self.maze.period
        for foe, tile in zip(self.maze.foes, foes.tiles, strict=True):
            if tile:
                period = lcm(period, foe.pace)
        return State(at, gems, tick % period, ending, movement, foes)


def _checked(state: object) -> State:
    if not isinstance(state, State):
        raise MazeError(f"state must be the problem's start or a successor's state, not {type(state).__name__}")
    return state
