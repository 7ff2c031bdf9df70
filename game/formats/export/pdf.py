"""Drawings on PDF pages, through reportlab."""

import io
import math
from collections.abc import Sequence
from functools import cache

from game.core.i18n import tr
from game.core.model.errors import MazeError
from game.formats.export.drawing import INK, PAPER, ROUTE, THING, Colour, Drawing, Position, font_path
from game.formats.export.paper import Figure
from game.formats.grid import one_line

try:
    from reportlab.lib.pagesizes import A4, LETTER
    from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
    from reportlab.pdfbase.ttfonts import TTFont
    from reportlab.pdfgen.canvas import Canvas
except ImportError:
    raise MazeError(
        tr('PDF needs the extra "pdf": in the game\'s folder, run pip install ".[pdf]" (or pip install reportlab)')
    ) from None

PAPERS = {"a4": A4, "letter": LETTER}

# In points.
_MARGIN = 48
_GUTTER = 24
_HEADING = 22
_LEGEND_LINE = 12
_SMALL_AND_HIGH = "*"
_ARROW = 0.9  # of a corridor


class Document:
    """A PDF that is written a page at a time."""

    def __init__(self, title: str, paper: str = "a4") -> None:
        self._file = io.BytesIO()
        self._width, self._height = PAPERS[paper]
        self._canvas = Canvas(self._file, PAPERS[paper], invariant=True)
        self._title = one_line(title)
        self._missing_letters: dict[str, None] = {}  # the letters that the font lacks, in the order met
        self._canvas.setTitle(self._title)
        self._canvas.setCreator("Maze Dash")

    def add_cover(self, emblem: Figure, lines: Sequence[str]) -> None:
        middle, width = self._width / 2, self._width - 2 * _MARGIN
        self._draw_text((middle, self._height * 0.85), self._title, 44, INK, width)
        self._draw_figure(emblem, (_MARGIN, self._height * 0.79), width, self._height * 0.56)
        for row, line in enumerate(lines):
            self._draw_text((middle, self._height * (0.19 - 0.08 * row)), line, 18, INK, width)
        self._canvas.showPage()

    def add_page(self, figures: Sequence[Figure], slots: int = 1, footer: str = "") -> None:
        columns = max(
            (count for count in range(1, slots + 1) if slots % count == 0),
            key=lambda count: min(_scale(figure, *self._slot_size(count, slots // count)) for figure in figures),
        )
        width, height = self._slot_size(columns, slots // columns)
        for index, figure in enumerate(figures):
            row, column = divmod(index, columns)
            corner = _MARGIN + column * (width + _GUTTER), self._height - _MARGIN - row * (height + _GUTTER)
            self._draw_figure(figure, corner, width, height)
        if footer:
            self._draw_text((self._width / 2, _MARGIN / 2), f"{footer} · {self._canvas.getPageNumber()}", 8, INK)
        self._canvas.showPage()

    def finish(self) -> tuple[bytes, str]:
        """Return the file, and a note that names any letters which could not be printed."""
        self._canvas.save()
        letters = " ".join(list(self._missing_letters)[:20]) + " …" * (len(self._missing_letters) > 20)
        note = tr("the PDF's font lacks these letters, so they are left out: {letters}", letters=letters)
        return self._file.getvalue(), note if letters else ""

    def _slot_size(self, columns: int, rows: int) -> tuple[float, float]:
        width, height = (side - 2 * _MARGIN + _GUTTER for side in (self._width, self._height))
        return width / columns - _GUTTER, height / rows - _GUTTER

    def _draw_figure(self, figure: Figure, corner: Position, width: float, height: float) -> None:
        """Draw a figure in the middle of its slot, with the title above, and the caption and legend below."""
        drawing, canvas = figure.drawing, self._canvas
        scale = _scale(figure, width, height)
        across, down = (side * scale for side in drawing.size)
        clear = scale * drawing.corridor * any(dy for _, (_, dy), _ in figure.arrows)
        middle, top = corner[0] + width / 2, corner[1] - (height - down - _LEGEND_LINE * len(figure.legend)) / 2
        self._draw_text((middle, top + clear + _HEADING / 2), one_line(drawing.title), 13, INK, width)
        y = top - down - clear - _HEADING / 2
        self._draw_text((middle, y), figure.caption, 9, INK, width)
        for line in figure.legend:
            y -= _LEGEND_LINE
            self._draw_text((middle, y), line, 9, THING, width)
        canvas.saveState()
        canvas.translate(middle - across / 2, top)
        canvas.scale(scale, scale)
        self._draw_maze(drawing)
        for arrow in figure.arrows:
            self._draw_arrow(*arrow, _ARROW * drawing.corridor)
        canvas.restoreState()

    def _draw_maze(self, drawing: Drawing) -> None:
        """Draw the walls, route, ends and things. Each y is negated, since PDF's runs upwards."""
        canvas = self._canvas
        walls = canvas.beginPath()
        for x, y, width, height in drawing.wall_boxes():
            walls.rect(x, -y, width, -height)
        canvas.setFillColorRGB(*_unit_rgb(INK))
        canvas.drawPath(walls, stroke=0, fill=1, fillMode=1)  # non-zero, so that crossings stay filled
        canvas.setStrokeColorRGB(*_unit_rgb(ROUTE))
        canvas.setLineWidth(drawing.route_width)
        canvas.setLineJoin(1)
        for (x0, y0), *rest in drawing.route:
            line = canvas.beginPath()
            line.moveTo(x0, -y0)
            for x1, y1 in rest:
                line.lineTo(x1, -y1)
            canvas.drawPath(line)
        for box, colour, _ in drawing.ends:
            canvas.setFillColorRGB(*_unit_rgb(colour))
            canvas.rect(box.x, -box.y, box.width, -box.height, stroke=0, fill=1)
        letters = [(box.centre, letter, PAPER) for box, _, letter in drawing.ends]
        for (x0, y0), letter, colour in letters + [(spot, glyph, THING) for spot, glyph in drawing.things]:
            larger, lower = (2, 0.45) if letter in _SMALL_AND_HIGH else (1, 0)
            self._draw_text((x0, -y0 - lower * drawing.letter_size), letter, larger * drawing.letter_size, colour)

    def _draw_arrow(self, tip: Position, way: Position, colour: Colour, length: float) -> None:
        outline = self._canvas.beginPath()
        outline.moveTo(tip[0], -tip[1])
        half = [(0.5, 0.36), (0.5, 0.12), (1, 0.12)]  # back from the tip, and aside
        for back, aside in [*half, *((back, -aside) for back, aside in reversed(half))]:
            x = tip[0] - length * (back * way[0] + aside * way[1])
            y = tip[1] - length * (back * way[1] + aside * way[0])
            outline.lineTo(x, -y)
        self._canvas.setFillColorRGB(*_unit_rgb(colour))
        self._canvas.drawPath(outline, stroke=0, fill=1)

    def _draw_text(self, centre: Position, text: str, size: float, colour: Colour, room: float = math.inf) -> None:
        glyphs = _font().face.charToGlyph
        self._missing_letters |= dict.fromkeys(letter for letter in text if ord(letter) not in glyphs)
        text = "".join(letter for letter in text if ord(letter) in glyphs).strip()
        size = min(size, room / (stringWidth(text, _font().fontName, 1) or 1))
        self._canvas.setFont(_font().fontName, size)
        self._canvas.setFillColorRGB(*_unit_rgb(colour))
        self._canvas.drawCentredString(centre[0], centre[1] - 0.36 * size, text)


def write_pdf(figure: Figure) -> tuple[bytes, str]:
    document = Document(figure.drawing.title)
    document.add_page([figure])
    return document.finish()


def _scale(figure: Figure, width: float, height: float) -> float:
    """Return the points per unit at which a figure fits its slot. An arrow needs a corridor's room beside the maze."""
    across, down = (
        side + 2 * figure.drawing.corridor * any(way[axis] for _, way, _ in figure.arrows)
        for axis, side in enumerate(figure.drawing.size)
    )
    return min(width / across, max(height / 4, height - 2 * _HEADING - _LEGEND_LINE * len(figure.legend)) / down)


def _unit_rgb(colour: Colour) -> tuple[float, float, float]:
    return colour[0] / 255, colour[1] / 255, colour[2] / 255


@cache
def _font() -> TTFont:
    """Return the game's own font, since PDF's built-in ones lack most accents."""
    font = TTFont("Game", font_path())
    registerFont(font)
    return font
