"""`Feedback` plays the sounds and holds the toast, a short message, for every scene."""

from typing import TYPE_CHECKING

from game.storage.save.settings import MAX_VOLUME, Settings
from game.ui.look.canvas import sentence
from game.ui.sound.cues import Cue

if TYPE_CHECKING:
    from game.ui.sound.audio import Audio

TOAST_SECONDS, TOAST_LINGER = 5.0, 0.8


class Feedback:
    """The audio and the current toast, which all scenes share."""

    def __init__(self) -> None:
        self.time = 0.0  # seconds since the window opened
        self._audio: Audio | None = None
        self._toast, self._toast_until = "", 0.0

    @property
    def toast(self) -> str:
        return self._toast if self.time < self._toast_until else ""

    def play(self, cue: Cue, pitch: int = 0) -> None:
        if self._audio:
            self._audio.play(cue, pitch)

    def say(self, message: str, seconds: float = TOAST_SECONDS) -> None:
        """Show a toast for `seconds`, or until a moment after the next press."""
        self._toast, self._toast_until = sentence(message), self.time + seconds

    def complain(self, cause: str) -> None:
        self.play(Cue.BUMP)
        self.say(cause, 1.5 * TOAST_SECONDS)

    def dismiss(self) -> None:
        self._toast_until = min(self._toast_until, self.time + TOAST_LINGER)

    def update_audio(self, settings: Settings, world: int, urgency: float) -> None:
        if not self._audio:
            from game.ui.sound.audio import Audio  # the first frame must not wait for it

            self._audio = Audio()
        loudness = 0 if settings.muted else 1 / MAX_VOLUME
        self._audio.set_volumes(settings.music * loudness, settings.effects * loudness)
        self._audio.music(world, urgency)
        self._audio.update()

    def close(self) -> None:
        if self._audio:
            self._audio.close()
