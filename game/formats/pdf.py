"""Drawings on PDF pages, through reportlab."""

import io
from collections.abc import Sequence
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from game.core.model.errors import MazeError
from game.formats.drawing import INK, PAPER, ROUTE, THING, Colour, Drawing, Spot
from game.formats.grid import one_line

try:
    from reportlab.lib.pagesizes import A4, LETTER
    from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
    from reportlab.pdfbase.ttfonts import TTFont
    from reportlab.pdfgen.canvas import Canvas
except ImportError:
    raise MazeError(
        'PDF needs the extra "pdf": in the game\'s folder, run pip install ".[pdf]" (or pip install reportlab)'
    ) from None

PAPERS = {"a4": A4, "letter": LETTER}

# In points.
_MARGIN = 48
_GUTTER = 24
_HEADING = 22
_WIDEST_CORRIDOR = 40


class Figure(NamedTuple):
    drawing: Drawing
    caption: str = ""


class Document:
    def __init__(self, title: str, paper: str = "a4") -> None:
        self._file = io.BytesIO()
        self._width, self._height = PAPERS[paper]
        self._canvas = Canvas(self._file, PAPERS[paper], invariant=True)
        self._canvas.setTitle(one_line(title))
        self._canvas.setCreator("Maze Dash")

    def add_page(self, figures: Sequence[Figure], slots: int = 1, footer: str = "") -> None:
        columns = max(
            (count for count in range(1, slots + 1) if slots % count == 0),
            key=lambda count: _scale(figures[0].drawing, *self._slot(count, slots // count)),
        )
        width, height = self._slot(columns, slots // columns)
        for index, figure in enumerate(figures):
            row, column = divmod(index, columns)
            corner = _MARGIN + column * (width + _GUTTER), self._height - _MARGIN - row * (height + _GUTTER)
            self._place(figure, corner, width, height)
        if footer:
            self._write((self._width / 2, _MARGIN / 2), f"{footer} · {self._canvas.getPageNumber()}", 8, INK)
        self._canvas.showPage()

    def finish(self) -> bytes:
        self._canvas.save()
        return self._file.getvalue()

    def _slot(self, columns: int, rows: int) -> tuple[float, float]:
        width, height = (side - 2 * _MARGIN + _GUTTER for side in (self._width, self._height))
        return width / columns - _GUTTER, height / rows - _GUTTER

    def _place(self, figure: Figure, corner: Spot, width: float, height: float) -> None:
        """In the middle of its slot, with the title above and the caption below."""
        drawing, canvas = figure.drawing, self._canvas
        scale = _scale(drawing, width, height)
        across, down = (side * scale for side in drawing.size)
        middle, top = corner[0] + width / 2, corner[1] - (height - down) / 2
        for text, y, size in (
            (one_line(drawing.title), top + _HEADING / 2, 13),
            (figure.caption, top - down - _HEADING / 2, 9),
        ):
            self._write((middle, y), text, min(size, width / (stringWidth(text, _font(), 1) or 1)), INK)
        canvas.saveState()
        canvas.translate(middle - across / 2, top)
        canvas.scale(scale, scale)
        self._trace(drawing)
        canvas.restoreState()

    def _trace(self, drawing: Drawing) -> None:
        """PDF's y runs upwards."""
        canvas = self._canvas
        walls = canvas.beginPath()
        for x, y, width, height in drawing.bars():
            walls.rect(x, -y, width, -height)
        canvas.setFillColorRGB(*_shares(INK))
        canvas.drawPath(walls, stroke=0, fill=1, fillMode=1)  # non-zero, so that crossings stay filled
        canvas.setStrokeColorRGB(*_shares(ROUTE))
        canvas.setLineWidth(drawing.route_width)
        canvas.setLineJoin(1)
        for (x0, y0), *rest in drawing.route:
            line = canvas.beginPath()
            line.moveTo(x0, -y0)
            for x1, y1 in rest:
                line.lineTo(x1, -y1)
            canvas.drawPath(line)
        for box, colour, _ in drawing.ends:
            canvas.setFillColorRGB(*_shares(colour))
            canvas.rect(box.x, -box.y, box.width, -box.height, stroke=0, fill=1)
        letters = [(box.centre, letter, PAPER) for box, _, letter in drawing.ends]
        for (x0, y0), letter, colour in letters + [(spot, glyph, THING) for spot, glyph in drawing.things]:
            self._write((x0, -y0), letter, drawing.letter_size, colour)

    def _write(self, centre: Spot, text: str, size: float, colour: Colour) -> None:
        self._canvas.setFont(_font(), size)
        self._canvas.setFillColorRGB(*_shares(colour))
        self._canvas.drawCentredString(centre[0], centre[1] - 0.36 * size, text)


def write_pdf(drawing: Drawing, caption: str = "") -> bytes:
    document = Document(drawing.title)
    document.add_page([Figure(drawing, caption)])
    return document.finish()


def _scale(drawing: Drawing, width: float, height: float) -> float:
    across, down = drawing.size
    return min(width / across, (height - 2 * _HEADING) / down, _WIDEST_CORRIDOR / drawing.corridor)


def _shares(colour: Colour) -> tuple[float, float, float]:
    return colour[0] / 255, colour[1] / 255, colour[2] / 255


@cache
def _font() -> str:
    """The game's own font, found without importing pygame. PDF's built-in ones lack most accents."""
    package = find_spec("pygame")
    assert package and package.origin
    registerFont(TTFont("Game", str(Path(package.origin).with_name("freesansbold.ttf"))))
    return "Game"
