"""Rewrites a route into the one that a person would play, at no cost in time.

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

_STEP_ASIDE = re.compile("|".join(rf"{way}\.{{2,}}{back}" for way, back in OPPOSITE.items()))
_PAUSE = re.compile(r"\.+")
_STUTTER = re.compile(r"(\.+)([^.]{1,6})(\.+)")


def tidy(maze: Maze, start: State, moves: str) -> str:
    """Return commands that win as soon as `moves` do, with as little needless movement as can be found."""
    if maze.period == 1 and not start.has_foes:
        return moves
    route = _EditedRoute(maze, [start, *(taken.state for taken in play(maze, moves, start))], moves)
    _stand_still(route)
    _step_aside_to_cells(route)
    _join_pauses(route)
    _wait_on_cells(route)
    return route.moves


class _EditedRoute:
    """A winning route that is being edited, with the state before each of its commands."""

    def __init__(self, maze: Maze, states: list[State], moves: str) -> None:
        self.maze, self.states, self.moves = maze, states, moves

    def try_instead(self, first: int, commands: str) -> bool:
        """Replace commands from index `first` with these, if the route then wins as soon. Return whether it did."""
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


def _stand_still(route: _EditedRoute) -> None:
    """Replace each stretch that only goes out and comes back with waits."""
    visits = defaultdict(list)
    for index, state in enumerate(route.states):
        visits[state.at, state.gems, state.movement].append(index)
    outings = [(first, last) for indices in visits.values() for first in indices for last in indices if first < last]
    for first, last in sorted(outings, key=lambda outing: (outing[0], -outing[1])):
        if route.moves[first] != WAIT:
            route.try_instead(first, WAIT * (last - first))


def _step_aside_to_cells(route: _EditedRoute) -> None:
    """Make each step aside go as far as a cell, with two of the ticks that were spent waiting."""
    for aside in _STEP_ASIDE.finditer(route.moves):
        if not route.maze.is_cell(route.states[aside.start() + 1].at):
            route.try_instead(aside.start(), aside[0][0] * 2 + aside[0][3:-1] + aside[0][-1] * 2)


def _wait_on_cells(route: _EditedRoute) -> None:
    """Move each pause back to the last cell off the sentries' routes, or as near as is safe; or else on to the next."""
    for pause in _PAUSE.finditer(route.moves):
        start, cells = pause.start(), _places_to_wait(route, pause.start())
        moved = any(route.try_instead(cell, pause[0] + route.moves[cell:start]) for cell in cells)
        if not (moved or route.maze.is_cell(route.states[start].at)):
            route.try_instead(start, route.moves[pause.end()] + pause[0])


def _join_pauses(route: _EditedRoute) -> None:
    """Join two pauses that are a few steps apart into one, in the place of either."""
    start = 0
    while stutter := _STUTTER.search(route.moves, start):
        (first, moves, second), start = stutter.groups(), stutter.start()
        if not any(route.try_instead(start, joined) for joined in (first + second + moves, moves + first + second)):
            start = stutter.start(3)


def _places_to_wait(route: _EditedRoute, index: int) -> Iterator[int]:
    """Return the indices of the cells before `index`, from the last one that no sentry passes."""
    maze, cells = route.maze, []
    for earlier in range(index, -1, -1):
        if maze.is_cell(tile := route.states[earlier].at):
            cells.append(earlier)
            if tile not in maze.patrolled:
                break
    return (cell for cell in reversed(cells) if cell < index)
