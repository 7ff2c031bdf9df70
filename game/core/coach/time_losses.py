"""Where a winning run fell behind the estimate, and why.

Choices are judged from large to small: the gems' order given the aids that were used, and each move given that order.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from enum import Enum, auto
from functools import partial
from itertools import islice, pairwise
from operator import itemgetter
from typing import NamedTuple, TypeAlias

from game.core.fast.flood import UNREACHED, flood
from game.core.model.maze import Maze
from game.core.model.rules import DASHES, MOVES, Step, play, step
from game.core.model.state import Event, State
from game.core.model.tiles import Point
from game.core.run.run import Run
from game.core.search.astar import NEVER
from game.core.search.heuristic import Heuristic
from game.core.search.solver import Solver

TicksLeft: TypeAlias = Callable[[State], int]
_LOOK_AHEAD = 16  # commands, in which a foe must strike for a delay to be put down to it
_LONGEST_FORK = 300


class Cause(Enum):
    """From the likeliest to have been forced by a foe, to the least."""

    FOES = auto()
    HESITATION = auto()
    WRONG_TURN = auto()
    LONG_WAY = auto()
    GEM_ORDER = auto()
    MUD = auto()
    PORTAL = auto()
    MISPLACED_DASH = auto()
    UNUSED_DASH = auto()
    HINTS = auto()


class TimeLoss(NamedTuple):
    cause: Cause
    loss: int
    at: Point


def time_losses(solver: Solver, run: Run, ideal: Run) -> Iterator[TimeLoss]:
    """They add up to the run's time over the estimate at its start. `ideal` is a best run."""
    maze = run.maze
    if maze.is_plain:
        steps = flood(maze.walls, maze.exits, run.state.tick)
        steps[steps == UNREACHED] = NEVER
        yield from _moves(run, lambda state: int(steps.item(state.at[::-1])))
        return
    estimate = solver.heuristic
    order = [after.gems - before.gems for before, after in pairwise(run.states) if after.gems != before.gems]
    ordered = estimate.in_order(order)
    for cause, at, take_away in _unused_aids(run, ideal):
        unaided = Run(take_away(run.maze), run.commands)
        plainer, start, before = Heuristic(unaided.maze), unaided.states[0], run.states[0]
        # An aid that is no help in the run's own order was lost with that order.
        if (plainer_ordered := plainer.in_order(order)).ticks_left(start) > ordered.ticks_left(before):
            yield TimeLoss(cause, plainer.ticks_left(start) - estimate.ticks_left(before), at)
            run, estimate, ordered = unaided, plainer, plainer_ordered
    loss = ordered.ticks_left(run.states[0]) - estimate.ticks_left(run.states[0])
    for before, after in _steps_with(run, Event.DASHED):
        # A dash at the wrong wall can make another order the best one.
        given_order = _loss(ordered.ticks_left, before, after)
        knock_on = min(loss, max(0, _loss(estimate.ticks_left, before, after) - given_order))
        loss -= knock_on
        yield TimeLoss(Cause.MISPLACED_DASH, knock_on, before.at)
    if loss:
        regret = (state for state in run.states if ordered.ticks_left(state) <= estimate.ticks_left(state))
        yield TimeLoss(Cause.GEM_ORDER, loss, next(regret).at)
    yield from _moves(run, ordered.ticks_left)


def _loss(ticks_left: TicksLeft, before: State, after: State) -> int:
    return after.tick + ticks_left(after) - before.tick - ticks_left(before)


def _unused_aids(run: Run, ideal: Run) -> Iterator[tuple[Cause, Point, Callable[[Maze], Maze]]]:
    """Each aid that only the best run uses, where it first does, and how to take it out of a maze."""
    if (used := _dashes_needed(run)) < _dashes_needed(ideal):
        yield Cause.UNUSED_DASH, _places(ideal, Event.DASHED)[0], partial(replace, dashes=used)
    if (portals := _places(ideal, Event.PORTAL)) and not _places(run, Event.PORTAL):
        others = {tile: glyph for tile, glyph in run.maze.things.items() if tile not in run.maze.twins}
        yield Cause.PORTAL, portals[0], partial(replace, things=others)


