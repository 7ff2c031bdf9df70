"""Ice rinks: rooms across the route, with a few walls to stop at, that take several slides to cross.

A rink keeps the posts of its cells and only the doors that the maze needs.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from game.core.generate.place.floor_plan import FloorPlan, beyond, is_gap
from game.core.generate.place.rink_layout import Layout, good_layout
from game.core.generate.rng import Rng
from game.core.model.maze import Maze
from game.core.model.rules import MOVES
from game.core.model.tiles import Kind, Point, ahead

SIZES = ((5, 4), (4, 4), (4, 3), (3, 3))  # in cells; the first that fits is used
SHARE = 5  # the rinks cover at most one cell in this many
SITES = 4  # how many are tried for each size


class Rink(NamedTuple):
    ice: list[Point]  # its cells, and the gaps between them
    doors: list[Point]  # the gaps that lead in; the route comes by the first and leaves by the second
    shut: list[Point]  # the gaps that led in and are not needed
    aprons: list[Point]  # the cells outside the doors


def lay_rinks(plan: FloorPlan, count: int, gems: int, rng: Rng) -> None:
    """While the gems last, each rink has one on it."""
    cells = len(plan.bare_cells(plan.sides))
    sizes = [(width, height) for width, height in SIZES if width * height * count * SHARE <= cells] or [SIZES[-1]]
    for _ in range(count):
        has_gem = len(plan.maze().gem_bits) < gems
        for rink in (rink for size in sizes for rink in _sites(plan, size, rng)):
            if layout := good_layout(rink.ice, rink.doors, has_gem, rng):
                plan.rebuild(_laid(plan.maze(), rink, layout))
                plan.reserved.update(rink.ice, rink.doors, rink.aprons)
                break


def _sites(plan: FloorPlan, size: tuple[int, int], rng: Rng) -> Iterator[Rink]:
    """A few places on the way to the exit, first those that leave the longest way round."""
    way = plan.way(plan.start, plan.exit)
    width, height = size
    corners = {(x - 2 * dx, y - 2 * dy) for x, y in plan.bare_cells(way) for dx in range(width) for dy in range(height)}
    found: list[tuple[int, list[Point]]] = []
    for left, top in rng.shuffled(sorted(corners)):
        block = list(product(range(left, left + 2 * width - 1), range(top, top + 2 * height - 1)))
        rim = product(range(left - 1, left + 2 * width), range(top - 1, top + 2 * height))
        is_inside = all((x, y) in plan.sides for x, y in block if x % 2 and y % 2)
        if is_inside and all(plan.is_bare(tile) and not _is_beside_ice(plan, tile) for tile in rim):
            way_round = plan.way(plan.start, plan.exit, set(block))
            found.append((len(way_round) or len(plan.sides), [(x, y) for x, y in block if x % 2 or y % 2]))
            if len(found) == SITES:
                break
    for _, ice in sorted(found, key=lambda site: -site[0]):
        yield _with_doors(plan, ice, way)


def _is_beside_ice(plan: FloorPlan, tile: Point) -> bool:
    return any(ahead(tile, move) in plan.things for move in MOVES)


def _with_doors(plan: FloorPlan, ice: list[Point], way: list[Point]) -> Rink:
    """Besides the route's two, one door for each part of the maze that has no other way in."""
    inside = set(ice)
    aprons = {
        gap: beyond(cell, gap) for cell in ice if not is_gap(cell) for gap in plan.sides[cell] if gap not in inside
    }
    crossed = [tile for tile in way if tile in aprons]
    doors = [crossed[0], crossed[-1]]
    served = plan.walk(doors, inside)
    for gap in aprons:
        if gap not in served:
            doors.append(gap)
            served |= plan.walk([gap], inside)
    return Rink(ice, doors, [gap for gap in aprons if gap not in doors], [aprons[door] for door in doors])


def _laid(maze: Maze, rink: Rink, layout: Layout) -> Maze:
    walls = maze.walls.copy()
    for x, y in (*rink.ice, *rink.shut):
        walls[y, x] = (x, y) in layout.stops or (x, y) in rink.shut
    ice = {tile: Kind.ICE.value for tile in rink.ice if tile not in layout.stops}
    return replace(maze, walls=walls, things={**maze.things, **ice, **dict.fromkeys(layout.gem, Kind.GEM.value)})
