"""How to play: the keys, and each tile with its picture."""

import math
from collections.abc import Callable, Iterator

from pygame import FRect, Surface

from game.core.i18n import phrase, tr
from game.core.model.foes import FOE_KINDS
from game.core.model.tiles import Kind
from game.ui.input.actions import ACCEPTING, WASD_ORDER, Action, Input, Press
from game.ui.input.keyboard import key_name
from game.ui.look import sprites
from game.ui.look.canvas import Canvas, Size
from game.ui.look.theme import Theme
from game.ui.shell.scene import Scene
from game.ui.widgets.prompts import ARROWS, Prompt, keycap

_KEYS = [
    (ARROWS, phrase("Run to the next junction")),
    ((Action.DASH,), phrase("Hold, then a direction: dash")),
    ((Action.HINT,), phrase("Show the way ahead")),
    ((Action.AUTOPILOT,), phrase("Hand over to the autopilot")),
    ((Action.REWIND,), phrase("Rewind, in untimed play")),
    ((Action.RETRY,), phrase("Retry at once")),
    ((Action.ZOOM_OUT, Action.ZOOM_IN), phrase("Zoom")),
    ((Action.BACK,), phrase("Pause")),
    ((Action.MUTE,), phrase("Mute")),
    ((Action.FULL_SCREEN,), phrase("Full screen")),
]
_TIP = phrase(
    "{keys} run too. Press a turn a little early and it waits for its junction. "
    "Par is the best time that the rules allow."
)
_OTHERS: list[tuple[str, str, Callable[[int, Theme], Surface]]] = [
    (phrase("Sentry"), phrase("Walks its dotted route. Meeting it ends the attempt."), sprites.sentry),
    (
        phrase("Dash"),
        phrase("Jumps one wall. A level gives you up to three."),
        lambda size, theme: sprites.target(size, theme.accent),
    ),
    (phrase("Ghost"), phrase("In time trial: your best run, the solver, or a friend."), sprites.ghost),
]
_WIDEST, _KEYS_SHARE = 1200, 0.38


class Help(Scene):
    is_help = True

    def handle(self, event: Input) -> None:
        if isinstance(event, Press) and event.action in (Action.BACK, Action.HELP, *ACCEPTING):
            self.stack.close(self)

    def prompts(self) -> list[Prompt]:
        return [Prompt(Action.BACK, tr("Back"))]

    def draw(self, canvas: Canvas) -> None:
        column = canvas.column(min(canvas.page.width, _WIDEST))
        canvas.heading(tr("How to play"), column=column)
        keys = column.move_to(width=_KEYS_SHARE * column.width)
        self._draw_keys(canvas, keys)
        self._draw_tiles(canvas, column.move_to(left=keys.right + 16, width=column.width - keys.width - 16))

    def _draw_keys(self, canvas: Canvas, box: FRect) -> None:
        canvas.panel(box, radius=18)
        named = [(name, words) for actions, words in _KEYS if (name := self.shell.controls.name(*actions))]
        for row, (name, words) in enumerate(named):
            y = box.top + 36 + (box.height - 140) / len(_KEYS) * row
            left = max(box.left + 104, keycap(canvas, name, box.left + 24, y).right + 12)
            canvas.text(tr(words), (left, y), Size.SMALL, width=box.right - 16 - left)
        second_keys = " ".join(key_name(self.shell.controls.bindings.keys(action)[1]) for action in WASD_ORDER)
        canvas.paragraph(tr(_TIP, keys=second_keys), FRect(box.left + 24, box.bottom - 108, box.width - 48, 90))

    def _draw_tiles(self, canvas: Canvas, box: FRect) -> None:
        canvas.panel(box, radius=18)
        entries, inner = list(_legend(round(30 * canvas.scale), canvas.theme)), box.inflate(-20, -28)
        rows = math.ceil(len(entries) / 2)
        for index, (picture, name, words) in enumerate(entries):
            cell = FRect(inner.topleft, (inner.width / 2, inner.height / rows))
            cell.move_ip(index // rows * cell.width, index % rows * cell.height)
            canvas.image(picture, (cell.left + 28, cell.top + 24))
            canvas.text(tr(name), (cell.left + 58, cell.top + 11), Size.SMALL, width=cell.width - 62)
            canvas.paragraph(
                tr(words), FRect(cell.left + 58, cell.top + 22, cell.width - 62, cell.height - 22), Size.LABEL
            )


def _legend(size: int, theme: Theme) -> Iterator[tuple[Surface, str, str]]:
    """Every kind of tile that needs explaining, and then what is no tile."""
    for kind in Kind:
        if kind.about:
            foe = FOE_KINDS.get(kind.value)
            picture = sprites.foe(foe, size, theme) if foe else sprites.thing(kind.value[0], size, theme)
            yield picture, kind.title, kind.about
    for name, words, paint in _OTHERS:
        yield paint(size, theme), name, words
