"""What a press may mean.

Down, pressed just before a bend downwards with a junction after it, is meant for the bend by some players and for
the junction by others. So each way to match the presses to places is kept as a *reading*, with odds that come
from the player's habit. Steering does only what nearly all the odds agree on.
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
_MOST_READINGS = 6
# Odds, beside those of a press for a stop at just the usual time, which are about 1.
_FROM_A_STANDSTILL = 0.7
_DASH_FROM_A_CELL = 0.12
_DASH_BETWEEN_CELLS = 0.01
_CHANGE_OF_MIND = 0.01
_SLIP = 0.002


class Press(NamedTuple):
    command: str  # a move, or in lower case a dash
    tick: float
    replaces: str | None = None  # the key that was down until this one
    was_held: bool = False  # and for longer than any tap
    repeats: bool = False  # the same key was pressed a moment ago


class Order(NamedTuple):
    motion: Motion
    command: str
    pressed: bool = False  # or else the run goes that way unasked


class InputHypothesis(NamedTuple):
    habit: TimingModel
    odds: float = 1.0
    plan: tuple[Order, ...] = ()  # from now to the last place that has its press
    answered: int = -1  # the tick of that place
    dropped: bool = False  # the latest press fitted nowhere


class InputContext(NamedTuple):
    """Where the runner is when a press is judged."""

    corridors: Corridors
    now: Motion
    bends: list[Motion]  # those lately passed


def read(press: Press, readings: list[InputHypothesis], where: InputContext) -> list[InputHypothesis]:
    """The readings after one more press, the likeliest first."""
    afresh = (reading._replace(dropped=False) for reading in readings)
    return likeliest(after for reading in afresh for after in _branches(press, reading, where))


def likeliest(readings: Iterable[InputHypothesis]) -> list[InputHypothesis]:
    """The best few, with odds that add up to 1. Those that differ only about the past become one."""
    merged: dict[object, InputHypothesis] = {}
    for reading in sorted(readings, key=lambda reading: -reading.odds):
        twin = merged.get(key := (reading.plan, reading.answered))
        merged[key] = twin._replace(odds=twin.odds + reading.odds) if twin else reading
    best = sorted(merged.values(), key=lambda reading: -reading.odds)[:_MOST_READINGS]
    total = sum(reading.odds for reading in best)
    return [reading._replace(odds=reading.odds / total) for reading in best]


def _branches(press: Press, reading: InputHypothesis, where: InputContext) -> list[InputHypothesis]:
    """A press is kept for a place that it fits. Failing that, it turns the runner round or is dropped."""
    now, direction = where.now, press.command.upper()
    found = list(_meanings(press, reading, where))
    opposes = now.course is not None and direction == now.back
    if press.command.islower() and not (found or opposes):  # a dash with no wall to jump is meant as a move
        found = list(_meanings(press._replace(command=direction), reading, where))
    if opposes and not any(_is_worth_keeping(meaning, reading, now) for meaning in found):
        *slide, free = _to_the_end_of_the_slide(where.corridors, now)
        # Pulling back with the brake on stops the runner on the spot, even between two cells.
        command = WAIT if press.command.islower() else direction
        if command == WAIT or where.corridors.opens(free, command):
            odds = max(reading.odds * _CHANGE_OF_MIND, sum(meaning.odds for meaning in found))
            plan = (*(Order(tile, tile.state.movement.slide) for tile in slide), Order(free, command, pressed=True))
            return [InputHypothesis(reading.habit, odds, plan, free.state.tick)]
    if press.repeats:
        habit = reading.habit
        found = [meaning._replace(habit=meaning.habit.after_repeat(False)) for meaning in found]
        found.append(reading._replace(habit=habit.after_repeat(True), odds=reading.odds * habit.stutters.value))
    return found or [reading._replace(odds=reading.odds * _SLIP, dropped=True)]


def _is_worth_keeping(meaning: InputHypothesis, before: InputHypothesis, now: Motion) -> bool:
    """Not a bend or a dash that this player would hardly mean, nor a run to the stop only to come back with nothing."""
    if not (meaning.plan and meaning.plan[-1].pressed and meaning.plan[-1].command.isupper()):
        return meaning.odds > before.odds * _CHANGE_OF_MIND
    stop, command, _ = meaning.plan[-1]
    straight_on = stop.state.at == ahead(now.state.at, command, 1 - len(meaning.plan))
    movement = stop.state.movement._replace(slide=now.state.movement.slide)
    unchanged = (stop.state.gems, movement) == (now.state.gems, now.state.movement)
    return bool(before.plan) or not (command == stop.back and straight_on and unchanged)


def _meanings(press: Press, reading: InputHypothesis, where: InputContext) -> Iterator[InputHypothesis]:
    """A reading for each place that the press fits. Each bend skipped on the way is one that went unsteered."""
    corridors, now, bends = where
    habit, odds, plan, command = reading.habit, reading.odds, reading.plan, press.command
    room = sum(order.pressed and order.motion.state != now.state for order in plan) < QUEUE_LENGTH
    start = corridors.after(plan[-1].motion, plan[-1].command) if plan else now
    on_the_way = habit.steadiness  # the odds of a dash from short of the stop, which fall with each cell that would do
    if [order.command for order in plan] == [WAIT]:  # the runner was pulled up, but need not lose a tick by it
        start, plan = now._replace(course=None), ()
    passed = [bend for bend in bends if reading.answered < bend.state.tick < now.state.tick]
    for place in (*passed, *_within_reach(corridors, start, now.state.tick + REACH_TICKS, press.replaces)):
        behind, lead = place.state.tick < now.state.tick, place.arrived - press.tick
        # One who stands and thinks, or presses during a long slide, says nothing about their timing.
        timed = -LATE_TICKS <= lead <= REACH_TICKS + 1 and place.heading is not None
        timely = habit.likelihood(lead)
        if not place.course and (lead <= -1 or not place.heading):
            timely = max(timely, _FROM_A_STANDSTILL)
        taught = habit.after_lead(lead) if timed else habit
        if place.at_a_bend and place.course == command and timed:
            steers = habit.bends.value ** (3 if lead < -1.3 else 1)  # a stranger is seldom late
            through = plan if behind else (*plan, Order(place, command))
            yield InputHypothesis(taught.after_bend(True), odds * steers * timely, through, place.state.tick)
        elif room and not behind and (fit := _fit(corridors, place, command, place.state == now.state)):
            fit *= on_the_way if place.course else 1
            yield InputHypothesis(taught, odds * fit * timely, (*plan, Order(place, command, True)), place.state.tick)
            on_the_way *= _DASH_FROM_A_CELL if corridors.maze.is_cell(place.state.at) else 1
        if place.at_a_bend:
            odds, habit = odds * (1 - habit.bends.value), habit.after_bend(False)
        elif not (place.course or press.was_held):
            odds *= habit.holds.value
        if not behind:
            plan += (Order(place, place.course or press.replaces or command),)


def _within_reach(corridors: Corridors, start: Motion, horizon: int, held: str | None) -> Iterator[Motion]:
    """The tiles up to the next stop, and on through those that the key held until now would have passed."""
    while start.state.tick <= horizon or start.state.movement.slide:
        yield start
        carried = held if held and held == start.heading and corridors.carries(start, held) else None
        if not (way := start.course or carried):
            return
        start = corridors.after(start, way)
        horizon += bool(start.state.movement.slide)  # a press waits for the end of a slide, however long


def _to_the_end_of_the_slide(corridors: Corridors, motion: Motion) -> Iterator[Motion]:
    yield motion
    while motion.state.movement.slide and not motion.state.ending:
        yield (motion := corridors.after(motion, WAIT))


def _fit(corridors: Corridors, place: Motion, command: str, fresh: bool) -> float:
    """A move waits for a stop. A dash would rather, but can leave from anywhere."""
    if not corridors.opens(place, command) or (not fresh and corridors.meets_a_foe(place, command)):
        return 0
    if not place.course:
        return 1
    if command.isupper():
        return 0
    return _DASH_FROM_A_CELL if corridors.maze.is_cell(place.state.at) else _DASH_BETWEEN_CELLS
