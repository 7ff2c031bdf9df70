"""Scores the reading that each palette gives, and says when the evidence leaves the wall's colour in doubt."""

from typing import NamedTuple

import numpy as np

from game.core.model.maze import Walls
from game.formats.grid import is_walled, sides
from game.formats.picture.grid_fit import Tiles
from game.formats.picture.ink import FULL, Levels, Palette
from game.formats.picture.masks import Box, bounding_box, components
from game.formats.picture.outline import first_post, floor_pieces, has_few_corners, has_outer_wall
from game.formats.picture.page import is_bare, is_maze

_SOUND = 2  # the score of a maze that is walled in and all of a piece
TELLING_TILES = 49  # fewer may look like a maze by chance
_SPARSE = 0.35  # shapes that cover more of a field look alike either way round


class Candidate(NamedTuple):
    """The tiles that one palette gives, and how much they look like a maze."""

    palette: Palette
    tiles: Tiles
    score: float


def scored(palette: Palette, tiles: Tiles, is_trusted: bool) -> Candidate | None:
    """Score tiles by the signs of a maze. Return None for an untrusted palette that shows too few of them."""
    walls, wall, corridor = tiles.walls, tiles.grid.columns.wall, tiles.grid.columns.corridor
    if np.count_nonzero(~walls) < 3:  # no more than the marks
        return None
    if palette.is_smeared and tiles.grid.has_thin_walls and not first_post(walls):
        return None  # faint lines have left cells outside, or a route of a similar colour has filled them
    is_closed = tiles.doors is not None or has_outer_wall(walls)
    score = is_closed + (floor_pieces(walls) <= 1) + (corridor > 2.5 * wall)
    score -= _has_moat(walls) + 2 * (is_closed and is_bare(walls)) + (wall > 2.5 * corridor)  # inside out, or empty
    if len(palette.inks) > 1:  # a second ink may be a route, which would fill cells
        is_dense = not tiles.grid.has_thin_walls and min(walls.shape) > 9 and walls[1:-1, 1:-1].mean() > 0.3
        is_plausible = score >= _SOUND and floor_pieces(walls) <= 1 and bool(first_post(walls) or is_dense)
    else:  # almost any shape is a cave in its page
        is_plausible = score >= 1 and (walls.size >= TELLING_TILES or score > _SOUND)
    if (is_trusted and (score >= 0 or walls.mean() < 0.9)) or (is_plausible and is_maze(tiles)):
        return Candidate(palette, tiles, score + 0.25 * palette.is_print)
    return None


def is_sound(candidate: Candidate) -> bool:
    """Return whether a candidate scores well, and is not nearly all wall as a maze of lines is when inside out."""
    tiles = candidate.tiles
    return candidate.score >= _SOUND and (tiles.doors is not None or bool(tiles.walls[1:-1, 1:-1].mean() < 0.7))


def is_decisive(candidate: Candidate) -> bool:
    """Return whether a candidate is so plainly a maze that no other palette need be tried."""
    walls = candidate.tiles.walls
    return is_sound(candidate) and has_outer_wall(walls) and not _has_moat(walls) and walls.size >= TELLING_TILES


def is_part(candidate: Candidate, found: list[Candidate]) -> bool:
    """Return whether another palette shows a much larger maze round this one, as it does round a fringe."""
    box, wall = candidate.tiles.grid.box, candidate.palette.wall
    others = (each.tiles.grid.box for each in found if each.palette.wall == wall and is_sound(each))
    return any(other.contains(box) and other.area > 2 * box.area for other in others)


def is_wall_in_doubt(best: Candidate, found: list[Candidate], levels: Levels) -> bool:
    """Return whether the picture looks nearly as much like a maze with light and dark swapped, or like none."""
    walls = best.tiles.walls
    is_edge_floor = np.concatenate(sides(levels)).mean() < FULL / 2
    is_on_page = best.palette.is_print and is_edge_floor
    if best.palette.wall == "light" and not is_edge_floor and not first_post(walls) and walls[1::2, 1::2].any():
        return True  # a cave in light rock is also a dark shape on a light page
    has_margin = levels[best.tiles.grid.box].size < levels.size
    is_room = first_post(walls) or (has_outer_wall(walls) and walls.mean() < _SPARSE)
    is_plain = has_few_corners(walls) and not best.tiles.grid.has_thin_walls
    if is_plain and ((has_margin and not is_room) or _holds_one_island(walls)):
        return True  # the margin, or the floor round the island, may be the rock of a cave
    if has_margin and not is_edge_floor and not first_post(walls) and _has_moat(walls):
        return True  # the moat may be the outer wall of a cave, and the page round it floor
    for rival in (each for each in found if each.palette.wall != best.palette.wall and each.score > best.score - 1):
        other = rival.tiles.walls
        is_cells = first_post(other) == (0, 0) and floor_pieces(other) <= 1 and not is_walled(~other[1:-1, 1:-1], 1)
        if is_cells or not (is_on_page or first_post(walls)) or _has_moat(walls):
            return True
    is_walled_in = has_outer_wall(walls) and walls[1:-1, 1:-1].mean() < 0.6
    if is_sound(best) or (is_on_page and is_walled_in):
        return False
    is_usual = is_walled_in or first_post(walls) or (walls.mean() < _SPARSE and not _hangs_together(walls))
    return not (best.palette.is_print and is_usual and _hangs_together(~walls))


def _holds_one_island(walls: Walls) -> bool:
    """Return whether the floor is a plain rectangle round one piece of wall."""
    inside = walls[bounding_box(~walls) or Box.whole(walls.shape)]
    return is_walled(~inside, 1) and _hangs_together(inside)


def _hangs_together(tiles: Walls) -> bool:
    """Return whether most of these tiles are one piece, as a floor is."""
    pieces = np.bincount(components(tiles[:500, :500])[0].ravel(), minlength=2)[1:]  # a sample bounds the time
    return bool(pieces.max() > 0.75 * pieces.sum())


def _has_moat(walls: Walls) -> bool:
    """Return whether a corridor runs right round inside the outer wall, as a frame does when it is read as floor."""
    if walls[1:-1].all(1).any() or walls[:, 1:-1].all(0).any():  # a page or a title thickens the outer wall
        labels = components(~walls)[0]
        floor = bounding_box(labels == np.bincount(labels[~walls], minlength=1).argmax())
        walls = np.pad(walls[floor], 1, constant_values=True)
    bridges = sum(np.sum(side[2:-1] > side[1:-2]) for side in sides(walls, 1))
    return min(walls.shape) > 7 and is_walled(~walls[1:-1, 1:-1], 0.5) and bool(bridges <= 2)
