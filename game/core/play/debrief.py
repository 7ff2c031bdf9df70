"""Where a winning run lost its time. A command's loss is what it adds to the best time still possible."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from game.core.fast.flood import flood
from game.core.model.errors import MazeError
from game.core.model.maze import Route
from game.core.model.rules import State, play
from game.core.model.tiles import Point
from game.core.play.run import Run
from game.core.search.solver import Solver
from game.core.search.timetable import Timetable, TooHard

TicksLeft: TypeAlias = Callable[[State], int]

MOMENTS = 3


class Moment(NamedTuple):
    at: Point
    tick: int
    loss: int
    kind: str  # "wrong turn", "hesitation", "gem order" or "wasted dash"


class Debrief(NamedTuple):
    best: Route
    losses: list[int]  # one a command; with the price of the hints they add up to the time over par
    moments: list[Moment]  # the costliest first


def debrief(solver: Solver, run: Run) -> Debrief:
    best = solver.solve().route
    if best is None or not run.won:
        raise MazeError("only a winning run has a debrief")
    finishes = _best_finishes(run.states, _ticks_left(solver, run))
    losses = [after - before for before, after in pairwise(finishes)]
    mistakes = sorted(_mistakes(run.states, finishes), key=lambda span: finishes[span.start] - finishes[span.stop])
    moments = []
    for span in mistakes[:MOMENTS]:
        state = run.states[span.start]
        kind = _kind(solver, run.states, losses, span)
        moments.append(Moment(state.at, state.tick, finishes[span.stop] - finishes[span.start], kind))
    return Debrief(best, losses, moments)


def _ticks_left(solver: Solver, run: Run) -> TicksLeft:
    """The cheapest exact way to the time left from each state: a table if one fits, or else a search."""
    maze = solver.maze
    look_up: Callable[[State], int] | None = None
    if maze.is_plain:
        steps = flood(maze.walls, maze.exits, limit=run.state.tick)
        look_up = lambda state: steps.item(state.at[::-1])  # noqa: E731
    else:
        with suppress(TooHard):
            table = Timetable(maze) if maze.sentries else solver.estimate
            table.fill()
            look_up = table.ticks_left

    def ticks_left(state: State) -> int:
        return look_up(state) if look_up else _route_from(solver, state).ticks

    return ticks_left


def _route_from(solver: Solver, state: State) -> Route:
    route = solver.solve(state).route
    assert route is not None, "the run went on to win from here"
    return route


def _best_finishes(states: list[State], ticks_left: TicksLeft) -> list[int]:
    """The best time still possible at each state. It never falls, so it is level between equal values."""
    finishes = [states[-1].tick] * len(states)
    finishes[0] = ticks_left(states[0])
    spans = [(0, len(states) - 1)]
    while spans:
        first, last = spans.pop()
        if finishes[first] == finishes[last]:
            finishes[first:last] = [finishes[first]] * (last - first)
        elif last - first > 1:
            middle = (first + last) // 2
            finishes[middle] = states[middle].tick + ticks_left(states[middle])
            spans += (first, middle), (middle, last)
    return finishes


def _mistakes(states: list[State], finishes: list[int]) -> Iterator[range]:
    """The spans of commands that lose time. One lasts until the runner is nearer to winning than when it began."""
    span, left_before = None, 0
    for index, (before, after) in enumerate(pairwise(finishes)):
        left = before - states[index].tick
        if span and left < left_before:
            yield span
            span = None
        if after > before:
            left_before = left_before if span else left
            span = range(span.start if span else index, index + 1)
    if span:
        yield span


def _kind(solver: Solver, states: list[State], losses: list[int], span: range) -> str:
    """What most of a mistake's loss went on. Pauses down a wrong way count as part of it."""
    spot = states[span.start].at
    standing = sum(losses[index] for index in span if states[index].at == states[index + 1].at == spot)
    dashing = sum(losses[index] for index in span if states[index].dashes != states[index + 1].dashes)
    walking = sum(losses[index] for index in span) - standing - dashing
    if dashing >= max(standing, walking):
        return "wasted dash"
    if standing > walking:
        return "hesitation"
    strayed = next(index for index in span if states[index].at != states[index + 1].at)
    return "gem order" if _took_other_gem(solver, states[strayed:]) else "wrong turn"


def _took_other_gem(solver: Solver, states: list[State]) -> bool:
    """Whether the run left the best route for a gem that should have waited, and did not turn back."""
    start = states[0]
    taken = next((index for index, state in enumerate(states) if state.gems != start.gems), None)
    if taken is None:
        return False
    if any(state.at == start.at for state in states[1:taken]):
        return False
    route = _route_from(solver, start)
    best = (state.gems for state, _ in play(solver.maze, route.moves, start) if state.gems != start.gems)
    return next(best) != states[taken].gems
