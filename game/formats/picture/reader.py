"""Reads the maze in a picture file: as it is under each likely palette, or straightened if it is a photograph."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps

from game.core.i18n import tr
from game.core.model.errors import MazeError
from game.core.model.maze import Walls
from game.formats.grid import Grid, Question, is_walled, sides
from game.formats.picture import EXIT_MARK, START_MARK, is_pdf
from game.formats.picture.candidates import (
    TELLING_TILES,
    Candidate,
    is_decisive,
    is_part,
    is_sound,
    is_wall_in_doubt,
    scored,
)
from game.formats.picture.check import disagrees
from game.formats.picture.decode import decoded, pdf_pages
from game.formats.picture.ends import find_ends
from game.formats.picture.ink import FULL, Levels, candidate_palettes, has_flat_colours, quantized
from game.formats.picture.masks import Box, bounding_box
from game.formats.picture.outline import floor_pieces
from game.formats.picture.page import is_bare, is_maze, read_page
from game.formats.picture.refusals import CutOffError, FramedError, SeveralMazesError, UnclearWallsError
from game.formats.picture.straighten import straightened

_OWN_PALETTE = bytes(START_MARK + EXIT_MARK)  # in the header of each PNG that the game writes
_DRAWN_COLOURS = 512  # more come from JPEG, or from a camera
_DARK_PAGE = 128  # a page is dark if its whole edge is below mid-grey
_LARGE_PIXELS = 2_000_000
_PIXELS_TO_TRY = 20_000_000  # over all palettes but the first, which bounds the time


def read_picture(data: bytes, wall: str | None = None) -> Grid:
    """Return the maze in a picture or a PDF. `wall` is "light" or "dark", if the user has said which."""
    if is_pdf(data):
        return _first_maze_page(data, wall)[1]
    image, is_own = decoded(data), _OWN_PALETTE in data[:100] and wall != "light"
    return (is_own and _read_drawing(image, "dark", most_palettes=1)) or _read_image(image, wall)


def thumbnail(data: bytes, side: int) -> NDArray[np.uint8]:
    """Return the picture, or the PDF's page that is read, as [y, x, rgb] and at most `side` pixels either way."""
    image = _first_maze_page(data, None)[0] if is_pdf(data) else decoded(data)
    image.thumbnail((side, side))
    return np.array(image)


def _first_maze_page(data: bytes, wall: str | None) -> tuple[Image.Image, Grid]:
    """Return the first page of a PDF that holds one maze, and that maze."""
    refusal, number = None, 0
    for number, page in enumerate(pdf_pages(data), 1):
        try:
            grid = _read_image(page, wall or "dark")
        except (CutOffError, FramedError, SeveralMazesError, UnclearWallsError) as error:
            refusal = refusal or error
        except MazeError:
            continue
        else:
            walls = grid.walls
            if is_walled(walls, 0.5) and not is_bare(walls) and floor_pieces(walls) < len(walls) / 3:
                return page, replace(grid, notes=(tr("page {number} was read", number=number),) * (number > 1))
    raise refusal or MazeError(tr("no maze on a square grid was found up to page {number}", number=number))


def _read_image(image: Image.Image, wall: str | None) -> Grid:
    """Return the maze by the likelier method, or else by the other."""
    is_drawing, refusal = image.width * image.height < _LARGE_PIXELS or has_flat_colours(image), None
    for method in (_read_drawing, _read_photograph) if is_drawing else (_read_photograph, _read_drawing):
        try:
            if grid := method(image, wall):
                is_shut_drawing = refusal and is_walled(grid.walls, 1) and has_flat_colours(image)
                if is_shut_drawing and np.concatenate(sides(np.asarray(image.convert("L")))).max() < _DARK_PAGE:
                    raise FramedError  # straightening takes the page away, and with it any notch for an opening
                return grid
        except UnclearWallsError as error:
            refusal = error
    if refusal:
        raise refusal
    if all(high - low < 40 for low, high in image.getextrema()):  # type: ignore[misc]
        raise MazeError(tr("the picture shows no walls that stand out from their floor"))
    raise MazeError(
        tr("the picture shows no square grid of solid walls on a plain floor; round and hexagonal mazes cannot be read")
    )


