"""Finds the start and the exits that a picture marks, and tells them from arrows and from a drawn solution."""

import numpy as np

from game.core.model.tiles import DIRECTIONS, Point, ahead
from game.formats.grid import MAX_EXITS, openings, points
from game.formats.picture.grid_fit import Tiles
from game.formats.picture.ink import FULL, GREEN, HUES, RED, Levels
from game.formats.picture.masks import Box, Mask, bounding_box

_SMALLEST_DOT = 0.015  # of a tile


def square_start(levels: Levels) -> tuple[int | None, Box | None]:
    """If the green is one filled square, as a tile would be, return its side and the box round all green and red."""
    green = levels == GREEN
    if not (box := bounding_box(green)):
        return None, None
    height, width = green[box].shape
    if abs(height - width) > width // 4 or green[box].mean() < 0.85:
        return None, None
    return width, bounding_box(green | (levels == RED))


def find_ends(levels: Levels, tiles: Tiles) -> tuple[Point | None, tuple[Point, ...]]:
    """Return the marked start and exits. Green is the start and red an exit; other dots stand in, in reading order."""
    doors = list(openings(tiles.walls) if tiles.doors is None else tiles.doors)
    marks = {hue: _marked_tiles(levels == hue, tiles) for hue in HUES}
    marks |= {hue: ((), False) for hue in (GREEN, RED) if _is_fringe(levels, hue, marks[hue][0], tiles)}
    arrows = {hue: door for hue in marks if (door := _arrow_door(levels == hue, marks[hue][0], doors, tiles))}
    for hue, door in arrows.items():  # an arrow may point in or out, so only green, or red beside green, names an end
        marks[hue] = ((door,) if hue == GREEN or (hue == RED and marks[GREEN][0]) else ()), False
    (greens, _), (reds, are_filled) = marks[GREEN], marks[RED]
    start = greens[0] if _is_one_mark(greens, levels == GREEN, tiles) else None
    exits = reds[:1] if _is_one_mark(reds, levels == RED, tiles) else ()
    if are_filled and len(reds) > 1 and (start or not tiles.grid.has_thin_walls):
        exits = reds if start and not _is_route(start, set(reds)) else ()
    if start and exits:
        return start, exits
    if len(doors) == 2:  # a colour that also shows outside the maze is a caption's or an arrow's
        outside = levels.copy()
        outside[tiles.grid.box] = 0
        marks = {hue: mark for hue, mark in marks.items() if not (outside == hue).any()}
    dots = _dots(levels, tiles, {hue: marks[hue][0] for hue in marks if not {GREEN: start, RED: exits}.get(hue)})
    if not dots and len(doors) < 2 and tiles.grid.first_post:  # dots in the walls' own ink
        inked = (tiles.grid.coverage(levels > FULL // 2, 1 / 6, 1) > 0.02) & ~tiles.walls
        dots = list(points(inked)) if np.count_nonzero(inked) <= 2 else []
    # JPEG gives a mark a rim of other colours, and a dark heart.
    dots = [dot for dot in dots if all(np.ptp((dot, end), axis=0).max() > 1 for end in (start, *exits) if end)]
    dots.sort(key=lambda dot: dot[::-1])
    if len(dots) + bool(start) + bool(exits) == 2:
        return start or dots[0], exits or (dots[-1],)
    if len(dots) == len(doors) == 1 and not (start or exits):
        start = dots[0]
    free = [door for door in tiles.doors or () if door not in (start, *exits)] if len(doors) <= 2 else []
    start = start or (free.pop(0) if free else None)  # the doors of a shaped maze are not on its grid's outer ring
    return start, exits or tuple(free[-1:])


def _marked_tiles(colour: Mask, tiles: Tiles) -> tuple[tuple[Point, ...], bool]:
    """Return the floor tiles with the most of a colour, from the most down, and whether it fills them."""
    if not colour.any():
        return (), False
    shares = tiles.grid.coverage(colour) * ~tiles.walls
    heights, widths = (np.diff(axis.lines).astype(np.float32) for axis in tiles.grid)
    amounts = shares * heights[:, None] * widths
    most = (amounts > 0.7 * amounts.max()) & (tiles.grid.coverage(colour, 1 / 4) > 0.003)
    if np.count_nonzero(most) > MAX_EXITS:
        return (), False
    return tuple(sorted(points(most), key=lambda tile: -amounts[tile[::-1]])), bool((shares[most] > 0.8).all())


def _is_fringe(levels: Levels, hue: int, marked: tuple[Point, ...], tiles: Tiles) -> bool:
    """Return whether a hue is only a trace beside another, as JPEG leaves along a coloured line."""
    if not marked:
        return False
    (x, y), (rows, columns) = marked[0], tiles.grid
    tile = levels[max(0, rows.lines[y]) : rows.lines[y + 1], max(0, columns.lines[x]) : columns.lines[x + 1]]
    return bool(5 * np.count_nonzero(tile == hue) < max(np.count_nonzero(tile == other) for other in HUES))


def _arrow_door(colour: Mask, marked: tuple[Point, ...], doors: list[Point], tiles: Tiles) -> Point | None:
    """Return the door at which a colour draws an arrow: a mark in or beside the door, much of it outside the maze."""
    near = (door for door in doors for tile in marked[:1] if np.ptp((door, tile), axis=0).sum() <= 1)
    if not (door := next(near, None)):
        return None
    inside = tiles.grid.coverage(colour) * np.outer(*(np.diff(axis.lines) for axis in tiles.grid)) * ~tiles.walls
    nearby = Box(*(slice(at - 2, at + 3) for at in door[::-1]))  # far off, the colour may be a frame's fringe
    near_inside = inside[tuple(slice(max(0, span.start), span.stop) for span in nearby)].sum()
    is_arrow = near_inside < 0.7 * colour[tiles.grid.sliced(nearby).box].sum() and inside.sum() < 0.6 * colour.sum()
    return door if is_arrow else None


def _is_one_mark(marked: tuple[Point, ...], colour: Mask, tiles: Tiles) -> bool:
    """Return whether the tiles touch, or are two cells that one patch of colour joins."""
    if not marked or (span := np.ptp(marked, axis=0)).max() > 2:
        return False
    x, y = np.min(marked, axis=0) + span // 2
    return bool(
        span.max() <= 1 or (tiles.grid.has_thin_walls and span.min() == 0 and tiles.grid.coverage(colour)[y, x] > 0.5)
    )


def _dots(levels: Levels, tiles: Tiles, marks: dict[int, tuple[Point, ...]]) -> list[Point]:
    """Return the tiles of each hue that marks one or two places, less the specks that JPEG strews."""
    if not any(marks.values()):
        return []
    dots: set[Point] = set()
    shares = tiles.grid.coverage(levels < 0).T
    for hue, marked in marks.items():
        own = tiles.grid.coverage(levels == hue).T
        if (
            not marked
            or np.sum(own > own.max() / 4) > 10
            or (2 * own[marked[0]] < shares[marked[0]] < shares.sum() / 4)
        ):
            continue  # a route, or its fringe
        if _is_one_mark(marked, levels == hue, tiles):
            dots.update(marked[:1] if len(marked) == 1 or shares.sum() < 7 else ())  # or else a stretch of a route
        elif len(marked) == 2:
            dots.update(marked)
    least = max([_SMALLEST_DOT, *(shares[dot] / 5 for dot in dots)])
    return [dot for dot in dots if shares[dot] >= least]


def _is_route(start: Point, marked: set[Point]) -> bool:
    """Return whether the tiles form a line from the start, rather than several exits."""
    return all(any(ahead(tile, way) in marked for way in DIRECTIONS) for tile in (start, *marked))
