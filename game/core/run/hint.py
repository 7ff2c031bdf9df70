"""A hint: the next moves of a route, given out a stretch at a time as the runner follows them."""

from collections.abc import Iterator
from itertools import islice, takewhile
from typing import NamedTuple

from game.core.model.maze import Maze
from game.core.model.rules import WAIT, play, step
from game.core.model.state import State
from game.core.model.tiles import Point

HINT_MOVES = 26
_LONGEST_WAIT = 240  # ticks, within which sentries repeat
_LOOK_AHEAD = 80  # moves that must be safe after a wait


class Move(NamedTuple):
    """One move of a route, and the wait before it."""

    arrival: State  # on reaching its tile, if the route is followed exactly
    wait: int  # ticks
    command: str

    @property
    def at(self) -> Point:
        return self.arrival.at


class Hint:
    """Follows a runner along a route. People run later than the route does, so each wait is timed on arrival."""

    def __init__(self, maze: Maze, state: State, commands: str, length: int = HINT_MOVES) -> None:
        self._maze = maze
        self._moves = list(islice(_moves(maze, state, commands), length + _LOOK_AHEAD))
        self.moves_left = min(length, len(self._moves))
        self.leave_at = state.tick + self._moves[0].wait  # the tick at which to make the next move
        self.is_stale = False  # no wait makes the rest of the route safe

    @property
    def stretch(self) -> list[Move]:
        """The moves to show now. They end at the next wait, or where the route comes back on itself."""
        shown: dict[Point, Move] = {}
        for move in self._moves[: self.moves_left]:
            if move.at in shown:
                break
            shown[move.at] = move
            if move.wait and len(shown) > 1:
                break
        return list(shown.values())

    def follow(self, state: State) -> bool:
        """Move on if the runner has reached a later tile of the stretch, and return whether it has."""
        stretch = self.stretch
        ahead = [move.at for move in self._moves[1 : len(stretch) + 1]]
        if not stretch or state.at == stretch[0].at or state.at not in ahead:
            return False
        passed = ahead.index(state.at) + 1
        self._moves, self.moves_left = self._moves[passed:], self.moves_left - passed
        left_early = state.tick <= self.leave_at
        here, self.leave_at = self._moves[0], state.tick
        if state == here.arrival:
            self.leave_at += here.wait
        elif self.moves_left and (here.wait or left_early or passed >= len(stretch) - 1):
            wait = self._shortest_safe_wait(state)
            self.leave_at, self.is_stale = state.tick + (wait or 0), wait is None
        return True

    def _shortest_safe_wait(self, state: State) -> int | None:
        """Return the fewest ticks to wait here so that the route is safe as far as its next wait, or None."""
        here, *later = self._moves[:_LOOK_AHEAD]
        commands = [move.command for move in (here, *takewhile(lambda move: not move.wait, later))]
        for wait in range(_LONGEST_WAIT):
            if state.caught:
                break
            if not any(taken.state.caught for taken in play(self._maze, commands, state)):
                return wait
            state = step(self._maze, state, WAIT).state
        return None


def _moves(maze: Maze, state: State, commands: str) -> Iterator[Move]:
    wait = 0
    for command, (after, _) in zip(commands, play(maze, commands, state), strict=False):
        if command == WAIT:
            wait += 1
        else:
            yield Move(state, wait, command)
            state, wait = after, 0
