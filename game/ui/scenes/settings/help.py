"""How to play: the keys, and each tile with its picture."""

from pygame import FRect

from game.ui.app import App
from game.ui.input.actions import ACCEPTING, Action, Input, Press
from game.ui.input.keyboard import key_name
from game.ui.look import sprites
from game.ui.look.canvas import Canvas, Size
from game.ui.shell.scene import Scene
from game.ui.widgets.prompts import ARROWS, Prompt, keycap

_KEYS = [
    (ARROWS, "Run to the next junction"),
    ((Action.DASH,), "Hold, then a direction: dash"),
    ((Action.HINT,), "Show the way ahead"),
    ((Action.AUTOPILOT,), "Hand over to the autopilot"),
    ((Action.RETRY,), "Retry at once"),
    ((Action.ZOOM_OUT, Action.ZOOM_IN), "Zoom"),
    ((Action.BACK,), "Pause"),
    ((Action.MUTE,), "Mute"),
    ((Action.FULL_SCREEN,), "Full screen"),
]
_WASD = (Action.UP, Action.LEFT, Action.DOWN, Action.RIGHT)
_TIP = "Press a turn a little early and it waits for its junction. Par is the best time that the rules allow."
_TILES = [
    ("E", "Exit", "Reach it to win. Barred until you hold every gem."),
    ("*", "Gem", "Collect them all. The order is up to you."),
    ("a", "Key", "Opens every door that shows its shape."),
    ("A", "Door", "A wall until you hold its key."),
    ("~", "Mud", "Takes three times as long to enter."),
    (">", "One-way", "Cannot be crossed against its arrow."),
    ("1", "Portal", "Puts you on the portal with the same number."),
    ("sentry", "Sentry", "Walks its dotted route. Meeting it ends the attempt."),
    ("dash", "Dash", "Jumps one wall. A level gives you up to three."),
    ("ghost", "Ghost", "In time trial: your best run, the solver, or a friend."),
]


def show_help(app: App) -> None:
    if isinstance(app.scene, Help):
        app.pop()
    else:
        app.scene.interrupt()
        app.push(Help(app))


class Help(Scene):
    def handle(self, event: Input) -> None:
        if isinstance(event, Press) and event.action in (Action.BACK, *ACCEPTING):
            self.app.pop()

    def prompts(self) -> list[Prompt]:
        return [Prompt(Action.BACK, "Back")]

    def draw(self, canvas: Canvas) -> None:
        canvas.heading("How to play")
        column = canvas.column()
        self._draw_keys(canvas, FRect(column.topleft, (400, column.height)))
        self._draw_tiles(canvas, FRect(column.left + 416, column.top, column.width - 416, column.height))

    def _draw_keys(self, canvas: Canvas, box: FRect) -> None:
        canvas.panel(box, radius=18)
        named = [(name, words) for actions, words in _KEYS if (name := self.app.controls.name(*actions))]
        for row, (name, words) in enumerate(named):
            y = box.top + 40 + 46 * row
            left = max(box.left + 120, keycap(canvas, name, box.left + 24, y).right + 12)
            canvas.text(words, (left, y), Size.SMALL, width=box.right - 16 - left)
        second_keys = " ".join(key_name(self.app.controls.bindings.keys(action)[1]) for action in _WASD)
        canvas.paragraph(f"{second_keys} run too. {_TIP}", FRect(box.left + 24, box.bottom - 108, box.width - 48, 90))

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
            canvas.text(name, (box.left + 78, y - 10), Size.SMALL)
            canvas.text(words, (box.left + 78, y + 11), Size.SMALL, theme.dim, width=box.width - 90)
