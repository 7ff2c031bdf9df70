"""`PlaybackControls` for auto-solve and replays: play, pause, speed and a timeline to drag."""

from collections.abc import Sequence

from pygame import FRect

from game.core.i18n import tr
from game.ui.input.actions import ACCEPTING, STEP_OF, Action, Input, Pointer, Press
from game.ui.look import sprites
from game.ui.look.canvas import Canvas, Size, disc
from game.ui.widgets.prompts import ARROWS, Prompt

HEIGHT = 32


class PlaybackControls:
    """The position and speed of a playback, and the bar that changes them."""

    def __init__(self, length: int, speeds: Sequence[float], speed: float, jump: int = 1) -> None:
        """Start playing. Speeds are in steps a second; Left and Right move by `jump` steps."""
        self.length, self.speed = length, speed
        self._speeds, self._jump = speeds, jump
        self.position = 0.0
        self.playing = True
        self.finished = False  # all has been seen, so that Play starts again
        self._dragging = False
        self._bar = self._button = FRect()

    @property
    def at_end(self) -> bool:
        return self.position >= self.length

    def handle(self, event: Input) -> bool:
        """Apply an input, and return whether it was meant for these controls."""
        match event:
            case Press(action) if action in ACCEPTING:
                self._toggle()
            case Press(Action.LEFT | Action.RIGHT as action):
                self.playing &= self._jump > 1  # a single step is for looking at
                self.seek(int(self.position) + STEP_OF[action] * self._jump)
            case Press(Action.UP | Action.DOWN as action):
                index = self._speeds.index(self.speed) - STEP_OF[action]
                self.speed = self._speeds[min(max(index, 0), len(self._speeds) - 1)]
            case Pointer("down", at, 1) if self._button.collidepoint(at):
                self._toggle()
            case Pointer(kind, at, button) if self._dragging or (
                kind == "down" and self._bar.inflate(16, 24).collidepoint(at)
            ):
                self._dragging = kind != "up" and button == 1
                if self._dragging:
                    self.seek(round(self.length * (at[0] - self._bar.left) / self._bar.width))
            case _:
                return False
        return True

    def seek(self, position: float) -> None:
        self.position = min(max(position, 0), self.length)
        self.finished &= self.at_end

    def finish(self) -> None:
        self.playing, self.finished = False, True

    def update(self, seconds: float) -> None:
        if self.playing and not self._dragging:
            self.seek(self.position + self.speed * seconds)

    def prompts(self, arrows: str) -> list[Prompt]:
        return [Prompt(Action.DASH, tr("Pause") if self.playing else tr("Resume")), Prompt(ARROWS, arrows)]

    def draw(self, canvas: Canvas, box: FRect, speed: str, position: str) -> None:
        theme, size = canvas.theme, round(30 * canvas.scale)
        self._button = FRect(box.topleft, (HEIGHT, HEIGHT))
        sign = sprites.pause_sign(size, theme.text) if self.playing else sprites.arrow(size, theme.text, "R")
        canvas.image(sign, self._button.center)
        canvas.text(speed, (box.left + 42, box.centery), Size.SMALL, theme.dim, width=130)
        canvas.text(position, box.midright, Size.SMALL, theme.dim, "midright", 150)
        self._bar = FRect(box.left + 180, box.centery - 3, box.width - 350, 6)
        reached = self._bar.width * (self.position / self.length if self.length else 1)
        canvas.panel(self._bar, theme.line)
        canvas.panel(FRect(self._bar.topleft, (reached, 6)), theme.accent)
        canvas.image(disc(round(8 * canvas.scale), theme.text), (self._bar.left + reached, box.centery))

    def _toggle(self) -> None:
        if self.finished:
            self.seek(0)
        self.playing, self.finished = not self.playing, False
