"""Puts a recipe's things where each makes the player choose. A maze too small for them gets as many as fit.

What a recipe gives must never change: see `floor_plan.py`.
"""

from dataclasses import replace
from itertools import chain

from game.core.generate.place.floor_plan import TRIES, FloorPlan, Segment, is_gap
from game.core.generate.place.locks import place_doors, place_gates
from game.core.generate.place.patrols import plan_patrols
from game.core.generate.place.rinks import lay_rinks
from game.core.generate.recipe import Recipe
from game.core.generate.rng import Rng
from game.core.model.maze import Maze
from game.core.model.tiles import ARROWS, Kind, Point, ahead, manhattan

CHARGER_TRIES = 4  # each costs a search
MUD_PATCH = 3  # cells; a single one costs too little to be worth going round
MIN_PORTAL_SPAN = 8  # tiles between twins


def place_things(bare: Maze, recipe: Recipe) -> Maze:
    plan = FloorPlan(bare)
    if recipe.ice:
        lay_rinks(plan, recipe.ice, recipe.gems, Rng("ice", recipe.seed))
    if recipe.keys:
        place_doors(plan, recipe.keys, Rng("keys", recipe.seed))
    if recipe.gates:
        place_gates(plan, recipe.gates, Rng("gates", recipe.seed))
    _place_gems(plan, recipe.gems - len(plan.maze().gem_bits), Rng("gems", recipe.seed))
    if recipe.portals:
        _place_portals(plan, recipe.portals, Rng("portals", recipe.seed))
    if recipe.chargers:
        _place_chargers(plan, recipe.chargers, recipe.dashes, Rng("chargers", recipe.seed))
    if recipe.one_ways:
        _place_one_ways(plan, plan.best_route(recipe.dashes), recipe.one_ways, Rng("one-ways", recipe.seed))
    if recipe.mud:
        _place_mud(plan, plan.best_route(recipe.dashes), recipe.mud, Rng("mud", recipe.seed))
    maze = plan.maze(recipe.dashes)
    if not recipe.sentries:
        return maze
    patrols = plan_patrols(plan, plan.best_route(recipe.dashes), recipe.sentries, Rng("sentries", recipe.seed))
    return replace(maze, sentries=patrols)


def _place_gems(plan: FloorPlan, count: int, rng: Rng) -> None:
    """Place each gem far from the ends and from other things, so that their order is a real question."""
    for _ in range(count):
        apart = plan.distances([plan.start, plan.exit, *plan.things])
        if dead_ends := plan.dead_ends(apart):
            plan.put(rng.pick_among_best(dead_ends, apart.__getitem__), Kind.GEM.value)


