"""Plans routes for generated sentries, which are fair by their shape.

A sentry paces from a side passage out to a junction of the best route, a cell along it, and back. It turns
only on cells and takes 8 ticks from one to the next, so whichever cells a runner crosses, it leaves them for
at least 12 ticks: a pause of 4, and a window of 8. Nor does it catch up with a runner, who takes 2 ticks a
cell and the pause.
"""

from collections.abc import Iterator
from itertools import chain

from game.core.generate.place.floor_plan import FloorPlan, Segment, beyond, is_gap
from game.core.generate.rng import Rng
from game.core.model.maze import Patrol
from game.core.model.tiles import KIND_OF, Kind, Point, manhattan

LAP = 12  # tiles; all laps are equal, which keeps the period and the solver's work small
CLEARANCE = 4  # tiles from the start and from other sentries, so that there is always a cell to wait on


def plan_patrols(plan: FloorPlan, route: list[Segment], count: int, rng: Rng) -> tuple[Patrol, ...]:
    """Return the sentries' routes, spread along the best route. Deep side passages are preferred."""
    on_route = set(chain(*route))
    paths = [path for segment in route for path in _patrol_paths(plan, segment, on_route)]
    taken = [plan.start]
    patrols = []
    for index in range(count):
        share = paths[len(paths) * index // count : len(paths) * (index + 1) // count]
        options = chain(sorted(rng.shuffled(share), key=len, reverse=True), paths)
        clear = (b for b in options if all(manhattan(p, q) >= CLEARANCE for p in b for q in taken))
        if path := next(clear, None):
            taken += path
            lap = path + path[-2:0:-1]
            lap = path[:1] * (LAP - len(lap)) + lap  # on a short path it rests in the side passage
            phase = rng.below(LAP)
            patrols.append(tuple(lap[phase:] + lap[:phase]))
    return tuple(patrols)


def _patrol_paths(plan: FloorPlan, segment: Segment, on_route: set[Point]) -> Iterator[list[Point]]:
    """Yield each line of tiles that a sentry could pace, from its far end in the side passage."""

    def passages(cell: Point) -> Iterator[list[Point]]:
        for gap in plan.neighbours[cell]:
            farther = beyond(cell, gap)
            if all(plan.is_free(tile) and tile not in on_route for tile in (gap, farther)):
                yield [farther, gap]

    for index in range(2, len(segment) - 2):
        junction = segment[index]
        if is_gap(junction):
            continue
        for along in (segment[index : index + 3], segment[index - 2 : index + 1][::-1]):
            if all(map(plan.is_free, along)):
                for passage in passages(junction):
                    path = next(passages(passage[0]), []) + passage + along
                    if all(_is_safe_to_step_aside(plan, cell) for cell in path[2:-2:2]):
                        yield path


def _is_safe_to_step_aside(plan: FloorPlan, cell: Point) -> bool:
    """Return whether a runner who steps aside here to let a sentry pass meets no portal, mud, ice or switch."""
    glyphs = (plan.things.get(beyond(cell, gap), ".") for gap in plan.neighbours[cell])
    return not any(KIND_OF[glyph] in (Kind.PORTAL, Kind.MUD, Kind.ICE, Kind.SWITCH) for glyph in glyphs)
