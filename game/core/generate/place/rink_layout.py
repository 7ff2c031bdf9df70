"""Which walls of a rink stand. One at a time is moved, and a change is kept unless it makes a worse puzzle.

Hundreds of layouts are judged, so this is a shortcut past `step`. It accepts only a bare rink: ice, walls, a gem,
and floor at the doors. Its slides are tested equal to those of `step`.
"""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from game.core.generate.place.floor_plan import Steps, is_gap
from game.core.generate.rng import Rng
from game.core.model.tiles import DIRECTIONS, Point

CHANGES = 120
LEAST_SLIDES, ENOUGH_SLIDES = 4, 6  # from door to door


class Layout(NamedTuple):
    stops: list[Point]  # the gaps that are wall
    gem: list[Point]  # none or one


def good_layout(tiles: list[Point], doors: list[Point], has_gem: bool, rng: Rng) -> Layout | None:
    """The route comes by the first door and leaves by the second."""
    gaps = [tile for tile in tiles if is_gap(tile)]
    (left, top), (right, bottom) = tiles[0], tiles[-1]
    middle = [(x, y) for x, y in tiles if left < x < right and top < y < bottom and not is_gap((x, y))]
    best = Layout(rng.shuffled(gaps)[: len(gaps) // 4], [rng.pick(middle)] if has_gem else [])
    merit = _merit(tiles, doors, best)
    for change in range(CHANGES):
        if merit == (0, ENOUGH_SLIDES):
            break
        layout = Layout([*best.stops], [rng.pick(middle)] if has_gem and change % 4 == 0 else best.gem)
        layout.stops[rng.below(len(layout.stops))] = rng.pick(gaps)
        if (changed := _merit(tiles, doors, layout)) >= merit:
            best, merit = layout, changed
    return best if merit >= (0, LEAST_SLIDES) else None


def slides(start: Point, ice: set[Point], floor: set[Point]) -> list[Point]:
    """Where a move each way ends; on `start` itself if it is blocked."""
    ends = []
    for dx, dy in DIRECTIONS.values():
        x, y = start
        while (x + dx, y + dy) in ice:
            x, y = x + dx, y + dy
        ends.append((x + dx, y + dy) if (x + dx, y + dy) in floor else (x, y))
    return ends


def _merit(tiles: list[Point], doors: list[Point], layout: Layout) -> tuple[int, int]:
    """Few faults come first, and then many slides."""
    floor = {*doors, *layout.gem}
    ice = set(tiles).difference(layout.stops, floor)
    leads_to: dict[Point, list[Point]] = {}
    from_door = _counts(doors[0], lambda stop: leads_to.setdefault(stop, slides(stop, ice, floor)))
    to_door = _counts(doors[0], lambda stop: [other for other, ends in leads_to.items() if stop in ends])
    open_tiles = ice | floor
    walked = _counts(tiles[0], lambda at: open_tiles & {(at[0] + dx, at[1] + dy) for dx, dy in DIRECTIONS.values()})
    faults = (
        len(floor - from_door.keys())  # out of reach
        + (len(to_door) < len(from_door))  # the runner could be stranded
        + (len(walked) < len(open_tiles))  # a corner is walled off
        + sum(gem in slides(door, ice, floor) for door in doors[:2] for gem in layout.gem)  # no plan is needed
    )
    return -faults, min(from_door.get(doors[1], 0), ENOUGH_SLIDES)


def _counts(start: Point, leads_to: Callable[[Point], Iterable[Point]]) -> Steps:
    counts, queue = {start: 0}, [start]
    for tile in queue:
        for end in leads_to(tile):
            if end not in counts:
                counts[end] = counts[tile] + 1
                queue.append(end)
    return counts
