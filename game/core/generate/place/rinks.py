"""Places ice rinks: rooms across the route, with a few walls to stop at, that take several slides to cross.

A rink keeps the posts of its cells and only the doors that the maze needs. Hundreds of layouts are scored, so
`slides` is a fast path past `step`, tested equal to it. It accepts only ice, walls, a gem, and floor at the doors.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from game.core.generate.place.floor_plan import Distances, FloorPlan, beyond, is_gap
from game.core.generate.rng import Rng
from game.core.model.maze import Maze
from game.core.model.rules import MOVES
from game.core.model.tiles import DIRECTIONS, Kind, Point, ahead

SIZES = ((5, 4), (4, 4), (4, 3), (3, 3))  # in cells; the first that fits is used
SHARE = 5  # the rinks cover at most one cell in this many
SITES = 4  # how many are tried for each size
CHANGES = 120  # tried on each layout
LEAST_SLIDES, ENOUGH_SLIDES = 4, 6  # from door to door


class Rink(NamedTuple):
    """A room of ice, and its ways in."""

    ice: list[Point]  # its cells, and the gaps between them
    doors: list[Point]  # the gaps that lead in; the route comes by the first and leaves by the second
    shut: list[Point]  # the gaps that led in and are not needed
    outside_cells: list[Point]  # the cells outside the doors


class Layout(NamedTuple):
    """What stands on a rink: the walls to stop at, and perhaps a gem."""

    stops: list[Point]  # the gaps that are wall
    gem: list[Point]  # none or one


def lay_rinks(plan: FloorPlan, count: int, gems: int, rng: Rng) -> None:
    """Place up to `count` rinks. While the gems last, each has one on it."""
    cells = len(plan.free_cells(plan.neighbours))
    sizes = [(width, height) for width, height in SIZES if width * height * count * SHARE <= cells] or [SIZES[-1]]
    for _ in range(count):
        has_gem = len(plan.maze().gem_bits) < gems
        for rink in (rink for size in sizes for rink in _sites(plan, size, rng)):
            if layout := good_layout(rink.ice, rink.doors, has_gem, rng):
                plan.rebuild(_with_rink(plan.maze(), rink, layout))
                plan.reserved.update(rink.ice, rink.doors, rink.outside_cells)
                break


def _sites(plan: FloorPlan, size: tuple[int, int], rng: Rng) -> Iterator[Rink]:
    """Yield a few sites on the path to the exit, first those that leave the longest detour."""
    way = plan.path(plan.start, plan.exit)
    width, height = size
    corners = {(x - 2 * dx, y - 2 * dy) for x, y in plan.free_cells(way) for dx in range(width) for dy in range(height)}
    found: list[tuple[int, list[Point]]] = []
    for left, top in rng.shuffled(sorted(corners)):
        block = list(product(range(left, left + 2 * width - 1), range(top, top + 2 * height - 1)))
        rim = product(range(left - 1, left + 2 * width), range(top - 1, top + 2 * height))
        is_inside = all((x, y) in plan.neighbours for x, y in block if x % 2 and y % 2)
        if is_inside and all(plan.is_free(tile) and not _is_beside_ice(plan, tile) for tile in rim):
            detour = plan.path(plan.start, plan.exit, set(block))
            found.append((len(detour) or len(plan.neighbours), [(x, y) for x, y in block if x % 2 or y % 2]))
            if len(found) == SITES:
                break
    for _, ice in sorted(found, key=lambda site: -site[0]):
        yield _with_doors(plan, ice, way)


def _is_beside_ice(plan: FloorPlan, tile: Point) -> bool:
    return any(ahead(tile, move) in plan.things for move in MOVES)


def _with_doors(plan: FloorPlan, ice: list[Point], way: list[Point]) -> Rink:
    """Return a rink with the route's two doors, and one for each part of the maze that has no other way in."""
    inside = set(ice)
    outside_cells = {
        gap: beyond(cell, gap) for cell in ice if not is_gap(cell) for gap in plan.neighbours[cell] if gap not in inside
    }
    crossed = [tile for tile in way if tile in outside_cells]
    doors = [crossed[0], crossed[-1]]
    served = plan.distances(doors, inside)
    for gap in outside_cells:
        if gap not in served:
            doors.append(gap)
            served |= plan.distances([gap], inside)
    return Rink(ice, doors, [gap for gap in outside_cells if gap not in doors], [outside_cells[door] for door in doors])


