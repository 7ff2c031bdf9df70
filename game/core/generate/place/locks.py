"""Doors and gates, which cut across every way to the exit, and the keys and switches that open them."""

from collections.abc import Iterator

from game.core.generate.place.floor_plan import TRIES, FloorPlan, Steps, is_gap
from game.core.generate.rng import Rng
from game.core.model.tiles import Kind, Point


def place_doors(plan: FloorPlan, count: int, rng: Rng) -> None:
    """Doors shut off ever smaller parts round the exit. Each key lies before its doors, well off the way."""
    off_way = plan.walk(plan.way(plan.start, plan.exit))
    doors: set[Point] = set()
    earlier: Steps = {}
    for key, cuts in zip(Kind.KEY.value, _cuts(plan, count, rng), strict=False):
        if not cuts:
            continue
        cut, before = cuts[0]
        aside = [tile for tile in before if off_way[tile]]
        dead_ends = plan.dead_ends(tile for tile in aside if tile not in earlier) or plan.dead_ends(aside)
        if dead_ends and doors.isdisjoint(cut):
            plan.put(rng.one_of_the_best(dead_ends, off_way.__getitem__), key)
            for door in cut:
                plan.put(door, key.upper())
            doors.update(cut)
            earlier = before


def place_gates(plan: FloorPlan, count: int, rng: Rng) -> None:
    """Gates start shut and open by turns, so that opening one set shuts the next.

    Each set has a switch between it and the set before, well off the way: the runner meets the gates, and comes back.
    """
    off_way = plan.walk(plan.way(plan.start, plan.exit))
    earlier: Steps = {}
    gate, other = tuple(Kind.GATE.value)
    for cuts in _cuts(plan, count, rng):
        for cut, before in cuts:
            # Not behind a door, whose key might lie beyond these gates.
            beside = plan.walk(
                [side for tile in cut for side in plan.sides[tile] if side in before],
                {*cut, *earlier, *plan.barriers()},
            )
            dead_ends = plan.dead_ends(tile for tile in beside if off_way[tile])
            if dead_ends and all(map(plan.is_bare, cut)):
                plan.put(rng.one_of_the_best(dead_ends, off_way.__getitem__), Kind.SWITCH.value)
                for tile in cut:
                    plan.put(tile, gate)
                earlier, gate, other = before, other, gate
                break


def _cuts(plan: FloorPlan, count: int, rng: Rng) -> Iterator[list[tuple[list[Point], Steps]]]:
    """For each of `count` stretches of the way, some places to cut it, the narrowest first."""
    to_exit = plan.walk([plan.exit])
    way = plan.way(plan.start, plan.exit)
    for index in range(count):
        first, last = (len(way) * (2 * index + part) // (2 * count + 2) for part in (2, 3))
        gaps = [tile for tile in way[first : last + 1] if is_gap(tile) and plan.is_bare(tile)]
        cuts = [_cut(plan, to_exit, to_exit[gap]) for gap in rng.shuffled(gaps)[:TRIES]]
        yield sorted((cut for cut in cuts if plan.reserved.isdisjoint(cut[0])), key=lambda cut: len(cut[0]))


def _cut(plan: FloorPlan, to_exit: Steps, distance: int) -> tuple[list[Point], Steps]:
    """The gaps this far from the exit that shut the start off from it, and what lies before them."""
    ring = {tile for tile, steps in to_exit.items() if steps == distance}
    before = plan.walk([plan.start], avoid=ring)
    return sorted(tile for tile in ring if any(side in before for side in plan.sides[tile])), before
