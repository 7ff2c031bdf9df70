"""A drawing as SVG."""

import math
from collections.abc import Iterator, Sequence
from html import escape

from game.formats.export.drawing import INK, PAPER, ROUTE, THING, Box, Colour, Drawing, Position
from game.formats.grid import one_line

_CORRIDOR_PIXELS = 16


def write_svg(drawing: Drawing, legend: Sequence[str]) -> str:
    width, height = drawing.size
    title_size = max(width, height) / 30
    margin = max(drawing.corridor, round(title_size))
    legend_size = min(title_size, 1.7 * width / max(map(len, legend), default=1))
    line_height = 1.4 * legend_size
    page = Box(-margin, -3 * margin, width + 2 * margin, height + 4 * margin + math.ceil(len(legend) * line_height))
    scale = _CORRIDOR_PIXELS / drawing.corridor
    title = one_line(drawing.title)
    # A letter is seldom wider than two thirds of its size.
    title_size = min(title_size, 1.5 * width / max(1, len(title)))
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{" ".join(map(str, page))}"'
        f' width="{page.width * scale:.0f}" height="{page.height * scale:.0f}"'
        ' stroke="none" font-family="sans-serif" font-weight="bold" text-anchor="middle">',
        f"<title>{escape(title)}</title>",
        _rect(page, PAPER),
        _text((width / 2, -1.5 * margin), title, title_size, INK),
        *_shapes(drawing),
        *(
            _text((width / 2, height + (row + 1) * line_height), line, legend_size, THING)
            for row, line in enumerate(legend)
        ),
        "</svg>\n",
    ]
    return "\n".join(lines)


def _shapes(drawing: Drawing) -> Iterator[str]:
    outlines = "\n".join(f"M{x} {y}h{width}v{height}h-{width}z" for x, y, width, height in drawing.wall_boxes())
    yield f'<path fill="{_hex(INK)}" d="{outlines}"/>'
    for line in drawing.route:
        spots = " ".join(f"{x},{y}" for x, y in line)
        yield (
            f'<polyline points="{spots}" fill="none" stroke="{_hex(ROUTE)}"'
            f' stroke-width="{drawing.route_width}" stroke-linejoin="round"/>'
        )
    for box, colour, letter in drawing.ends:
        yield _rect(box, colour)
        yield _text(box.centre, letter, drawing.letter_size, PAPER)
    for spot, glyph in drawing.things:
        yield _text(spot, glyph, drawing.letter_size, THING)


def _rect(box: Box, colour: Colour) -> str:
    return f'<rect x="{box.x}" y="{box.y}" width="{box.width}" height="{box.height}" fill="{_hex(colour)}"/>'


def _text(centre: Position, text: str, size: float, colour: Colour) -> str:
    x, baseline = centre[0], centre[1] + 0.36 * size
    return f'<text x="{x}" y="{baseline:.2f}" font-size="{size:.2f}" fill="{_hex(colour)}">{escape(text)}</text>'


def _hex(colour: Colour) -> str:
    return "#" + bytes(colour).hex()
