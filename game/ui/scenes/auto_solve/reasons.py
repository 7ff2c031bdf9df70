"""Why a step was taken: the pseudocode with its line lit, and the queue in order."""

from pygame import FRect

from game.core.i18n import tr
from game.ui.look.canvas import Canvas, Size
from game.ui.scenes.auto_solve.pane import Code, Pane

_ROW, _PADDING, _NOTE = 24, 10, 76


def code_height(code: Code) -> float:
    return _ROW * len(code.lines) + _PADDING


def draw_code(canvas: Canvas, code: Code, box: FRect) -> None:
    theme, top = canvas.theme, box.top + _PADDING / 2
    if len(code.lines) > 1:  # a bar beside the lines that repeat
        canvas.panel(FRect(box.left + 12, top + _ROW + 3, 3, _ROW * (len(code.lines) - 1) - 6), theme.line)
    for index, line in enumerate(code.lines):
        indent, is_lit = 20 if index else 4, index == code.lit
        row = FRect(box.left + indent, top + index * _ROW, box.width - indent - 4, _ROW)
        if is_lit:
            canvas.panel(row, theme.focus, theme.accent, 6)
        words = tr(line)
        size = Size.SMALL if canvas.measure(words, Size.SMALL) <= row.width - 10 else Size.LABEL
        canvas.text(words, (row.left + 6, row.centery), size, theme.text if is_lit else theme.dim, width=row.width - 8)


def draw_side(canvas: Canvas, pane: Pane, box: FRect) -> None:
    theme, code, queue, note = canvas.theme, pane.code(), pane.queue(), pane.note()
    canvas.panel(box)
    canvas.label(pane.title, (box.left + _PADDING, box.top + 18))
    draw_code(canvas, code, box.move(0, 26))
    inner = box.inflate(-2 * _PADDING, 0)
    y, bottom = box.top + code_height(code) + 42, box.bottom - (_NOTE if note else 0)
    canvas.label(queue.title, (inner.left, y), width=inner.width)
    for index, (tile, words) in enumerate(queue.rows[: int((bottom - y) / _ROW - 0.6)]):
        colour, middle = theme.dim if index else theme.text, y + (index + 1) * _ROW
        taken = canvas.text(str(tile), (inner.left, middle), Size.SMALL, colour)
        canvas.text(words, (inner.right, middle), Size.SMALL, colour, "midright", inner.right - taken.right - 8)
    canvas.paragraph(note, FRect(inner.left, bottom + 4, inner.width, _NOTE - 4), Size.LABEL)
