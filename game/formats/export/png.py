"""A drawing as PNG. It has no title, and a legend only if there is something to explain."""

import io
import math
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from game.formats.export.drawing import INK, PAPER, ROUTE, THING, Colour, Drawing, Position, font_path
from game.formats.picture import EXIT_MARK, MAX_PIXELS_A_SIDE, START_MARK

_PALETTE = [PAPER, INK, ROUTE, THING, START_MARK, EXIT_MARK]
_CORRIDOR_PIXELS = 24
_PIXEL_BUDGET = 30_000_000
_LEGIBLE_PIXELS = 8
_LEGEND_PIXELS = 13


def write_png(drawing: Drawing, legend: Sequence[str]) -> bytes:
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
        image = _with_legend(image, legend)
    file = io.BytesIO()
    image.save(file, "PNG")
    return file.getvalue()


def _with_legend(image: Image.Image, legend: Sequence[str]) -> Image.Image:
    """Return the image with lines of text under it, and wider if they need that."""
    font = ImageFont.truetype(font_path(), size := max(_LEGEND_PIXELS, min(image.width // 60, 2 * _LEGEND_PIXELS)))
    width, line_height = max([image.width, *(round(font.getlength(line)) + 2 * size for line in legend)]), 3 * size // 2
    left = (width - image.width) // 2
    page = image.crop((-left, 0, width - left, image.height + line_height * (len(legend) + 1)))  # pads with paper
    pen = ImageDraw.Draw(page)
    for row, line in enumerate(legend, 1):
        pen.text((width // 2, image.height + row * line_height), line, _PALETTE.index(THING), font, anchor="ms")
    return page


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
