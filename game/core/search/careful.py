"""Routes that a careful person could run: one who takes a quarter of a second over every decision.

This simulated player follows a corridor at full speed. It stands for `PAUSE` ticks at the start, at each junction and
pickup, and before it turns round or dashes, which it does only on cells. Generated levels are chosen by whether it
can win, so its habits must never change.
"""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from game.core.model.errors import TooHardError
from game.core.model.maze import Maze, Route
from game.core.model.rules import DASHES, MOVES, WAIT, Event, State, begin, play, step, time_period
from game.core.model.tiles import OPPOSITE, ahead
from game.core.search.astar import Search
from game.core.search.solver import Solver, finish

PAUSE = 4  # ticks
BUDGET = 20_000  # states
_ARRIVED, _READY = "arrived", "ready"
_PASSING = frozenset({Event.MOVED, Event.MUD, Event.DOOR})


class _Moment(NamedTuple):
    state: State  # its tick is a phase
    going: str  # the way that the run goes on by itself; or, at a stop, whether the pause is over


def careful_route(
    solver: Solver, state: State | None = None, strategy: str = "greedy", budget: int = BUDGET
) -> Route | None:
    """A win, or None if none is found within the budget. Greedy search finds one soonest, and A* the fastest."""
    with suppress(TooHardError):
        return finish(careful_search(solver, state or begin(solver.maze), strategy), budget).route
    return None


def careful_search(solver: Solver, state: State, strategy: str) -> Search[_Moment]:
    maze, ticks_left = solver.maze, solver.estimate.ticks_left
    period = time_period(maze)

    def neighbours(moment: _Moment) -> Iterator[tuple[str, _Moment, int]]:
        for commands in _options(maze, moment):
            *_, (after, events) = play(maze, commands, moment.state)
            if Event.BUMPED not in events:
                going = _READY if commands[-1] == WAIT else _onward(maze, after, commands, events)
                yield commands, _Moment(after._replace(tick=after.tick % period), going), after.tick - moment.state.tick

    start = _Moment(state, _ARRIVED)
    return Search(start, neighbours, lambda moment: ticks_left(moment.state), lambda end: end.state.won, strategy)


def _options(maze: Maze, moment: _Moment) -> Iterator[str]:
    state, going = moment
    if going == _READY:
        yield from WAIT + MOVES + DASHES
        return
    if going != _ARRIVED:
        yield going
    if going == _ARRIVED or (maze.is_cell(state.at) and not state.slide):
        yield WAIT * PAUSE


def _onward(maze: Maze, state: State, command: str, events: tuple[Event, ...]) -> str:
    """Like `corridors.onward`, but apart from it: the controls may be tuned, and this may not."""
    if state.slide:
        return state.slide
    if state.ending or not _PASSING.issuperset(events):
        return _ARRIVED
    ways = [way for way in MOVES if way != OPPOSITE[command] and not maze.is_wall(ahead(state.at, way))]
    return ways[0] if len(ways) == 1 and step(maze, state, ways[0]).state.at != state.at else _ARRIVED
