"""Matches key presses to the places where they may be meant to act.

Down, pressed just before a bend downwards with a junction after it, is meant for the bend by some players and for the
junction by others. So each way to match presses to places is kept as a hypothesis, weighted by the timing model.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.core.model.rules import WAIT
from game.core.model.tiles import ahead
from game.core.steering.corridors import Corridors, Motion
from game.core.steering.timing_model import TimingModel

QUEUE_LENGTH = 2
REACH_TICKS = 6  # how early a press may be
LATE_TICKS = 3  # how long after a bend a press may still be meant for it
_MAX_HYPOTHESES = 6
# Likelihoods, relative to about 1 for a press that is meant for a stop and has the player's usual timing.
_FROM_A_STANDSTILL = 0.7
_DASH_FROM_A_CELL = 0.12
_DASH_BETWEEN_CELLS = 0.01
_CHANGE_OF_MIND = 0.01
_STRAY_PRESS = 0.002


class Press(NamedTuple):
    """One press of a direction, and what came just before it."""

    command: str  # a move, or in lower case a dash
    tick: float
    replaces: str | None = None  # the key that was down until this one
    was_held: bool = False  # that key was down for longer than any tap
    repeats: bool = False  # the same key was pressed a moment ago


class Waypoint(NamedTuple):
    """A place on the runner's way, and the command to give there."""

    motion: Motion
    command: str
    pressed: bool = False  # False if the runner goes that way by itself


class InputHypothesis(NamedTuple):
    """One interpretation of the presses so far, and what it implies about the player's timing."""

    timing: TimingModel
    weight: float = 1.0  # its probability, once `likeliest` has normalised it
    plan: tuple[Waypoint, ...] = ()  # from now to the last place that was matched to a press
    matched_tick: int = -1  # the tick of that place
    dropped: bool = False  # the latest press fitted nowhere


class InputContext(NamedTuple):
    """Where the runner is when a press is interpreted."""

    corridors: Corridors
    now: Motion
    bends: list[Motion]  # the bends passed lately


def update_hypotheses(press: Press, hypotheses: list[InputHypothesis], context: InputContext) -> list[InputHypothesis]:
    """Return the hypotheses after one more press, the likeliest first."""
    reset = (hypothesis._replace(dropped=False) for hypothesis in hypotheses)
    return likeliest(after for hypothesis in reset for after in _successors(press, hypothesis, context))


def likeliest(hypotheses: Iterable[InputHypothesis]) -> list[InputHypothesis]:
    """Return the likeliest few, with probabilities that add up to 1. Those that differ only in the past are merged."""
    merged: dict[object, InputHypothesis] = {}
    for hypothesis in sorted(hypotheses, key=lambda hypothesis: -hypothesis.weight):
        same = merged.get(key := (hypothesis.plan, hypothesis.matched_tick))
        merged[key] = same._replace(weight=same.weight + hypothesis.weight) if same else hypothesis
    best = sorted(merged.values(), key=lambda hypothesis: -hypothesis.weight)[:_MAX_HYPOTHESES]
    total = sum(hypothesis.weight for hypothesis in best)
    return [hypothesis._replace(weight=hypothesis.weight / total) for hypothesis in best]


def _successors(press: Press, hypothesis: InputHypothesis, context: InputContext) -> list[InputHypothesis]:
    """Return a hypothesis for each place that the press fits. If none does, it reverses the runner or is dropped."""
    now, direction = context.now, press.command.upper()
    matches = list(_matches(press, hypothesis, context))
    reverses = now.course is not None and direction == now.back
    if press.command.islower() and not (matches or reverses):  # a dash with no wall to jump is meant as a move
        matches = list(_matches(press._replace(command=direction), hypothesis, context))
    if reverses and not any(_is_plausible(match, hypothesis, now) for match in matches):
        *slide, free = _to_the_end_of_the_slide(context.corridors, now)
        # Pulling back with the brake on stops the runner on the spot, even between two cells.
        command = WAIT if press.command.islower() else direction
        if command == WAIT or context.corridors.opens(free, command):
            weight = max(hypothesis.weight * _CHANGE_OF_MIND, sum(match.weight for match in matches))
            plan = (*(Waypoint(tile, tile.state.movement.slide) for tile in slide), Waypoint(free, command, True))
            return [InputHypothesis(hypothesis.timing, weight, plan, free.state.tick)]
    if press.repeats:
        timing = hypothesis.timing
        matches = [match._replace(timing=match.timing.after_repeat(False)) for match in matches]
        stutter = hypothesis._replace(timing=timing.after_repeat(True))  # the second press meant nothing
        matches.append(stutter._replace(weight=hypothesis.weight * timing.stutters.value))
    return matches or [hypothesis._replace(weight=hypothesis.weight * _STRAY_PRESS, dropped=True)]


