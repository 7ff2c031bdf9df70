"""Routes for generated sentries, which are fair by their shape.

A sentry paces from a side passage out to a junction of the best route, a cell along it, and back. It turns
only on cells and takes 8 ticks from one to the next, so whichever cells a runner crosses, it leaves them for
at least 12 ticks: a pause of 4, and a window of 8. Nor does it catch up with a runner, who takes 2 ticks a
cell and the pause.
"""

from collections.abc import Iterator
from itertools import chain

from game.core.generate.place.floor_plan import FloorPlan, Stretch, beyond, is_gap
from game.core.generate.rng import Rng
from game.core.model.maze import Patrol
from game.core.model.tiles import KIND_OF, Kind, Point, manhattan

LAP = 12  # tiles; all laps are equal, which keeps the period and the solver's work small
ELBOW_ROOM = 4  # tiles from the start and from other sentries, so that there is always a cell to wait on


def plan_patrols(plan: FloorPlan, route: list[Stretch], count: int, rng: Rng) -> tuple[Patrol, ...]:
    """The sentries are spread along the route, and those with a deep side passage come first."""
    trodden = set(chain(*route))
    beats: list[list[Point]] = []
    for stretch in route:
        beats += _beats(plan, stretch, trodden)
    taken = [plan.start]
    patrols = []
    for index in range(count):
        share = beats[len(beats) * index // count : len(beats) * (index + 1) // count]
        options = chain(sorted(rng.shuffled(share), key=len, reverse=True), beats)
        roomy = (b for b in options if all(manhattan(p, q) >= ELBOW_ROOM for p in b for q in taken))
        if beat := next(roomy, None):
            taken += beat
            lap = beat + beat[-2:0:-1]
            lap = beat[:1] * (LAP - len(lap)) + lap  # on a short beat it rests in the side passage
            phase = rng.below(LAP)
            patrols.append(tuple(lap[phase:] + lap[:phase]))
    return tuple(patrols)


def _beats(plan: FloorPlan, stretch: Stretch, trodden: set[Point]) -> Iterator[list[Point]]:
    """Each line of tiles that a sentry could pace, from its far end in the side passage."""

    def passages(cell: Point) -> Iterator[list[Point]]:
        for gap in plan.sides[cell]:
            farther = beyond(cell, gap)
            if all(plan.is_bare(tile) and tile not in trodden for tile in (gap, farther)):
                yield [farther, gap]

    for index in range(2, len(stretch) - 2):
        junction = stretch[index]
        if is_gap(junction):
            continue
        for along in (stretch[index : index + 3], stretch[index - 2 : index + 1][::-1]):
            if all(map(plan.is_bare, along)):
                for passage in passages(junction):
                    beat = next(passages(passage[0]), []) + passage + along
                    if all(_has_safe_sides(plan, cell) for cell in beat[2:-2:2]):
                        yield beat


def _has_safe_sides(plan: FloorPlan, cell: Point) -> bool:
    """Whoever steps aside here to let the sentry pass must find no portal, mud, ice or switch."""
    glyphs = (plan.things.get(beyond(cell, gap), ".") for gap in plan.sides[cell])
    return not any(KIND_OF[glyph] in (Kind.PORTAL, Kind.MUD, Kind.ICE, Kind.SWITCH) for glyph in glyphs)
