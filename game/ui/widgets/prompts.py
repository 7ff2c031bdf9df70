"""`PromptBar`, the row of keys along the bottom of every screen. All but the arrows can be clicked too."""

from typing import NamedTuple

from pygame import FRect

from game.ui.input.actions import DIRECTION_OF, Action
from game.ui.input.controls import Controls
from game.ui.input.gamepad import FACE
from game.ui.look.canvas import FOOTER, CachedLayer, Canvas, Size, disc

ARROWS = tuple(DIRECTION_OF)
_CAP_PADDING, _CAP_HEIGHT, _GAP, _SPACING = 9, 28, 8, 24


class Prompt(NamedTuple):
    """An action, or a group of them, with what it does on this screen."""

    actions: Action | tuple[Action, ...]
    label: str


class _Measured(NamedTuple):
    actions: Action | tuple[Action, ...]
    key: str
    face: int | None  # the pad's face button, which is drawn in place of a cap
    label: str
    width: float


def keycap(canvas: Canvas, name: str, left: float, middle: float) -> FRect:
    cap = FRect(0, 0, _cap_width(canvas, name), _CAP_HEIGHT).move_to(midleft=(left, middle))
    canvas.panel(cap, canvas.theme.background, canvas.theme.line, radius=7)
    canvas.text(name, cap.center, Size.SMALL, anchor="center")
    return cap


def face_buttons(canvas: Canvas, lit: int, left: float, middle: float) -> FRect:
    """Draw the four buttons under the right thumb with one of them lit, and return their box."""
    box, theme = FRect(0, 0, _CAP_HEIGHT, _CAP_HEIGHT).move_to(midleft=(left, middle)), canvas.theme
    for place, (dx, dy) in FACE.items():
        radius, colour = (0.19, theme.text) if place == lit else (0.13, theme.line)
        dot = disc(round(box.width * radius * canvas.scale), colour)
        canvas.image(dot, (box.centerx + 0.31 * box.width * dx, box.centery + 0.31 * box.width * dy))
    return box


class PromptBar:
    """Draws a screen's prompts, and finds the action under the pointer."""

    def __init__(self) -> None:
        self._targets: list[tuple[FRect, Action]] = []
        self._layer = CachedLayer()

    def action_at(self, at: tuple[float, float]) -> Action | None:
        return next((action for box, action in self._targets if box.collidepoint(at)), None)

    def draw(self, canvas: Canvas, controls: Controls, prompts: list[Prompt]) -> None:
        strip = FRect(0, 0, canvas.width, _CAP_HEIGHT + 2).move_to(centery=canvas.height - FOOTER / 2)
        content = prompts, controls.using_pad, controls.bindings.revision, controls.buttons.revision
        self._layer.draw(canvas, strip, content, lambda: self._lay_out(canvas, controls, prompts))

    def _lay_out(self, canvas: Canvas, controls: Controls, prompts: list[Prompt]) -> None:
        """Draw the prompts. A row that is too long gives up its growth, then prompts from the end but the last."""
        canvas = canvas.fitting(lambda canvas: _length(_measured(canvas, controls, prompts)) <= canvas.width)
        row = _measured(canvas, controls, prompts)
        while (total := _length(row)) > canvas.width and len(row) > 1:
            del row[-2]
        x, y = (canvas.width - total + _SPACING) / 2, canvas.height - FOOTER / 2
        self._targets.clear()
        for actions, name, face, label, width in row:
            cap = keycap(canvas, name, x, y) if face is None else face_buttons(canvas, face, x, y)
            canvas.text(label, (cap.right + _GAP, y), Size.SMALL, canvas.theme.dim)
            if isinstance(actions, Action):
                self._targets.append((FRect(x, cap.top, width, cap.height), actions))
            elif actions != ARROWS:  # each half of the cap is one of a pair
                halves = (cap.move_to(width=cap.width / 2), FRect(cap.midtop, (width - cap.width / 2, cap.height)))
                self._targets += zip(halves, actions, strict=True)
            x += width + _SPACING


def _measured(canvas: Canvas, controls: Controls, prompts: list[Prompt]) -> list[_Measured]:
    """Return each prompt that has a key or a button, with its width."""
    row = []
    for actions, label in prompts:
        if name := controls.name(*(actions if isinstance(actions, tuple) else (actions,))):
            place = controls.button(actions) if controls.using_pad and isinstance(actions, Action) else None
            face = place if place in FACE else None
            cap_width = _cap_width(canvas, name) if face is None else _CAP_HEIGHT
            row.append(_Measured(actions, name, face, label, cap_width + _GAP + canvas.measure(label, Size.SMALL)))
    return row


def _length(row: list[_Measured]) -> float:
    return sum(prompt.width + _SPACING for prompt in row)


def _cap_width(canvas: Canvas, name: str) -> float:
    return max(_CAP_HEIGHT, canvas.measure(name, Size.SMALL) + 2 * _CAP_PADDING)
