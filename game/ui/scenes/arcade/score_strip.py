"""Draws an arcade game's lives and multiplier under the HUD, and points that pop up over the maze."""

from dataclasses import dataclass

from pygame import FRect

from game.core.i18n import number_text, tr
from game.core.modes.mode import ArcadeMode, Gain, Meter
from game.storage.save.settings import Settings
from game.ui.board.camera import Camera
from game.ui.feedback import Feedback
from game.ui.look import sprites
from game.ui.look.canvas import HEADER, Canvas, Size
from game.ui.look.theme import mix
from game.ui.sound.cues import Cue

STRIP_HEIGHT = 40
_BAR = FRect(0, 0, 220, 12)
_POPUP_SECONDS, _POPUP_RISE = 0.9, 30
_OUTLINE = ((-2, -2), (2, -2), (-2, 2), (2, 2))
_FLASH_SECONDS = 0.4
_COUNT_UP_RATE = 10  # the share of the way that the score on screen catches up in a second


@dataclass
class _Popup:
    gain: Gain
    age: float = 0  # from 0 to 1

    @property
    def is_grand(self) -> bool:
        """Whether it has both points and words, as a knockout does. It is then larger, and stays longer."""
        return bool(self.gain.points and self.gain.words)


class ScoreStrip:
    """Animates the score, and draws the lives, the multiplier and the points that pop up."""

    def __init__(self, mode: ArcadeMode, best: int, feedback: Feedback, settings: Settings) -> None:
        self._mode, self._feedback, self._settings = mode, feedback, settings
        self._to_beat = best if best > mode.points else 0
        self._points, self._lives = float(mode.points), mode.lives
        self._meter: Meter | None = None
        self._popups: list[_Popup] = []
        self._flash = 0.0  # 1 as the multiplier rises, and fading

    @property
    def score(self) -> str:
        """Return the displayed score, which counts up to the true one."""
        return number_text(round(self._points))

    def update(self, seconds: float, par: int) -> None:
        mode, before, self._meter = self._mode, self._meter, self._mode.meter(par)
        self._flash = max(0, self._flash - seconds / _FLASH_SECONDS)
        if before and self._meter.multiplier > before.multiplier:
            self._flash = 1
        if mode.lives < self._lives:
            self._feedback.play(Cue.LIFE_LOST)
        if 0 < self._to_beat < mode.points:
            self._to_beat = 0
            self._feedback.play(Cue.UNLOCK)
            self._feedback.say(tr("New best score!"), 2)
        self._lives = mode.lives
        self._points += (mode.points - self._points) * min(1, _COUNT_UP_RATE * seconds)
        for popup in self._popups:
            popup.age += seconds / _POPUP_SECONDS / (1.5 if popup.is_grand else 1)
        self._popups = [popup for popup in self._popups if popup.age < 1] + [*map(_Popup, mode.take_gains())]

    def draw(self, canvas: Canvas, camera: Camera, caption: str = "") -> None:
        """Draw the strip and the popups. A caption takes the place of the multiplier."""
        strip, theme = FRect(0, HEADER, canvas.width, STRIP_HEIGHT), canvas.theme
        canvas.clear(canvas.pixels(strip))
        life = sprites.runner(round(26 * canvas.scale), theme, "R", self._settings.runner)
        for index in range(self._mode.lives_at_first):
            picture = life if index < self._lives else sprites.faded(life, 0.2)
            canvas.image(picture, (canvas.page.left + 13 + 34 * index, strip.centery))
        if self._mode.lives_at_first:
            canvas.label(tr("Score"), (strip.centerx, HEADER - 16), "center")
        if caption:
            canvas.pill(caption, strip.center, theme.good, Size.BODY)
        elif self._meter:
            self._draw_meter(canvas, self._meter, _BAR.move_to(midright=strip.center))
        clip = canvas.surface.get_clip()
        canvas.surface.set_clip(camera.view)
        taken: list[FRect] = []
        for popup in self._popups:
            taken.append(self._draw_popup(canvas, camera, popup, taken))
        canvas.surface.set_clip(clip)

    def _draw_meter(self, canvas: Canvas, meter: Meter, bar: FRect) -> None:
        theme = canvas.theme
        colour = mix(theme.hint, theme.text, round(self._flash, 1))
        size = Size.TITLE if self._flash > 0.4 and not self._settings.reduced_motion else Size.HEADING
        canvas.text(f"×{meter.multiplier}", (bar.left - 30, bar.centery), size, colour, "center")
        canvas.panel(bar, theme.line)
        canvas.panel(FRect(bar.topleft, (bar.width * meter.share, bar.height)), colour)
        room = canvas.page.right - bar.right - 14
        canvas.text(meter.caption, (bar.right + 14, bar.centery), Size.SMALL, theme.dim, width=room)

    def _draw_popup(self, canvas: Canvas, camera: Camera, popup: _Popup, taken: list[FRect]) -> FRect:
        """Draw a popup above its tile, inside the maze's view and clear of the `taken` boxes. Return its own box."""
        gain, theme, canvas = popup.gain, canvas.theme, canvas.ungrown  # it is large already, and covers the maze
        lines = [(tr(gain.words), Size.HEADING, theme.hint)] if gain.words else []
        if gain.points:
            lines.append((f"+{number_text(gain.points)}", Size.CLOCK if popup.is_grand else Size.HEADING, theme.text))
        x, y = (pixels / canvas.scale for pixels in camera.pixel(gain.at))
        y -= 14 + (0 if self._settings.reduced_motion else _POPUP_RISE * popup.age)
        view = FRect([edge / canvas.scale for edge in camera.view])
        width, height = max(canvas.measure(text, size) for text, size, _ in lines), sum(size for _, size, _ in lines)
        box = FRect(0, 0, width + 12, height + 4).move_to(midbottom=(x, y)).clamp(view)
        step = 8 if box.centery < view.centery else -8
        while box.collidelist(taken) >= 0:
            box.y += step
        top = box.top
        for text, size, colour in lines:
            for dx, dy in _OUTLINE:
                canvas.text(text, (box.centerx + dx, top + size / 2 + dy), size, theme.background, "center")
            canvas.text(text, (box.centerx, top + size / 2), size, colour, "center")
            top += size
        return box
