"""Places doors and gates, which cut every path to the exit, and the keys and switches that open them."""

from collections.abc import Iterator

from game.core.generate.place.floor_plan import TRIES, Distances, FloorPlan, is_gap
from game.core.generate.rng import Rng
from game.core.model.tiles import Kind, Point


def place_doors(plan: FloorPlan, count: int, rng: Rng) -> None:
    """Place doors that shut off ever smaller parts round the exit, and each key before its doors, off the path."""
    off_path = plan.distances(plan.path(plan.start, plan.exit))
    doors: set[Point] = set()
    earlier: Distances = {}
    for key, cuts in zip(Kind.KEY.value, _cuts(plan, count, rng), strict=False):
        if not cuts:
            continue
        cut, before = cuts[0]
        aside = [tile for tile in before if off_path[tile]]
        dead_ends = plan.dead_ends(tile for tile in aside if tile not in earlier) or plan.dead_ends(aside)
        if dead_ends and doors.isdisjoint(cut):
            plan.put(rng.pick_among_best(dead_ends, off_path.__getitem__), key)
            for door in cut:
                plan.put(door, key.upper())
            doors.update(cut)
            earlier = before


def place_gates(plan: FloorPlan, count: int, rng: Rng) -> None:
    """Place sets of gates that start shut and open by turns, so that opening one set shuts the next.

    Each set has a switch between it and the set before, well off the way: the runner meets the gates, and comes back.
    """
    off_path = plan.distances(plan.path(plan.start, plan.exit))
    earlier: Distances = {}
    gate, other = tuple(Kind.GATE.value)
    for cuts in _cuts(plan, count, rng):
        for cut, before in cuts:
            # Not behind a door, whose key might lie beyond these gates.
            beside = plan.distances(
                [neighbour for tile in cut for neighbour in plan.neighbours[tile] if neighbour in before],
                {*cut, *earlier, *plan.barriers()},
            )
            dead_ends = plan.dead_ends(tile for tile in beside if off_path[tile])
            if dead_ends and all(map(plan.is_free, cut)):
                plan.put(rng.pick_among_best(dead_ends, off_path.__getitem__), Kind.SWITCH.value)
                for tile in cut:
                    plan.put(tile, gate)
                earlier, gate, other = before, other, gate
                break


def _cuts(plan: FloorPlan, count: int, rng: Rng) -> Iterator[list[tuple[list[Point], Distances]]]:
    """Yield, for each of `count` segments of the path to the exit, some places to cut it, the narrowest first."""
    to_exit = plan.distances([plan.exit])
    way = plan.path(plan.start, plan.exit)
    for index in range(count):
        first, last = (len(way) * (2 * index + part) // (2 * count + 2) for part in (2, 3))
        gaps = [tile for tile in way[first : last + 1] if is_gap(tile) and plan.is_free(tile)]
        cuts = [_cut(plan, to_exit, to_exit[gap]) for gap in rng.shuffled(gaps)[:TRIES]]
        yield sorted((cut for cut in cuts if plan.reserved.isdisjoint(cut[0])), key=lambda cut: len(cut[0]))


def _cut(plan: FloorPlan, to_exit: Distances, distance: int) -> tuple[list[Point], Distances]:
    """Return the gaps this far from the exit that shut the start off from it, and what lies before them."""
    ring = {tile for tile, steps in to_exit.items() if steps == distance}
    before = plan.distances([plan.start], avoid=ring)
    return sorted(tile for tile in ring if any(neighbour in before for neighbour in plan.neighbours[tile])), before
