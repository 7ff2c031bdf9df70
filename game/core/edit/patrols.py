"""Makes sentries' routes from strokes, and fits them to a common period within the limit."""

from collections.abc import Sequence
from dataclasses import replace

from game.core.edit.draft import FLOOR, Draft
from game.core.model.maze import MAX_PERIOD, SENTRY_TICKS, Patrol, period_of, shortest_lap
from game.core.model.tiles import Point, manhattan

LONGEST_LAP = MAX_PERIOD // SENTRY_TICKS


def with_sentry(draft: Draft, stroke: Sequence[Point]) -> Draft:
    """Add a sentry along a stroke. It walks a closed stroke round and round, and any other there and back."""
    path: list[Point] = []
    for tile in stroke:
        if path[-2:-1] == [tile]:
            path.pop()  # going back over the stroke shortens it
        elif draft.glyph(tile) == FLOOR and (not path or manhattan(path[-1], tile) == 1):
            path.append(tile)
    if not path:
        return draft
    patrol = tuple(path[:-1]) if len(path) > 1 and path[0] == path[-1] else _there_and_back(tuple(path))
    return replace(draft, sentries=(*draft.sentries, patrol))


def repeats_too_late(draft: Draft) -> bool:
    return period_of(draft.sentries) > MAX_PERIOD


def with_routes_fitted(draft: Draft) -> Draft:
    """Add the fewest pauses that make every lap divide one period. Only a route too long by itself is cut short."""
    laps = [patrol[: shortest_lap(patrol)] for patrol in draft.sentries]
    laps = [lap if len(lap) <= LONGEST_LAP else _there_and_back(lap[: LONGEST_LAP // 2 + 1]) for lap in laps]

    def lengths(period: int) -> list[int]:
        return [next(length for length in range(len(lap), period + 1) if period % length == 0) for lap in laps]

    best = min(map(lengths, range(max(map(len, laps), default=1), LONGEST_LAP + 1)), key=sum)
    return replace(draft, sentries=tuple(map(_paused, laps, best)))


def _there_and_back(path: Patrol) -> Patrol:
    return path + path[-2:0:-1]


def _paused(lap: Patrol, length: int) -> Patrol:
    """Pad a lap to `length` with pauses at its beginning and half way, which on a line are its two ends."""
    half, pauses = len(lap) // 2, length - len(lap)
    return lap[:half] + (lap[half],) * (pauses - pauses // 2) + lap[half:] + (lap[0],) * (pauses // 2)
