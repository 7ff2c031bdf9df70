"""A drawing as PNG. It has no title, so that it holds the maze alone and opens again."""

import io
import math
from itertools import pairwise

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from game.formats.export.drawing import EXIT, INK, PAPER, ROUTE, START, THING, Colour, Drawing, Spot
from game.formats.picture import MAX_PIXELS_A_SIDE

_PALETTE = [PAPER, INK, ROUTE, THING, START, EXIT]
_CORRIDOR_PIXELS = 24
_AMPLE_PIXELS = 30_000_000
_LEGIBLE_PIXELS = 8


def write_png(drawing: Drawing) -> bytes:
    scale = _scale(drawing)
    margin = min(drawing.corridor * scale, 16)

    def pixel(spot: Spot) -> tuple[int, int]:
        return int(spot[0] * scale) + margin, int(spot[1] * scale) + margin

    def fill(colour: Colour, left: int, top: int, width: int, height: int) -> None:
        sheet.paste(_PALETTE.index(colour), (left, top, left + width, top + height))

    sheet = _walls(drawing, scale, margin)
    thickness = max(1, round(drawing.route_width * scale))
    for line in drawing.route:
        for leg in pairwise(line):
            (left, top), (right, bottom) = sorted(map(pixel, leg))
            fill(ROUTE, left - thickness // 2, top - thickness // 2, right - left + thickness, bottom - top + thickness)
    for box, colour, _ in drawing.ends:
        fill(colour, *pixel((box.x, box.y)), box.width * scale, box.height * scale)
    if drawing.things and drawing.corridor * scale >= _LEGIBLE_PIXELS:
        pen, font = ImageDraw.Draw(sheet), ImageFont.load_default(round(drawing.letter_size * scale))
        for spot, glyph in drawing.things:
            pen.text(pixel(spot), glyph, _PALETTE.index(THING), font, anchor="mm")
    file = io.BytesIO()
    sheet.save(file, "PNG")
    return file.getvalue()


def _scale(drawing: Drawing) -> int:
    """Pixels a unit: fewer for a large maze."""
    width, height = drawing.size
    fitting = min(math.isqrt(_AMPLE_PIXELS // (width * height)), MAX_PIXELS_A_SIDE // (max(width, height) + 32))
    return max(1, min(_CORRIDOR_PIXELS // drawing.corridor, fitting))


def _walls(drawing: Drawing, scale: int, margin: int) -> Image.Image:
    """A byte a pixel, which keeps the largest pictures small."""
    tiles = np.pad(drawing.walls, 1).view(np.uint8)
    for axis, edges in enumerate((drawing.ys, drawing.xs)):
        tiles = tiles.repeat([margin, *np.diff(edges) * scale, margin], axis)
    sheet = Image.fromarray(tiles)
    sheet.putpalette([channel for colour in _PALETTE for channel in colour])
    return sheet