def _dashes_needed(run: Run) -> int:
    """Counted before each dash, since one that lands on a charger is given back at once."""
    return max(
        (run.maze.dashes - before.movement.dashes + 1 for before, _ in _steps_with(run, Event.DASHED)), default=0
    )


def _places(run: Run, event: Event) -> list[Point]:
    return [before.at for before, _ in _steps_with(run, event)]


def _steps_with(run: Run, event: Event) -> list[tuple[State, State]]:
    return [states for states, events in zip(pairwise(run.states), run.events, strict=True) if event in events]


def _moves(run: Run, ticks_left: TicksLeft) -> Iterator[TimeLoss]:
    states = run.states
    finishes = [state.tick + ticks_left(state) for state in states]
    last_visit = {_spot(state): index for index, state in enumerate(states)}
    fork, fork_ends = TimeLoss(Cause.LONG_WAY, 0, states[0].at), 0
    index = 0
    while index < len(run.moves):
        if (back := last_visit[_spot(states[index])]) > index:
            yield from _round_trip(run, finishes, index, back)
            index = back
        if loss := finishes[index + 1] - finishes[index]:
            if index >= fork_ends:
                cause, fork_ends = _fork(run, index, ticks_left)
                fork = TimeLoss(cause, 0, states[index].at)
            yield fork._replace(loss=loss)
        index += 1


def _spot(state: State) -> tuple[object, ...]:
    return state.at, state.gems, state.movement, state.ending


def _round_trip(run: Run, finishes: list[int], first: int, last: int) -> Iterator[TimeLoss]:
    """Commands that lead back to where they began. Pauses down a wrong way count as part of it."""
    states, here, loss = run.states, run.states[first].at, finishes[last] - finishes[first]
    if any(taken.state.caught for taken in play(run.maze, run.moves[last : last + _LOOK_AHEAD], states[first])):
        yield TimeLoss(Cause.FOES, loss, here)
        return
    still = (index for index in range(first, last) if states[index].at == states[index + 1].at == here)
    standing = sum(finishes[index + 1] - finishes[index] for index in still)
    for cause, share in (Cause.HESITATION, standing), (Cause.WRONG_TURN, loss - standing):
        if share:
            yield TimeLoss(cause, share, here)


def _fork(run: Run, index: int, ticks_left: TicksLeft) -> tuple[Cause, int]:
    """What the better way from here has that the run's lacks, and the command at which the two join again."""
    ahead = {(state.at, state.gems): at for at, state in enumerate(run.states[index + 1 : index + _LONGEST_FORK], 1)}
    better: list[Event] = []
    length = 1
    for state, events in islice(_best_steps(run, run.states[index], ticks_left), _LONGEST_FORK):
        better += events
        if (state.at, state.gems) in ahead:
            length = ahead[state.at, state.gems]
            break
    own = [event for events in run.events[index : index + length] for event in events]
    if own.count(Event.DASHED) != better.count(Event.DASHED) or Event.DASHED in run.events[index]:
        return Cause.MISPLACED_DASH, index + length
    if own.count(Event.PORTAL) < better.count(Event.PORTAL):
        return Cause.PORTAL, index + length
    if own.count(Event.MUD) > better.count(Event.MUD):
        return Cause.MUD, index + length
    dodged = length == 1 and run.states[index + 1].at in run.maze.patrolled
    return Cause.FOES if dodged else Cause.LONG_WAY, index + length


def _best_steps(run: Run, state: State, ticks_left: TicksLeft) -> Iterator[Step]:
    """Downhill by the estimate, with no foes about."""
    state = state.without_foes()
    while not state.ending:
        taken = _best_step(run.maze, state, ticks_left)
        state = taken.state
        yield taken


def _best_step(maze: Maze, state: State, ticks_left: TicksLeft) -> Step:
    finish = state.tick + ticks_left(state)
    tried = []
    for command in MOVES + DASHES:
        taken = step(maze, state, command)
        if not (loss := taken.state.tick + ticks_left(taken.state) - finish):
            return taken
        tried.append((loss, taken))
    return min(tried, key=itemgetter(0))[1]
