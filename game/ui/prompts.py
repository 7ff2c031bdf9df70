"""The row of keys along the bottom of every screen. Each can be clicked too."""

from typing import NamedTuple

from pygame import FRect

from game.ui.actions import DIRECTION_OF, Action
from game.ui.canvas import FOOTER, Canvas, Size
from game.ui.controls import Controls

ARROWS = tuple(DIRECTION_OF)
_CAP_PADDING, _CAP_HEIGHT, _GAP, _SPACING = 9, 28, 8, 24


class Prompt(NamedTuple):
    actions: Action | tuple[Action, ...]
    label: str


def keycap(canvas: Canvas, name: str, left: float, middle: float) -> FRect:
    cap = FRect(0, 0, _cap_width(canvas, name), _CAP_HEIGHT).move_to(midleft=(left, middle))
    canvas.panel(cap, canvas.theme.background, canvas.theme.line, radius=7)
    canvas.text(name, cap.center, Size.SMALL, anchor="center")
    return cap


def draw_prompts(canvas: Canvas, controls: Controls, prompts: list[Prompt]) -> list[tuple[FRect, Action]]:
    """Gives what can be clicked. If the row is too long, prompts go from the end, but the last one stays."""
    row = []
    for actions, label in prompts:
        if name := controls.name(*(actions if isinstance(actions, tuple) else (actions,))):
            row.append((actions, name, label, _cap_width(canvas, name) + _GAP + canvas.measure(label, Size.SMALL)))
    while (total := sum(width + _SPACING for *_, width in row)) > canvas.width and len(row) > 1:
        del row[-2]
    x, y = (canvas.width - total + _SPACING) / 2, canvas.height - FOOTER / 2
    targets = []
    for actions, name, label, width in row:
        cap = keycap(canvas, name, x, y)
        canvas.text(label, (cap.right + _GAP, y), Size.SMALL, canvas.theme.dim)
        if isinstance(actions, Action):
            targets.append((FRect(x, cap.top, width, cap.height), actions))
        x += width + _SPACING
    return targets


def _cap_width(canvas: Canvas, name: str) -> float:
    return max(_CAP_HEIGHT, canvas.measure(name, Size.SMALL) + 2 * _CAP_PADDING)
