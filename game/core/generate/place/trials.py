"""Plays one string of commands against foes that start in many different places.

This is a fast path, tested equal to `play`. It accepts mazes with no pellets.
"""

from game.core.model.maze import Maze
from game.core.model.rules import begin, foes_after, play, step
from game.core.model.state import FoeState, State

_CHECKPOINT = 16  # commands from one look for an earlier run to the next


class Trials:
    """Moves the runner only once. Foes from different places soon fall into step, so runs share their endings too."""

    def __init__(self, maze: Maze, commands: str) -> None:
        self._maze, self._commands, self._start = maze, commands, begin(maze).without_foes()
        self._route = [taken.state for taken in play(maze, commands, self._start)]
        self._earlier: dict[tuple[int, FoeState], list[State]] = {}  # each run, by where its foes were and when

    def run(self, foes: FoeState) -> list[State]:
        """Return the start with these foes, and the state after each command, up to a win or a capture."""
        run = [state := self._start._replace(foes=foes)]
        for index, moved in enumerate(self._route):
            if index % _CHECKPOINT == 0 and (earlier := self._earlier.setdefault((index, state.foes), run)) is not run:
                run += earlier[index + 1 :]
                break
            chased = foes_after(self._maze, state.foes, state.tick, moved, moved.tick - state.tick)
            if moved.ending or not chased:
                run.append(step(self._maze, state, self._commands[index]).state)
                break
            run.append(state := State(moved.at, moved.gems, moved.tick, None, moved.movement, chased))
        return run
