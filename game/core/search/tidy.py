"""Makes a route the one that a person would play, at no cost in time.

A search passes time however it happens to: stepping to and fro, between two cells, or a step behind a sentry.
A person waits on the last safe cell, and then runs through.
"""

import re
from collections import defaultdict
from collections.abc import Iterator

from game.core.model.maze import Maze
from game.core.model.rules import WAIT, play
from game.core.model.state import State
from game.core.model.tiles import OPPOSITE

_DUCK = re.compile("|".join(rf"{way}\.{{2,}}{back}" for way, back in OPPOSITE.items()))
_PAUSE = re.compile(r"\.+")
_STUTTER = re.compile(r"(\.+)([^.]{1,6})(\.+)")


def tidy(maze: Maze, start: State, moves: str) -> str:
    if not (maze.sentries or start.has_foes):
        return moves
    draft = _Draft(maze, [start, *(taken.state for taken in play(maze, moves, start))], moves)
    _stand_still(draft)
    _duck_deeper(draft)
    _join_pauses(draft)
    _wait_on_cells(draft)
    return draft.moves


class _Draft:
    def __init__(self, maze: Maze, states: list[State], moves: str) -> None:
        self.maze, self.states, self.moves = maze, states, moves

    def try_instead(self, first: int, commands: str) -> bool:
        """Put these in the place of as many commands, if the route then wins as soon."""
        moves = self.moves[:first] + commands + self.moves[first + len(commands) :]
        states = []
        for index, (state, _) in enumerate(play(self.maze, moves[first:], self.states[first]), first + 1):
            states.append(state)
            if index >= first + len(commands) and state == self.states[index]:
                break
        else:
            if not (states[-1].won and states[-1].tick == self.states[-1].tick and first + len(states) == len(moves)):
                return False
        self.moves, self.states[first + 1 : first + 1 + len(states)] = moves, states
        return True


def _stand_still(draft: _Draft) -> None:
    """Wait, wherever the route only goes out and comes back."""
    visits = defaultdict(list)
    for index, state in enumerate(draft.states):
        visits[state.at, state.gems, state.movement].append(index)
    outings = [(first, last) for indices in visits.values() for first in indices for last in indices if first < last]
    for first, last in sorted(outings, key=lambda outing: (outing[0], -outing[1])):
        if draft.moves[first] != WAIT:
            draft.try_instead(first, WAIT * (last - first))


def _duck_deeper(draft: _Draft) -> None:
    """Step aside as far as a cell, with two of the ticks that were spent waiting."""
    for duck in _DUCK.finditer(draft.moves):
        if not draft.maze.is_cell(draft.states[duck.start() + 1].at):
            draft.try_instead(duck.start(), duck[0][0] * 2 + duck[0][3:-1] + duck[0][-1] * 2)


def _wait_on_cells(draft: _Draft) -> None:
    """Move each pause back to the last cell off the sentries' routes, or as near as is safe; or else on to the next."""
    for pause in _PAUSE.finditer(draft.moves):
        start, cells = pause.start(), _places_to_wait(draft, pause.start())
        moved = any(draft.try_instead(cell, pause[0] + draft.moves[cell:start]) for cell in cells)
        if not (moved or draft.maze.is_cell(draft.states[start].at)):
            draft.try_instead(start, draft.moves[pause.end()] + pause[0])


def _join_pauses(draft: _Draft) -> None:
    """Two pauses a few steps apart become one, in the place of either."""
    start = 0
    while stutter := _STUTTER.search(draft.moves, start):
        (first, moves, second), start = stutter.groups(), stutter.start()
        if not any(draft.try_instead(start, joined) for joined in (first + second + moves, moves + first + second)):
            start = stutter.start(3)


def _places_to_wait(draft: _Draft, index: int) -> Iterator[int]:
    maze, cells = draft.maze, []
    for earlier in range(index, -1, -1):
        if maze.is_cell(tile := draft.states[earlier].at):
            cells.append(earlier)
            if tile not in maze.patrolled:
                break
    return (cell for cell in reversed(cells) if cell < index)
