"""The editor's buttons: a row of tiles, a row of shapes and commands, and a line about the one under the pointer."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect, Surface

from game.core.edit.draft import FLOOR, WALL
from game.core.edit.tools import SENTRY, TOOLS, EditorState, Shape, Tooltip
from game.core.i18n import tr
from game.core.model.foes import FOE_KINDS
from game.ui.look import sprites
from game.ui.look.canvas import Canvas, Size
from game.ui.look.theme import Theme

_LARGEST_TOOL, _BUTTON_HEIGHT, _LINE_HEIGHT, _GAP, _PADDING = 44, 32, 24, 4, 14


class Command(NamedTuple):
    """A toolbar button's tooltip, and what pressing it does."""

    words: Tooltip
    press: Callable[[], object]


class Toolbar:
    """Draws the editor's buttons, and finds the one under the pointer."""

    def __init__(self, editing: EditorState) -> None:
        self._editing = editing
        self.pointer = (0.0, 0.0)
        self.buttons: list[tuple[FRect, Command]] = []

    def command_at_pointer(self) -> Command | None:
        return next((command for box, command in self.buttons if box.collidepoint(self.pointer)), None)

    def draw(self, canvas: Canvas, body: FRect, commands: Sequence[Command], fix: Command | None) -> FRect:
        """Draw the toolbar, and return the room left for the maze. A `fix` button replaces the bottom line."""
        self.buttons = []
        top = self._draw_tools(canvas, body, body.top - 10) + 2 * _GAP
        self._draw_commands(canvas, FRect(body.left, top, body.width, _BUTTON_HEIGHT), commands)
        line = FRect(body.left, body.bottom - _LINE_HEIGHT + _GAP, body.width, _LINE_HEIGHT)
        if fix:
            width = canvas.measure(tr(fix.words.title), Size.SMALL) + 2 * _PADDING
            self._draw_button(canvas, line.inflate(width - line.width, 2 * _GAP), fix, active=True)
        else:
            self._draw_about(canvas, line)
        top += _BUTTON_HEIGHT + _GAP
        return FRect(body.left, top, body.width, line.top - _GAP - top)

    def _draw_tools(self, canvas: Canvas, body: FRect, top: float) -> float:
        """Draw the row of tiles, and return its bottom edge."""
        pitch = (body.width + _GAP) / len(TOOLS)
        height, editing = min(pitch - _GAP, _LARGEST_TOOL), self._editing
        for index, (tool, words) in enumerate(TOOLS.items()):
            box = FRect(body.left + index * pitch, top, pitch - _GAP, height)
            active = tool == editing.tool and editing.shape is not Shape.SELECT
            self._draw_button_frame(canvas, box, Command(words, partial(editing.pick_tool, tool)), active)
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
            self._draw_button(canvas, box, command, active=command.words is self._editing.shape.value)
            x = box.right + _GAP

    def _draw_button(self, canvas: Canvas, box: FRect, command: Command, active: bool) -> None:
        self._draw_button_frame(canvas, box, command, active)
        canvas.text(tr(command.words.title), box.center, Size.SMALL, anchor="center", width=box.width - _GAP)

    def _draw_button_frame(self, canvas: Canvas, box: FRect, command: Command, active: bool) -> None:
        theme = canvas.theme
        fill = theme.focus if active or box.collidepoint(self.pointer) else theme.panel
        canvas.panel(box, fill, theme.accent if active else None, radius=9)
        self.buttons.append((box, command))

    def _draw_about(self, canvas: Canvas, line: FRect) -> None:
        editing, command = self._editing, self.command_at_pointer()
        selected = TOOLS[editing.tool] if editing.shape is Shape.PEN else editing.shape.value
        title, about = map(tr, command.words if command else selected)
        width = min(line.width, canvas.measure(title, Size.SMALL) + 12 + canvas.measure(about, Size.SMALL))
        left = canvas.text(title, (line.centerx - width / 2, line.centery), Size.SMALL).right + 12
        canvas.text(about, (left, line.centery), Size.SMALL, canvas.theme.dim, width=line.right - left)


def _icon(tool: str, size: int, theme: Theme) -> Surface:
    if tool in FOE_KINDS:
        return sprites.foe(FOE_KINDS[tool], round(0.85 * size), theme)
    special = {WALL: sprites.wall, FLOOR: sprites.cross, SENTRY: sprites.sentry}
    return special[tool](size, theme) if tool in special else sprites.thing(tool, size, theme)
