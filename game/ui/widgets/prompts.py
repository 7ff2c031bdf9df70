"""The row of keys along the bottom of every screen. All but the arrows can be clicked too."""

from typing import NamedTuple

from pygame import FRect

from game.ui.input.actions import DIRECTION_OF, Action
from game.ui.input.controls import Controls
from game.ui.look.canvas import FOOTER, Canvas, Size
from game.ui.look.still import Still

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


class PromptBar:
    def __init__(self) -> None:
        self._targets: list[tuple[FRect, Action]] = []
        self._still = Still()

    def action_at(self, at: tuple[float, float]) -> Action | None:
        return next((action for box, action in self._targets if box.collidepoint(at)), None)

    def draw(self, canvas: Canvas, controls: Controls, prompts: list[Prompt]) -> None:
        strip = FRect(0, 0, canvas.width, _CAP_HEIGHT + 2).move_to(centery=canvas.height - FOOTER / 2)
        content = prompts, controls.using_pad, controls.bindings.edition
        self._still.draw(canvas, strip, content, lambda: self._lay_out(canvas, controls, prompts))

    def _lay_out(self, canvas: Canvas, controls: Controls, prompts: list[Prompt]) -> None:
        """If the row is too long, prompts go from the end, but the last one stays."""
        row = []
        for actions, label in prompts:
            if name := controls.name(*(actions if isinstance(actions, tuple) else (actions,))):
                row.append((actions, name, label, _cap_width(canvas, name) + _GAP + canvas.measure(label, Size.SMALL)))
        while (total := sum(width + _SPACING for *_, width in row)) > canvas.width and len(row) > 1:
            del row[-2]
        x, y = (canvas.width - total + _SPACING) / 2, canvas.height - FOOTER / 2
        self._targets.clear()
        for actions, name, label, width in row:
            cap = keycap(canvas, name, x, y)
            canvas.text(label, (cap.right + _GAP, y), Size.SMALL, canvas.theme.dim)
            if isinstance(actions, Action):
                self._targets.append((FRect(x, cap.top, width, cap.height), actions))
            elif actions != ARROWS:  # each half of the cap is one of a pair
                halves = (cap.move_to(width=cap.width / 2), FRect(cap.midtop, (width - cap.width / 2, cap.height)))
                self._targets += zip(halves, actions, strict=True)
            x += width + _SPACING


def _cap_width(canvas: Canvas, name: str) -> float:
    return max(_CAP_HEIGHT, canvas.measure(name, Size.SMALL) + 2 * _CAP_PADDING)
