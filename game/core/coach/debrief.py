"""The coach: where a winning run lost time, and why. The losses add up to its time over par.

A state's projected finish is its tick plus the heuristic's ticks left, and a loss is a rise in that finish. Choices are
judged from large to small: unused aids (dashes and portals), then the gems' order, then each move given that order.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from enum import Enum, auto
from functools import partial
from itertools import islice, pairwise
from operator import itemgetter
from typing import NamedTuple, TypeAlias

from game.core.fast.flood import UNREACHED, flood
from game.core.model.errors import MazeError
from game.core.model.maze import Maze, Route
from game.core.model.rules import DASHES, MOVES, Step, play, step
from game.core.model.state import Event, State
from game.core.model.tiles import Point
from game.core.run.run import Run
from game.core.search.astar import NEVER
from game.core.search.heuristic import Heuristic
from game.core.search.solver import Solver

TicksLeft: TypeAlias = Callable[[State], int]
_LOOK_AHEAD = 16  # commands, in which a foe must strike for a delay to be put down to it
_MAX_DETOUR = 300
_MAX_PLACES = 3


class Cause(Enum):
    """Why time was lost, from the cause likeliest to have been forced by a foe to the least likely."""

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
    """The ticks lost at one tile, and why."""

    cause: Cause
    loss: int
    at: Point


class Lesson(NamedTuple):
    """The ticks lost to one cause."""

    cause: Cause
    loss: int
    places: list[Point]  # the costliest few


class Debrief(NamedTuple):
    """A best route, and the causes for which a run was slower than it."""

    best: Route
    lessons: list[Lesson]  # the costliest first


def debrief(solver: Solver, run: Run) -> Debrief:
    """Return a winning run's losses by cause, less those of the best run, which also waits for foes and avoids them."""
    best = solver.solve().route
    if best is None or not run.won:
        raise MazeError("only a winning run has a debrief")
    ideal = Run(run.maze, best.moves)
    own_losses = sorted(time_losses(solver, run, ideal), key=lambda time_loss: -time_loss.loss)
    losses: Counter[Cause] = Counter()
    for time_loss in own_losses:
        losses[time_loss.cause] += time_loss.loss
    for time_loss in time_losses(solver, ideal, ideal) if run.maze.sentries or run.maze.foes else ():
        losses[time_loss.cause] -= time_loss.loss
    losses = +losses
    excess = losses.total() - (run.state.tick - best.ticks)
    for cause in Cause:  # time that the best run spends in one way, this one may have spent in another
        losses[cause], excess = max(0, losses[cause] - excess), max(0, excess - losses[cause])
    if not run.maze.foes and (others := [cause for cause, _ in (+losses).most_common() if cause is not Cause.FOES]):
        losses[others[0]] += losses.pop(Cause.FOES)  # a sentry is met at a bad moment because of what went before
    losses[Cause.HINTS] = run.ticks - run.state.tick
    places = {
        cause: list(dict.fromkeys(time_loss.at for time_loss in own_losses if time_loss.cause is cause))[:_MAX_PLACES]
        for cause in Cause
    }
    return Debrief(best, [Lesson(cause, loss, places[cause]) for cause, loss in (+losses).most_common()])


def time_losses(solver: Solver, run: Run, ideal: Run) -> Iterator[TimeLoss]:
    """Yield losses that add up to the run's time over the heuristic at its start. `ideal` is a best run."""
    maze = run.maze
    if maze.is_plain:
        steps = flood(maze.walls, maze.exits, run.state.tick)
        steps[steps == UNREACHED] = NEVER
        yield from _move_losses(run, lambda state: int(steps.item(state.at[::-1])))
        return
    heuristic = solver.heuristic
    order = [after.gems - before.gems for before, after in pairwise(run.states) if after.gems != before.gems]
    ordered = heuristic.in_order(order)  # the heuristic, if the gems must be taken in the run's order
    for cause, at, remove_aid in _unused_aids(run, ideal):
        unaided = Run(remove_aid(run.maze), run.commands)
        unaided_heuristic, start, before = Heuristic(unaided.maze), unaided.states[0], run.states[0]
        # An aid that is no help in the run's own order was lost with that order.
        if (unaided_ordered := unaided_heuristic.in_order(order)).ticks_left(start) > ordered.ticks_left(before):
            yield TimeLoss(cause, unaided_heuristic.ticks_left(start) - heuristic.ticks_left(before), at)
            run, heuristic, ordered = unaided, unaided_heuristic, unaided_ordered
    loss = ordered.ticks_left(run.states[0]) - heuristic.ticks_left(run.states[0])
    for before, after in _steps_with(run, Event.DASHED):
        # A dash at the wrong wall can make another order the best one.
        given_order = _finish_delay(ordered.ticks_left, before, after)
        side_effect = min(loss, max(0, _finish_delay(heuristic.ticks_left, before, after) - given_order))
        loss -= side_effect
        yield TimeLoss(Cause.MISPLACED_DASH, side_effect, before.at)
    if loss:
        diverged = (state for state in run.states if ordered.ticks_left(state) <= heuristic.ticks_left(state))
        yield TimeLoss(Cause.GEM_ORDER, loss, next(diverged).at)
    yield from _move_losses(run, ordered.ticks_left)


def _finish_delay(ticks_left: TicksLeft, before: State, after: State) -> int:
    """Return by how many ticks one step delays the projected finish."""
    return after.tick + ticks_left(after) - before.tick - ticks_left(before)