def _read_photograph(image: Image.Image, wall: str | None) -> Grid | None:
    """Return the maze in a scan or photograph. It must be walled in, since part of it may be lost in shadow."""
    if not (page := straightened(ImageOps.invert(image) if wall == "light" else image)):
        return None
    palettes = candidate_palettes(pixels := quantized(page))
    for palette in palettes[:1] + [each for each in palettes if each.is_smeared][:1]:
        tiles = read_page(levels := palette.levels(pixels), hairlines=False)  # what is faint may be a shadow
        found = tiles and scored(palette, tiles, False)
        if tiles and found and is_sound(found) and not disagrees(tiles, levels, palette.inky(pixels), True):
            return Grid(tiles.walls, *find_ends(levels, tiles), swap="dark" if wall == "light" else "light")
    return None


def _read_drawing(image: Image.Image, wall: str | None, most_palettes: int | None = None) -> Grid | None:
    """Return the maze in an upright picture, under the palette that makes it look most like one."""
    pixels, is_lossless = quantized(image), image.format != "JPEG" and bool(image.getcolors(_DRAWN_COLOURS))
    palettes = [palette for palette in candidate_palettes(pixels) if wall in (None, palette.wall)]
    palettes = [palette for palette in palettes if is_lossless or not palette.is_fringe]
    found: list[Candidate] = []
    refusal = None
    for palette in palettes[: most_palettes or 1 + _PIXELS_TO_TRY // pixels.size]:
        if len(palette.inks) > 1 and any(seen.palette.wall == palette.wall and is_maze(seen.tiles) for seen in found):
            continue  # one ink draws a maze, so a second would be its solution
        levels = palette.levels(pixels)
        is_flat = np.mean((levels[::3, ::3] == 0) | (levels[::3, ::3] >= FULL - 1)) > 0.6
        if not is_flat and pixels.size > _LARGE_PIXELS:
            break  # a photograph, in which the other palettes would only cost time
        try:
            tiles = read_page(levels)
        except MazeError as error:
            is_cut_off = isinstance(error, CutOffError) and levels.mean() < 0.6 * FULL  # or else it is inside out
            if (is_cut_off or isinstance(error, (FramedError, SeveralMazesError))) and not found:
                raise
            refusal = refusal or error
            continue
        is_trusted = bool(is_flat and (palette.is_print or (wall and palette is palettes[0])))
        if tiles and max(tiles.grid.corridors) < 2 and not is_lossless:
            continue  # single pixels are tiles only in a drawing, and not in a JPEG's many colours
        if tiles and (candidate := scored(palette, tiles, is_trusted)):
            found.append(candidate)
            if is_decisive(candidate):
                break
    best = max((each for each in found if not is_part(each, found)), key=lambda each: each.score, default=None)
    if refusal and not (best and (is_sound(best) or best.palette.is_print)):
        raise refusal
    if not best:
        return None
    levels, inky = best.palette.levels(pixels), None if is_lossless else best.palette.inky(pixels)
    if disagrees(best.tiles, levels, inky, not (is_lossless or has_flat_colours(image))):
        raise UnclearWallsError
    return _chosen_grid(best, found, levels, wall)


def _chosen_grid(best: Candidate, found: list[Candidate], levels: Levels, wall: str | None) -> Grid:
    """Return the best candidate with its ends, and a question if its wall is in doubt. Refuse it if it is no maze."""
    walls = best.tiles.walls
    is_only_a_route = levels.min() < 0 and best.tiles.grid.coverage(levels < 0)[~walls].mean() > 0.7
    if _is_framed_box(walls):
        raise FramedError
    if is_only_a_route and walls.size >= TELLING_TILES:
        raise UnclearWallsError
    other = "dark" if best.palette.wall == "light" else "light"
    grid = Grid(walls, *find_ends(levels, best.tiles), swap=other)
    if wall or not is_wall_in_doubt(best, found, levels):
        return grid
    cause = tr("either the light or the dark could be the wall")
    return replace(grid, questions=(Question("--wall", cause, (best.palette.wall, other)),))


def _is_framed_box(walls: Walls) -> bool:
    """Return whether all that the outer wall holds is a shut box, as it does when a frame is read as wall."""
    inner = bounding_box(walls, Box.whole(walls.shape).inset(1, 1, 1, 1))
    is_ring = is_walled(walls, 1) and is_walled(~walls[1:-1, 1:-1], 1)
    return bool(inner and is_ring and is_walled(walls[inner], 1) and not walls[inner].all())
