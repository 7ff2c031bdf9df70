"""Where a winning run lost its time. A command's loss is what it adds to the best time still possible."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from game.core.model.errors import MazeError
from game.core.model.maze import Route
from game.core.model.rules import State, play
from game.core.model.tiles import Point
from game.core.play.run import Run
from game.core.search.finishes import best_finishes
from game.core.search.solver import Solver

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
    finishes = best_finishes(solver, run.states, best.ticks)
    losses = [after - before for before, after in pairwise(finishes)]
    mistakes = sorted(_mistakes(run.states, finishes), key=lambda span: finishes[span.start] - finishes[span.stop])
    moments = []
    for span in mistakes[:MOMENTS]:
        state = run.states[span.start]
        kind = _kind(solver, run.states, losses, span)
        moments.append(Moment(state.at, state.tick, finishes[span.stop] - finishes[span.start], kind))
    return Debrief(best, losses, moments)


def _route_from(solver: Solver, state: State) -> Route:
    route = solver.solve(state).route
    assert route is not None, "the run went on to win from here"
    return route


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