def _unused_aids(run: Run, ideal: Run) -> Iterator[tuple[Cause, Point, Callable[[Maze], Maze]]]:
    """Yield each aid that only the best run uses, where it first does, and a function that takes it out of a maze."""
    if (used := _dashes_needed(run)) < _dashes_needed(ideal):
        yield Cause.UNUSED_DASH, _tiles_with(ideal, Event.DASHED)[0], partial(replace, dashes=used)
    if (portals := _tiles_with(ideal, Event.PORTAL)) and not _tiles_with(run, Event.PORTAL):
        others = {tile: glyph for tile, glyph in run.maze.things.items() if tile not in run.maze.twins}
        yield Cause.PORTAL, portals[0], partial(replace, things=others)


def _dashes_needed(run: Run) -> int:
    """Return the fewest dashes that allow this run. Count before each dash, since a charger refunds it at once."""
    return max(
        (run.maze.dashes - before.movement.dashes + 1 for before, _ in _steps_with(run, Event.DASHED)), default=0
    )


def _tiles_with(run: Run, event: Event) -> list[Point]:
    """Return the tile from which each command with this event was given."""
    return [before.at for before, _ in _steps_with(run, event)]


def _steps_with(run: Run, event: Event) -> list[tuple[State, State]]:
    """Return the states before and after each command with this event."""
    return [states for states, events in zip(pairwise(run.states), run.events, strict=True) if event in events]


def _move_losses(run: Run, ticks_left: TicksLeft) -> Iterator[TimeLoss]:
    """Yield the losses of the run's moves: round trips, and detours, which are blamed on the fork where they began."""
    states = run.states
    finishes = [state.tick + ticks_left(state) for state in states]
    last_visit = {_timeless_key(state): index for index, state in enumerate(states)}
    detour, detour_end = TimeLoss(Cause.LONG_WAY, 0, states[0].at), 0
    index = 0
    while index < len(run.moves):
        if (back := last_visit[_timeless_key(states[index])]) > index:
            yield from _round_trip_losses(run, finishes, index, back)
            index = back
        if loss := finishes[index + 1] - finishes[index]:
            if index >= detour_end:
                cause, detour_end = _explain_detour(run, index, ticks_left)
                detour = TimeLoss(cause, 0, states[index].at)
            yield detour._replace(loss=loss)
        index += 1


def _timeless_key(state: State) -> tuple[object, ...]:
    """Return the parts of a state that are the same again after a round trip."""
    return state.at, state.gems, state.foes.pellets, state.movement, state.ending


def _round_trip_losses(run: Run, finishes: list[int], first: int, last: int) -> Iterator[TimeLoss]:
    """Yield the losses of commands that lead back to where they began. Pauses down a wrong way count as part of it."""
    states, here, loss = run.states, run.states[first].at, finishes[last] - finishes[first]
    if any(taken.state.caught for taken in play(run.maze, run.moves[last : last + _LOOK_AHEAD], states[first])):
        yield TimeLoss(Cause.FOES, loss, here)
        return
    idle = (index for index in range(first, last) if states[index].at == states[index + 1].at == here)
    standing = sum(finishes[index + 1] - finishes[index] for index in idle)
    for cause, share in (Cause.HESITATION, standing), (Cause.WRONG_TURN, loss - standing):
        if share:
            yield TimeLoss(cause, share, here)


def _explain_detour(run: Run, index: int, ticks_left: TicksLeft) -> tuple[Cause, int]:
    """Return why the run's way from `index` is slower than the best way, and the index at which the two join again."""
    steps_to = {(state.at, state.gems): at for at, state in enumerate(run.states[index + 1 : index + _MAX_DETOUR], 1)}
    best_events: list[Event] = []
    length = 1
    for state, events in islice(_best_steps(run, run.states[index], ticks_left), _MAX_DETOUR):
        best_events += events
        if (state.at, state.gems) in steps_to:
            length = steps_to[state.at, state.gems]
            break
    run_events = [event for events in run.events[index : index + length] for event in events]
    if run_events.count(Event.DASHED) != best_events.count(Event.DASHED) or Event.DASHED in run.events[index]:
        return Cause.MISPLACED_DASH, index + length
    if run_events.count(Event.PORTAL) < best_events.count(Event.PORTAL):
        return Cause.PORTAL, index + length
    if run_events.count(Event.MUD) > best_events.count(Event.MUD):
        return Cause.MUD, index + length
    dodged = length == 1 and run.states[index + 1].at in run.maze.patrolled
    return Cause.FOES if dodged else Cause.LONG_WAY, index + length


def _best_steps(run: Run, state: State, ticks_left: TicksLeft) -> Iterator[Step]:
    """Yield the steps that follow the heuristic greedily to the exit, ignoring foes."""
    state = state.without_foes()
    while not state.ending:
        taken = _best_step(run.maze, state, ticks_left)
        state = taken.state
        yield taken


def _best_step(maze: Maze, state: State, ticks_left: TicksLeft) -> Step:
    """Return the move or dash that delays the projected finish least."""
    finish = state.tick + ticks_left(state)
    tried = []
    for command in MOVES + DASHES:
        taken = step(maze, state, command)
        if not (loss := taken.state.tick + ticks_left(taken.state) - finish):
            return taken
        tried.append((loss, taken))
    return min(tried, key=itemgetter(0))[1]
