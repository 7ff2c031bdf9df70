"""A drawing as PNG. It has no title, so that it holds the maze alone and opens again."""

import io
import math
from itertools import pairwise

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from game.formats.export.drawing import EXIT, INK, PAPER, ROUTE, START, THING, Colour, Drawing, Position
from game.formats.picture import MAX_PIXELS_A_SIDE

_PALETTE = [PAPER, INK, ROUTE, THING, START, EXIT]
_CORRIDOR_PIXELS = 24
_PIXEL_BUDGET = 30_000_000
_LEGIBLE_PIXELS = 8


def write_png(drawing: Drawing) -> bytes:
    scale = _scale(drawing)
    margin = min(drawing.corridor * scale, 16)

    def pixel(spot: Position) -> tuple[int, int]:
        return int(spot[0] * scale) + margin, int(spot[1] * scale) + margin

    def fill(colour: Colour, left: int, top: int, width: int, height: int) -> None:
        image.paste(_PALETTE.index(colour), (left, top, left + width, top + height))

    image = _wall_image(drawing, scale, margin)
    thickness = max(1, round(drawing.route_width * scale))
    for line in drawing.route:
        for leg in pairwise(line):
            (left, top), (right, bottom) = sorted(map(pixel, leg))
            fill(ROUTE, left - thickness // 2, top - thickness // 2, right - left + thickness, bottom - top + thickness)
    for box, colour, _ in drawing.ends:
        fill(colour, *pixel((box.x, box.y)), box.width * scale, box.height * scale)
    if drawing.things and drawing.corridor * scale >= _LEGIBLE_PIXELS:
        pen, font = ImageDraw.Draw(image), ImageFont.load_default(round(drawing.letter_size * scale))
        for spot, glyph in drawing.things:
            pen.text(pixel(spot), glyph, _PALETTE.index(THING), font, anchor="mm")
    file = io.BytesIO()
    image.save(file, "PNG")
    return file.getvalue()


def _scale(drawing: Drawing) -> int:
    """Return the pixels per unit, which are fewer for a large maze."""
    width, height = drawing.size
    fitting = min(math.isqrt(_PIXEL_BUDGET // (width * height)), MAX_PIXELS_A_SIDE // (max(width, height) + 32))
    return max(1, min(_CORRIDOR_PIXELS // drawing.corridor, fitting))


def _wall_image(drawing: Drawing, scale: int, margin: int) -> Image.Image:
    """Return an image of the walls. It has a palette, since a byte a pixel keeps the largest pictures small."""
    tiles = np.pad(drawing.walls, 1).view(np.uint8)
    for axis, edges in enumerate((drawing.ys, drawing.xs)):
        tiles = tiles.repeat([margin, *np.diff(edges) * scale, margin], axis)
    image = Image.fromarray(tiles)
    image.putpalette([channel for colour in _PALETTE for channel in colour])
    return image