def _is_plausible(match: InputHypothesis, before: InputHypothesis, now: Motion) -> bool:
    """Return False for a very unlikely bend or dash, or for a run to the stop and straight back that gains nothing."""
    if not (match.plan and match.plan[-1].pressed and match.plan[-1].command.isupper()):
        return match.weight > before.weight * _CHANGE_OF_MIND
    stop, command, _ = match.plan[-1]
    straight_on = stop.state.at == ahead(now.state.at, command, 1 - len(match.plan))
    movement = stop.state.movement._replace(slide=now.state.movement.slide)
    unchanged = (stop.state.gems, movement) == (now.state.gems, now.state.movement)
    return bool(before.plan) or not (command == stop.back and straight_on and unchanged)


def _matches(press: Press, hypothesis: InputHypothesis, context: InputContext) -> Iterator[InputHypothesis]:
    """Yield a hypothesis for each place that the press fits. Each bend that it skips counts as one not steered."""
    corridors, now, bends = context
    timing, weight, plan, command = hypothesis.timing, hypothesis.weight, hypothesis.plan, press.command
    queue_has_room = sum(waypoint.pressed and waypoint.motion.state != now.state for waypoint in plan) < QUEUE_LENGTH
    start = corridors.after(plan[-1].motion, plan[-1].command) if plan else now
    early_dash = timing.steadiness  # the weight of a dash before the stop; it falls with each cell that allows one
    if [waypoint.command for waypoint in plan] == [WAIT]:  # the runner has braked, but need not lose a tick by it
        start, plan = now._replace(course=None), ()
    passed = [bend for bend in bends if hypothesis.matched_tick < bend.state.tick < now.state.tick]
    for place in (*passed, *_within_reach(corridors, start, now.state.tick + REACH_TICKS, press)):
        behind, lead = place.state.tick < now.state.tick, place.arrived - press.tick
        # One who stands and thinks, or presses during a long slide, says nothing about their timing.
        shows_timing = -LATE_TICKS <= lead <= REACH_TICKS + 1 and place.heading is not None
        likelihood = timing.likelihood(lead)
        if not place.course and (lead <= -1 or not place.heading):
            likelihood = max(likelihood, _FROM_A_STANDSTILL)
        updated = timing.after_lead(lead) if shows_timing else timing
        if place.at_a_bend and place.course == command and shows_timing:
            steers = timing.bends.value ** (3 if lead < -1.3 else 1)  # an unknown player is seldom late
            through = plan if behind else (*plan, Waypoint(place, command))
            yield InputHypothesis(updated.after_bend(True), weight * steers * likelihood, through, place.state.tick)
        elif (
            queue_has_room and not behind and (fit := _suitability(corridors, place, command, place.state == now.state))
        ):
            fit *= early_dash if place.course else 1
            through = (*plan, Waypoint(place, command, pressed=True))
            yield InputHypothesis(updated, weight * fit * likelihood, through, place.state.tick)
            early_dash *= _DASH_FROM_A_CELL if corridors.maze.is_cell(place.state.at) else 1
        if place.at_a_bend:  # any later match means that the player did not steer here
            weight, timing = weight * (1 - timing.bends.value), timing.after_bend(False)
        elif not (place.course or place.braked or press.was_held):  # or that a held key ran through this stop
            weight *= timing.holds.value
        if not behind:
            plan += (Waypoint(place, place.course or place.braked or press.replaces or command),)


def _within_reach(corridors: Corridors, start: Motion, horizon: int, press: Press) -> Iterator[Motion]:
    """Yield the motions up to the next stop, and on through the stops that the press may be meant to pass.

    Those are the stops that the key which it replaces would have passed, and a stop for a foe that it does not fit.
    """
    held = press.replaces
    while start.state.tick <= horizon or start.state.movement.slide:
        yield start
        carried = held if held and held == start.heading and corridors.can_hold_through(start, held) else None
        if start.braked and not corridors.opens(start, press.command):
            carried = None if corridors.meets_a_foe(start, start.braked, insists=True) else start.braked
        if not (way := start.course or carried):
            return
        start = corridors.after(start, way)
        horizon += bool(start.state.movement.slide)  # a press waits for the end of a slide, however long


def _to_the_end_of_the_slide(corridors: Corridors, motion: Motion) -> Iterator[Motion]:
    yield motion
    while motion.state.movement.slide and not motion.state.ending:
        yield (motion := corridors.after(motion, WAIT))


def _suitability(corridors: Corridors, place: Motion, command: str, is_current: bool) -> float:
    """Return how well a command suits a place, from 0 to 1. A move needs a stop; a dash only prefers one."""
    if not corridors.opens(place, command) or (not is_current and corridors.meets_a_foe(place, command, True)):
        return 0
    if not place.course:
        return 1
    if command.isupper():
        return 0
    return _DASH_FROM_A_CELL if corridors.maze.is_cell(place.state.at) else _DASH_BETWEEN_CELLS
