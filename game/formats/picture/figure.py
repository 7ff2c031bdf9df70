"""Reads one figure apart from its border, and refuses it if a route is drawn in its walls' ink."""

from contextlib import suppress
from itertools import islice

import numpy as np

from game.formats.grid import is_walled, sides
from game.formats.picture.check import has_shut_opening
from game.formats.picture.grid_fit import TileGrid, Tiles, candidate_grids
from game.formats.picture.ink import FULL, Levels
from game.formats.picture.masks import Box, Mask, bounding_box, components, shrunk
from game.formats.picture.outline import first_post, floor_pieces, has_outer_wall, inside_borders
from game.formats.picture.refusals import FramedError, UnclearWallsError
from game.formats.picture.tiling import best_tiles, is_few_blocks, is_noise
from game.formats.picture.walls import read_walls

_MOST_TRIES = 3  # islands, and grids for each, in the search for a route
_SHORTEST_ROUTE = 5  # tiles; a letter or an arrow covers fewer
_ROUTE_ON_RIM = 0.03  # a route meets the figure's rim only at the openings, unlike a piece of the outer wall


def read_figure(levels: Levels, threshold: int, box: Box, mark_side: int | None) -> Tiles | None:
    """Return the tiles in a box, where levels from `threshold` up are ink; None if no grid fits.

    `mark_side` is the side of a square mark, which is one tile if every edge agrees.
    """
    dark, solid = levels >= threshold, levels > FULL * 3 // 4
    if (darkest := bounding_box(solid, box)) and is_walled(solid[darkest], 0.5) and is_walled(dark[box], 0.9):
        box = darkest  # inside a frame of paler ink
    is_shut = is_walled(dark[box], 1)
    tiles, box = _without_border(levels, threshold, box, mark_side)
    if not tiles or is_noise(tiles):
        return None
    axes = (axis._replace(lines=axis.lines + span.start) for axis, span in zip(tiles.grid, box, strict=True))
    tiles = tiles._replace(grid=TileGrid(*axes))
    if _has_route(tiles, dark[box]):
        raise UnclearWallsError
    if has_shut_opening(tiles, levels, threshold):
        raise FramedError if is_shut and is_walled(tiles.walls, 1) else UnclearWallsError
    return tiles


def _without_border(levels: Levels, threshold: int, box: Box, mark_side: int | None) -> tuple[Tiles | None, Box]:
    """Return the tiles inside any frame, title bar or dark page, and the box in which they were read."""
    dark = levels >= threshold
    for inner in inside_borders(dark, box):
        with suppress(UnclearWallsError):
            tiles = best_tiles(levels[inner], threshold, mark_side)
            if tiles and _fills_border(tiles, levels[inner]) and not has_shut_opening(tiles, levels[inner], threshold):
                break
    else:
        return best_tiles(levels[box], threshold, mark_side), box
    if is_few_blocks(dark[box]):
        raise FramedError  # the border could as well be the rock of a cave
    if dark[box].size == dark.size and np.sum(levels[inner] < 0) >= 0.8 * np.sum(levels < 0):
        return tiles, inner  # a dark page, which reaches the picture's edge and holds no marks
    with suppress(UnclearWallsError):
        whole = best_tiles(levels[box], threshold, mark_side)
        if whole and _border_is_cells(whole, dark[box]):
            return whole, box
    return tiles, inner


def _border_is_cells(tiles: Tiles, ink: Mask) -> bool:
    """Return whether even cells fill the figure from wall to wall, so that what looks like a border is solid cells."""
    grid = tiles.grid
    is_whole = grid.ends_in_walls and ink[grid.box].size == ink.size
    if not (is_whole and grid.has_thin_walls and grid.spread <= 2 and tiles.walls[grid.cells].any()):
        return False
    return bool((grid.coverage(ink)[grid.posts] > 0.2).mean() > 0.9)  # a grid of half cells has many bare posts


def _fills_border(tiles: Tiles, inside: Levels) -> bool:
    """Return whether the inside of a border is a whole maze. If not, the border was its outer wall."""
    walls, unread = tiles.walls, np.subtract(inside.shape, inside[tiles.grid.box].shape)
    is_whole = first_post(walls) == (0, 0) and has_outer_wall(walls) and is_walled(walls, 0.7)
    return is_whole and bool((unread < tiles.grid.corridors).all())


def _has_route(tiles: Tiles, ink: Mask) -> bool:
    """Return whether a long island of the ink runs along the corridors of a maze that the other ink draws."""
    # A route that was read as wall fills cells, or else lies on a finer grid with a loop of floor round it.
    is_plain = first_post(tiles.walls) and not (tiles.grid.has_thin_walls and floor_pieces(tiles.walls) < 1)
    if is_plain or not is_walled(tiles.walls, 0.3):
        return False
    labels, boxes = components(ink := shrunk(ink)[0])
    on_rim = np.bincount(np.concatenate(sides(labels)), minlength=len(boxes))
    lengths = (boxes[:, 2:] - boxes[:, :2]).sum(1) * (on_rim < _ROUTE_ON_RIM * np.bincount(labels[ink]))
    longest = (island for island in np.argsort(-lengths)[:_MOST_TRIES] if 2 * lengths[island] > min(ink.shape))
    return any(_is_route(labels == island, ink & (labels != island)) for island in longest)


def _is_route(line: Mask, rest: Mask) -> bool:
    """Return whether the rest of the ink is a maze of cells, and the line keeps to its floor."""
    for grid in islice(candidate_grids(rest), _MOST_TRIES):
        reading = read_walls(rest * np.int8(FULL), FULL, grid, True)
        if reading and reading.is_clear and first_post(walls := reading.tiles.walls):
            crossed = reading.tiles.grid.coverage(line, 1 / 4) > 0
            return bool(crossed.sum() >= _SHORTEST_ROUTE and not (crossed & walls).any())
    return False
