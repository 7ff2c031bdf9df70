"""How to play: the keys, and each tile with its picture."""

from pygame import FRect

from game.core.words import phrase, tr
from game.ui.input.actions import ACCEPTING, Action, Input, Press
from game.ui.input.keyboard import key_name
from game.ui.look import sprites
from game.ui.look.canvas import Canvas, Size
from game.ui.shell.scene import Scene
from game.ui.widgets.prompts import ARROWS, Prompt, keycap

_KEYS = [
    (ARROWS, phrase("Run to the next junction")),
    ((Action.DASH,), phrase("Hold, then a direction: dash")),
    ((Action.HINT,), phrase("Show the way ahead")),
    ((Action.AUTOPILOT,), phrase("Hand over to the autopilot")),
    ((Action.RETRY,), phrase("Retry at once")),
    ((Action.ZOOM_OUT, Action.ZOOM_IN), phrase("Zoom")),
    ((Action.BACK,), phrase("Pause")),
    ((Action.MUTE,), phrase("Mute")),
    ((Action.FULL_SCREEN,), phrase("Full screen")),
]
_WASD = (Action.UP, Action.LEFT, Action.DOWN, Action.RIGHT)
_TIP = phrase(
    "{keys} run too. Press a turn a little early and it waits for its junction. "
    "Par is the best time that the rules allow."
)
_TILES = [
    ("E", phrase("Exit"), phrase("Reach it to win. Barred until you hold every gem.")),
    ("*", phrase("Gem"), phrase("Collect them all. The order is up to you.")),
    ("a", phrase("Key"), phrase("Opens every door that shows its shape.")),
    ("A", phrase("Door"), phrase("A wall until you hold its key.")),
    ("~", phrase("Mud"), phrase("Takes three times as long to enter.")),
    (">", phrase("One-way"), phrase("Cannot be crossed against its arrow.")),
    ("1", phrase("Portal"), phrase("Puts you on the portal with the same number.")),
    ("sentry", phrase("Sentry"), phrase("Walks its dotted route. Meeting it ends the attempt.")),
    ("dash", phrase("Dash"), phrase("Jumps one wall. A level gives you up to three.")),
    ("ghost", phrase("Ghost"), phrase("In time trial: your best run, the solver, or a friend.")),
]


class Help(Scene):
    is_help = True

    def handle(self, event: Input) -> None:
        if isinstance(event, Press) and event.action in (Action.BACK, Action.HELP, *ACCEPTING):
            self.stack.close(self)

    def prompts(self) -> list[Prompt]:
        return [Prompt(Action.BACK, tr("Back"))]

    def draw(self, canvas: Canvas) -> None:
        canvas.heading(tr("How to play"))
        column = canvas.column()
        self._draw_keys(canvas, FRect(column.topleft, (400, column.height)))
        self._draw_tiles(canvas, FRect(column.left + 416, column.top, column.width - 416, column.height))

    def _draw_keys(self, canvas: Canvas, box: FRect) -> None:
        canvas.panel(box, radius=18)
        named = [(name, words) for actions, words in _KEYS if (name := self.shell.controls.name(*actions))]
        for row, (name, words) in enumerate(named):
            y = box.top + 40 + 46 * row
            left = max(box.left + 120, keycap(canvas, name, box.left + 24, y).right + 12)
            canvas.text(tr(words), (left, y), Size.SMALL, width=box.right - 16 - left)
        second_keys = " ".join(key_name(self.shell.controls.bindings.keys(action)[1]) for action in _WASD)
        canvas.paragraph(tr(_TIP, keys=second_keys), FRect(box.left + 24, box.bottom - 108, box.width - 48, 90))

    def _draw_tiles(self, canvas: Canvas, box: FRect) -> None:
        canvas.panel(box, radius=18)
        size, theme = round(30 * canvas.scale), canvas.theme
        others = {
            "sentry": sprites.sentry(size, theme),
            "dash": sprites.target(size, theme.accent),
            "ghost": sprites.ghost(size, theme),
        }
        for row, (glyph, name, words) in enumerate(_TILES):
            y = box.top + 40 + 53 * row
            canvas.image(others.get(glyph) or sprites.thing(glyph, size, theme), (box.left + 42, y))
            canvas.text(tr(name), (box.left + 78, y - 10), Size.SMALL)
            canvas.text(tr(words), (box.left + 78, y + 11), Size.SMALL, theme.dim, width=box.width - 90)
