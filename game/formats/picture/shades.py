"""From a picture's bytes to one small number a pixel: how much ink it holds, or which colour."""

import io
from collections.abc import Iterator
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.core.model.errors import MazeError
from game.formats.picture.damage import undamaged
from game.formats.picture.header import DAMAGED, check_picture_size
from game.formats.quiet_pygame import pygame

Shades: TypeAlias = NDArray[np.int8]  # from 0 for bare paper to INK, or one of the colours below

INK = 20
GREEN, RED, OTHER_COLOUR = -1, -2, -3

_STRIP_PIXELS = 1 << 19
_COLOURS = (np.indices((32, 32, 32)).reshape(3, -1).T * (255 / 31)).astype(np.float32)  # five bits a channel
_LIGHTNESS = _COLOURS @ np.array([0.3, 0.59, 0.11], np.float32)
_CHROMA = np.ptp(_COLOURS, axis=1)
_LEAST_CONTRAST = 80
_DIMMEST_COLOUR = 95  # JPEG bleeds a mark's colour into the walls beside it
_TINT = 55  # how far from the line between paper and ink a colour must lie to be a colour


def read_shades(data: bytes) -> Shades:
    check_picture_size(data)
    try:
        surface = pygame.image.load(io.BytesIO(undamaged(data)))
    except (pygame.error, MemoryError):
        raise MazeError(DAMAGED) from None
    width, height = surface.get_size()
    colours = np.empty((height, width), np.uint16)
    counts = np.zeros(len(_COLOURS), np.int64)
    for top, strip in _strips(surface):
        colours[top : top + len(strip)] = strip
        counts += np.bincount(strip.ravel(), minlength=len(_COLOURS))
    return _shade_table(*_paper_and_ink(counts))[colours]


def _strips(surface: pygame.Surface) -> Iterator[tuple[int, NDArray[np.uint16]]]:
    """Rows of indices into `_COLOURS`. Each strip is laid on white, so that transparent is floor."""
    width, height = surface.get_size()
    rows = min(height, _STRIP_PIXELS // width)
    sheet = pygame.Surface((width, rows), 0, 32, (0xFF0000, 0xFF00, 0xFF, 0))
    for top in range(0, height, rows):
        sheet.fill("white")
        sheet.blit(surface, (0, -top))
        rgb = np.frombuffer(sheet.get_buffer().raw, np.uint32).reshape(rows, width)[: height - top]
        yield top, ((rgb >> 9 & 0x7C00) | (rgb >> 6 & 0x3E0) | (rgb >> 3 & 0x1F)).astype(np.uint16)


def _paper_and_ink(counts: NDArray[np.int64]) -> tuple[int, int]:
    """The commonest light colour and the commonest dark one.

    Greys and extremes count for more: a bold solution or a frame may cover more pixels than thin walls do.
    """
    votes = counts * np.where(_CHROMA < _TINT, 10, 1)
    paper = int(np.argmax(votes * (_LIGHTNESS > 128) * (_LIGHTNESS / 255) ** 4))
    ink_votes = votes * (_LIGHTNESS[paper] - _LEAST_CONTRAST > _LIGHTNESS) * (1.05 - _LIGHTNESS / 255) ** 4
    if not (counts[paper] and ink_votes.any()):
        raise MazeError("the picture has no dark walls on a light floor")
    return paper, int(ink_votes.argmax())


def _shade_table(paper: int, ink: int) -> Shades:
    axis = _COLOURS[ink] - _COLOURS[paper]
    share = (_COLOURS - _COLOURS[paper]) @ axis / (axis @ axis)
    tint = np.ptp(_COLOURS - _COLOURS[paper] - share[:, None] * axis, axis=1)
    table: Shades = np.rint(share.clip(0, 1) * INK).astype(np.int8)
    coloured = (tint > _TINT) & (_CHROMA > _TINT) & (_COLOURS.max(1) > _DIMMEST_COLOUR)
    red, green, blue = _COLOURS.T
    table[coloured] = OTHER_COLOUR
    table[coloured & (green - np.maximum(red, blue) > 0.4 * _CHROMA)] = GREEN
    table[coloured & (red - np.maximum(green, blue) > 0.7 * _CHROMA)] = RED
    return table
