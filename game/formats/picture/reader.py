"""The maze in a picture. Each likely colour is tried as the wall, and the reading most like a maze is taken."""

from typing import NamedTuple

import numpy as np

from game.core.i18n import tr
from game.core.model.errors import MazeError
from game.core.model.maze import Walls
from game.formats.grid import Grid, is_walled
from game.formats.picture.crop import SeveralMazesError
from game.formats.picture.margins import first_posts, without_title_bar
from game.formats.picture.marks import find_ends
from game.formats.picture.pixels import decoded
from game.formats.picture.ruling import Ruling
from game.formats.picture.shades import Colouring, Pixels, colourings, indexed
from game.formats.picture.tiles import read_tiles

_SOUND = 2  # the score of a maze that is walled in and all of a piece
_TELLING_TILES = 49  # fewer may look like a maze by chance
_PIXELS_TO_TRY = 60_000_000  # over all colourings but the first, which bounds the time


class _Reading(NamedTuple):
    colouring: Colouring
    ruling: Ruling
    walls: Walls
    score: float


def read_picture(data: bytes, wall: str | None = None) -> Grid:
    """`wall` is "light" or "dark", if the user has said which."""
    pixels = indexed(decoded(data))
    readings = _readings(pixels, wall)
    best = max(readings, key=lambda reading: reading.score - _is_only_a_page(reading))
    other = "dark" if best.colouring.wall == "light" else "light"
    has_rival = any(rival.colouring.wall == other and rival.score > best.score - 1 for rival in readings)
    start, exits = find_ends(best.colouring.shades(pixels), best.ruling, best.walls)
    is_sure = wall or (_is_sound(best) and not has_rival)
    return Grid(best.walls, start, exits, () if is_sure else (_doubt(other),), other)


def _doubt(other: str) -> str:
    if other == "light":
        return tr("dark was read as wall; if light is the wall, use --wall light")
    return tr("light was read as wall; if dark is the wall, use --wall dark")


def _readings(pixels: Pixels, wall: str | None) -> list[_Reading]:
    """Those worth weighing, at least one. The search ends at a reading that leaves nothing to doubt."""
    guesses = [guess for guess in colourings(pixels) if wall in (None, guess.wall)]
    readings: list[_Reading] = []
    refusals: list[MazeError] = []
    for guess in guesses[: 1 + _PIXELS_TO_TRY // pixels.size]:
        if len(guess.inks) > 1 and any(seen.colouring.wall == guess.wall and _is_maze(seen.walls) for seen in readings):
            continue  # one ink draws a maze, so a second would be its solution
        try:
            ruling, walls = read_tiles(guess.shades(pixels))
        except SeveralMazesError:
            if not readings:
                raise
            continue
        except MazeError as refusal:
            refusals.append(refusal)
            continue
        if not guess.is_print:
            ruling, walls = without_title_bar(ruling, walls)
        score = _score(ruling, walls)
        if guess.is_print or (wall and guess is guesses[0]) or _is_believed(guess, walls, score):
            readings.append(_Reading(guess, ruling, walls, score + 0.25 * guess.is_print))
            if _is_sound(readings[-1]) and _is_framed(walls) and not _has_moat(walls) and walls.size >= _TELLING_TILES:
                break
    if not readings:
        raise refusals[0] if refusals else MazeError(tr("the picture shows no walls that stand out from their floor"))
    return readings


def _score(ruling: Ruling, walls: Walls) -> float:
    """A point for each sign of a maze, and one off for each sign that it is inside out or has lost its walls."""
    wall, corridor = ruling.columns.strokes
    signs = _is_framed(walls), _pieces(~walls) <= 1, corridor > 2.5 * wall
    return sum(signs) - sum((_has_moat(walls), 2 * (_is_framed(walls) and _is_bare(walls)), wall > 2.5 * corridor))


def _is_sound(reading: _Reading) -> bool:
    """Inside out, a maze of thin lines is nearly all wall."""
    return reading.score >= _SOUND and bool(reading.walls[1:-1, 1:-1].mean() < 0.7)


def _is_only_a_page(reading: _Reading) -> bool:
    """The page round a field of obstacles makes a perfect outer wall, with scraps of floor inside it."""
    walls = reading.walls
    return not reading.colouring.is_print and is_walled(walls, 1) and _pieces(~walls) > 1 and not first_posts(walls)


def _is_believed(guess: Colouring, walls: Walls, score: float) -> bool:
    """Almost any shape is a cave in its page, and a second ink may be a route, which would fill cells."""
    if len(guess.inks) > 1:
        is_dense = min(walls.shape) > 9 and walls[1:-1, 1:-1].mean() > 0.3
        return score >= _SOUND and _is_maze(walls) and bool(first_posts(walls) or is_dense)
    return score >= 1 and _is_maze(walls) and (walls.size >= _TELLING_TILES or score > _SOUND)


def _is_maze(walls: Walls) -> bool:
    rows, columns = (slice(side // 4, side - side // 4) for side in walls.shape)
    return _is_framed(walls) and not _is_bare(walls) and bool(walls[rows, columns].mean() < 0.75)


def _is_framed(walls: Walls) -> bool:
    """Whether the outer ring is wall but for a few openings."""
    inside = walls[1:-1, 1:-1]
    gaps = np.count_nonzero(~walls) - np.count_nonzero(~inside)
    return bool(gaps <= max(2, (walls.size - inside.size) // 16)) and is_walled(walls, 0.5)


def _has_moat(walls: Walls) -> bool:
    """Whether a corridor runs right round inside the outer wall, as a frame does when it is read as floor."""
    return min(walls.shape) > 7 and _is_framed(~walls[1:-1, 1:-1])


def _is_bare(walls: Walls) -> bool:
    """Whether the inside holds nothing but posts, or next to nothing but wall."""
    inside = walls[1:-1, 1:-1]
    return not (inside[::2, 1::2].any() or inside[1::2, ::2].any()) or bool(inside.mean() > 0.9)


def _pieces(floor: Walls) -> int:
    """How many separate pieces there are, less the loops in them: Euler's count, which needs no search."""
    across, down = floor[:, 1:] & floor[:, :-1], floor[1:] & floor[:-1]
    count = np.count_nonzero
    return int(count(floor) - count(across) - count(down) + count(across[1:] & across[:-1]))
