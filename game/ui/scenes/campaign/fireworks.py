"""Bursts of sparks all over the window."""

from random import Random

from game.storage.save.settings import Settings
from game.ui.look.canvas import Canvas
from game.ui.look.effects import Effects

_SECONDS_APART = 0.35
_UNIT = 24


class Fireworks:
    def __init__(self, settings: Settings) -> None:
        self._settings, self._effects, self._dice = settings, Effects(), Random(0)
        self._until_next = 0.0

    def update(self, seconds: float) -> None:
        self._effects.update(seconds)
        self._until_next -= seconds

    def draw(self, canvas: Canvas) -> None:
        if self._until_next <= 0 and not self._settings.reduced_motion:
            self._until_next = _SECONDS_APART
            place = self._dice.random() * canvas.width / _UNIT, self._dice.random() * canvas.height / _UNIT
            self._effects.burst(place, self._dice.choice([*canvas.theme.medals, canvas.theme.gem]), 40, 26)
        self._effects.draw(canvas, (0, 0), _UNIT * canvas.scale)