def _place_portals(plan: FloorPlan, count: int, rng: Rng) -> None:
    """Place pairs of portals off the route. Odd pairs cut a long segment short; even pairs lie anywhere.

    Twins share their side of every door and gate, so that keys and switches are still needed.
    """
    longest = sorted(plan.best_route(), key=len, reverse=True)
    on_route = set(chain(*longest))
    for index, digit in enumerate(Kind.PORTAL.value[:count]):
        segment = longest[index % len(longest)]
        from_first = plan.distances(segment[:1], plan.barriers())
        from_last = plan.distances(segment[-1:], plan.barriers())
        dead_ends = plan.dead_ends(tile for tile in from_first if tile in from_last and tile not in on_route)
        pairs = [(rng.pick(dead_ends), rng.pick(dead_ends)) for _ in range(200 if dead_ends else 0)]
        pairs = [(a, b) for a, b in pairs if a != b]
        pairs = [pair for pair in pairs if manhattan(*pair) >= MIN_PORTAL_SPAN] or pairs
        if index % 2 == 0:
            # By way of the portal, the segment should take about half as long.
            misses = {(a, b): abs(from_first[a] + from_last[b] - len(segment) // 2) for a, b in pairs}
            pairs.sort(key=misses.__getitem__)
        for portal in pairs[0] if pairs else ():
            plan.put(portal, digit)


def _place_chargers(plan: FloorPlan, count: int, dashes: int, rng: Rng) -> None:
    """Place each charger on or beside the best route, on whichever of a few cells lowers par the most."""
    best = plan.fastest_steps(plan.maze(dashes))
    for _ in range(count):
        to_route = plan.distances(chain(*plan.segments(best)))
        near = rng.shuffled(cell for cell in plan.free_cells(to_route) if to_route[cell] <= 2)
        maze, chosen = plan.maze(dashes), None
        for cell in near[:CHARGER_TRIES]:
            with_charger = replace(maze, things={**maze.things, cell: Kind.CHARGER.value})
            if faster := plan.fastest_steps(with_charger, limit=best[-1].state.tick - 1):
                best, chosen = faster, cell
        if chosen:
            plan.put(chosen, Kind.CHARGER.value)


def _place_one_ways(plan: FloorPlan, route: list[Segment], count: int, rng: Rng) -> None:
    """Place one-ways against the best route and along it by turns. Each has a detour, so none is a trap."""
    crossings = rng.shuffled(_crossings(plan, route))
    on_route = set(chain(*route))
    placed = 0
    for before, gap, after in crossings[: TRIES * count]:
        tail, head = (before, after) if placed % 2 else (after, before)
        if placed < count and plan.is_free(gap) and _is_clear_of_arrows(plan, gap):
            detour = plan.path(head, tail, plan.barriers() | {gap})
            if detour:
                plan.put(gap, _arrow(tail, gap))
                plan.kept_open.update(detour)
                placed += 1
    # With too few loops, the rest lead out of parts that the route has no need to enter.
    to_route = plan.distances(sorted(on_route | plan.kept_open))
    spare = [tile for tile, steps in to_route.items() if steps and is_gap(tile) and plan.is_free(tile)]
    for gap in rng.shuffled(spare):
        if placed < count and _is_clear_of_arrows(plan, gap):
            plan.put(gap, _arrow(max(plan.neighbours[gap], key=lambda neighbour: to_route.get(neighbour, 0)), gap))
            placed += 1


def _crossings(plan: FloorPlan, route: list[Segment]) -> list[tuple[Point, Point, Point]]:
    """Return each gap that the route crosses in only one direction, with the tiles before and after it."""
    triples = [triple for s in route for triple in zip(s, s[1:], s[2:], strict=False) if is_gap(triple[1])]
    walked = set(triples)
    return [triple for triple in triples if triple[::-1] not in walked and plan.is_free(triple[1])]


def _is_clear_of_arrows(plan: FloorPlan, gap: Point) -> bool:
    return all(manhattan(gap, tile) > 4 for tile, glyph in plan.things.items() if glyph in ARROWS)


def _arrow(tail: Point, gap: Point) -> str:
    return next(glyph for glyph, direction in ARROWS.items() if ahead(tail, direction) == gap)


def _place_mud(plan: FloorPlan, route: list[Segment], count: int, rng: Rng) -> None:
    """Place patches of mud on the best route, where going round costs about as much as wading through."""
    mud: set[Point] = set()
    spots = iter(rng.shuffled((s, i) for s in route for i in range(1, len(s) - 1) if not is_gap(s[i])))
    for _ in range(count):
        options = []
        size = min(MUD_PATCH, count - len(mud))
        for _, (segment, index) in zip(range(TRIES if size else 0), spots, strict=False):
            patch = segment[index:-1:2][:size]
            if all(plan.is_free(cell) and cell not in plan.kept_open for cell in patch):
                way = plan.path(segment[0], segment[-1], plan.barriers() | mud | set(patch))
                if way:
                    options.append((abs(len(way) - len(segment) - 2 * len(patch)), patch, set(way) - set(segment)))
        if options:
            _, patch, detour = min(options, key=lambda option: option[0])
            plan.kept_open |= detour
            mud.update(patch)
            plan.things |= dict.fromkeys(patch, Kind.MUD.value)
    # With too few loops, the rest lies beside the route, where it only makes a wrong turn dearer.
    to_route = plan.distances(chain(*route))
    aside = [cell for cell in plan.free_cells(to_route) if to_route[cell] and cell not in plan.kept_open]
    for cell in rng.shuffled(aside)[: count - len(mud)]:
        plan.put(cell, Kind.MUD.value)
