"""The editor's buttons: a row of tiles, a row of shapes and commands, and a line about the one under the pointer."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect, Surface

from game.core.edit.draft import FLOOR, WALL
from game.core.edit.editing import Editing
from game.core.edit.tools import SENTRY, TOOLS, Shape, Words
from game.core.i18n import tr
from game.core.model.foes import FOE_KINDS
from game.ui.look import sprites
from game.ui.look.canvas import Canvas, Size
from game.ui.look.theme import Theme

_LARGEST_TOOL, _BUTTON_HEIGHT, _LINE_HEIGHT, _GAP, _PADDING = 44, 32, 24, 4, 14


class Command(NamedTuple):
    words: Words
    press: Callable[[], object]


class Toolbar:
    def __init__(self, editing: Editing) -> None:
        self._editing = editing
        self.pointer = (0.0, 0.0)
        self.buttons: list[tuple[FRect, Command]] = []

    def command_at_pointer(self) -> Command | None:
        return next((command for box, command in self.buttons if box.collidepoint(self.pointer)), None)

    def draw(self, canvas: Canvas, body: FRect, commands: Sequence[Command], remedy: Command | None) -> FRect:
        """Gives the room that is left for the maze. A remedy takes the place of the line at the bottom."""
        self.buttons = []
        top = self._draw_tools(canvas, body, body.top - 10) + 2 * _GAP
        self._draw_commands(canvas, FRect(body.left, top, body.width, _BUTTON_HEIGHT), commands)
        line = FRect(body.left, body.bottom - _LINE_HEIGHT + _GAP, body.width, _LINE_HEIGHT)
        if remedy:
            width = canvas.measure(tr(remedy.words.title), Size.SMALL) + 2 * _PADDING
            self._draw_button(canvas, line.inflate(width - line.width, 2 * _GAP), remedy, lit=True)
        else:
            self._draw_about(canvas, line)
        top += _BUTTON_HEIGHT + _GAP
        return FRect(body.left, top, body.width, line.top - _GAP - top)

    def _draw_tools(self, canvas: Canvas, body: FRect, top: float) -> float:
        """Gives their bottom."""
        pitch = (body.width + _GAP) / len(TOOLS)
        height, editing = min(pitch - _GAP, _LARGEST_TOOL), self._editing
        for index, (tool, words) in enumerate(TOOLS.items()):
            box = FRect(body.left + index * pitch, top, pitch - _GAP, height)
            lit = tool == editing.tool and editing.shape is not Shape.SELECT
            self._draw_plate(canvas, box, Command(words, partial(editing.pick_tool, tool)), lit)
            canvas.image(_icon(tool, round(0.6 * height * canvas.scale), canvas.theme), box.center)
        return top + height

    def _draw_commands(self, canvas: Canvas, row: FRect, commands: Sequence[Command]) -> None:
        shapes = [Command(shape.value, partial(self._editing.pick_shape, shape)) for shape in Shape]
        everything = [*shapes, *commands]
        widths = [canvas.measure(tr(command.words.title), Size.SMALL) + 2 * _PADDING for command in everything]
        room = row.width - _GAP * (len(everything) - 1)
        squeeze, x = min(1, room / sum(widths)), row.left
        for command, width in zip(everything, widths, strict=True):
            x += room - squeeze * sum(widths) if command is commands[0] else 0
            box = FRect(x, row.top, width * squeeze, row.height)
            self._draw_button(canvas, box, command, lit=command.words is self._editing.shape.value)
            x = box.right + _GAP

    def _draw_button(self, canvas: Canvas, box: FRect, command: Command, lit: bool) -> None:
        self._draw_plate(canvas, box, command, lit)
        canvas.text(tr(command.words.title), box.center, Size.SMALL, anchor="center", width=box.width - _GAP)

    def _draw_plate(self, canvas: Canvas, box: FRect, command: Command, lit: bool) -> None:
        theme = canvas.theme
        fill = theme.focus if lit or box.collidepoint(self.pointer) else theme.panel
        canvas.panel(box, fill, theme.accent if lit else None, radius=9)
        self.buttons.append((box, command))

    def _draw_about(self, canvas: Canvas, line: FRect) -> None:
        editing, command = self._editing, self.command_at_pointer()
        in_hand = TOOLS[editing.tool] if editing.shape is Shape.PEN else editing.shape.value
        title, about = map(tr, command.words if command else in_hand)
        width = min(line.width, canvas.measure(title, Size.SMALL) + 12 + canvas.measure(about, Size.SMALL))
        left = canvas.text(title, (line.centerx - width / 2, line.centery), Size.SMALL).right + 12
        canvas.text(about, (left, line.centery), Size.SMALL, canvas.theme.dim, width=line.right - left)


def _icon(tool: str, size: int, theme: Theme) -> Surface:
    if tool in FOE_KINDS:
        return sprites.foe(FOE_KINDS[tool], size, theme)
    special = {WALL: sprites.wall, FLOOR: sprites.cross, SENTRY: sprites.sentry}
    return special[tool](size, theme) if tool in special else sprites.thing(tool, size, theme)