def _with_rink(maze: Maze, rink: Rink, layout: Layout) -> Maze:
    walls = maze.walls.copy()
    for x, y in (*rink.ice, *rink.shut):
        walls[y, x] = (x, y) in layout.stops or (x, y) in rink.shut
    ice = {tile: Kind.ICE.value for tile in rink.ice if tile not in layout.stops}
    return replace(maze, walls=walls, things={**maze.things, **ice, **dict.fromkeys(layout.gem, Kind.GEM.value)})


def good_layout(tiles: list[Point], doors: list[Point], has_gem: bool, rng: Rng) -> Layout | None:
    """Return a good enough layout, or None. It moves one wall at a time, and keeps each change that is no worse."""
    gaps = [tile for tile in tiles if is_gap(tile)]
    (left, top), (right, bottom) = tiles[0], tiles[-1]
    middle = [(x, y) for x, y in tiles if left < x < right and top < y < bottom and not is_gap((x, y))]
    best = Layout(rng.shuffled(gaps)[: len(gaps) // 4], [rng.pick(middle)] if has_gem else [])
    score = _score(tiles, doors, best)
    for change in range(CHANGES):
        if score == (0, ENOUGH_SLIDES):
            break
        layout = Layout([*best.stops], [rng.pick(middle)] if has_gem and change % 4 == 0 else best.gem)
        layout.stops[rng.below(len(layout.stops))] = rng.pick(gaps)
        if (changed := _score(tiles, doors, layout)) >= score:
            best, score = layout, changed
    return best if score >= (0, LEAST_SLIDES) else None


def slides(start: Point, ice: set[Point], floor: set[Point]) -> list[Point]:
    """Return where a move in each direction ends: on `start` itself if it is blocked."""
    ends = []
    for dx, dy in DIRECTIONS.values():
        x, y = start
        while (x + dx, y + dy) in ice:
            x, y = x + dx, y + dy
        ends.append((x + dx, y + dy) if (x + dx, y + dy) in floor else (x, y))
    return ends


def _score(tiles: list[Point], doors: list[Point], layout: Layout) -> tuple[int, int]:
    """Return a score that puts few faults first, and then many slides."""
    floor = {*doors, *layout.gem}
    ice = set(tiles).difference(layout.stops, floor)
    leads_to: dict[Point, list[Point]] = {}
    from_door = _breadth_first(doors[0], lambda stop: leads_to.setdefault(stop, slides(stop, ice, floor)))
    to_door = _breadth_first(doors[0], lambda stop: [other for other, ends in leads_to.items() if stop in ends])
    open_tiles = ice | floor
    walked = _breadth_first(
        tiles[0], lambda at: open_tiles & {(at[0] + dx, at[1] + dy) for dx, dy in DIRECTIONS.values()}
    )
    faults = (
        len(floor - from_door.keys())  # out of reach
        + (len(to_door) < len(from_door))  # the runner could be stranded
        + (len(walked) < len(open_tiles))  # a corner is walled off
        + sum(gem in slides(door, ice, floor) for door in doors[:2] for gem in layout.gem)  # no plan is needed
    )
    return -faults, min(from_door.get(doors[1], 0), ENOUGH_SLIDES)


def _breadth_first(start: Point, leads_to: Callable[[Point], Iterable[Point]]) -> Distances:
    counts, queue = {start: 0}, [start]
    for tile in queue:
        for end in leads_to(tile):
            if end not in counts:
                counts[end] = counts[tile] + 1
                queue.append(end)
    return counts
