"""After the campaign's last level."""

import random

from pygame import FRect

from game.core.play.run import clock_text
from game.storage.progress import campaign_progress
from game.ui.app import App
from game.ui.look.canvas import Canvas, Size
from game.ui.look.effects import Effects
from game.ui.look.logo import wordmark
from game.ui.shell.dialog import MenuScene
from game.ui.sound.cues import Cue
from game.ui.widgets.rows import Button
from game.ui.widgets.trophies import draw_medal_counts

_FIREWORK_SECONDS = 0.35
_UNIT = 24


class Ending(MenuScene):
    def __init__(self, app: App) -> None:
        super().__init__(app, [Button("Back to the levels", self.back)])
        self._standings = campaign_progress(app.store, app.settings.slow)
        self._effects, self._random = Effects(), random.Random(0)
        self._next_firework = 0.0
        app.play(Cue.MEDAL, 3)

    def update(self, seconds: float) -> None:
        self._effects.update(seconds)
        self._next_firework -= seconds
        if self._next_firework <= 0 and not self.app.settings.reduced_motion:
            self._next_firework = _FIREWORK_SECONDS
            canvas = self.app.canvas()
            place = self._random.random() * canvas.width / _UNIT, self._random.random() * canvas.height / _UNIT
            self._effects.burst(place, self._random.choice([*canvas.theme.medals, canvas.theme.gem]), 40, 26)

    def draw(self, canvas: Canvas) -> None:
        self._effects.draw(canvas, (0, 0), _UNIT * canvas.scale)
        x, y = canvas.body.center
        bests = [standing.fastest for standing in self._standings if standing.fastest]
        total, par = sum(best.ticks for best in bests), sum(best.par for best in bests)
        canvas.image(wordmark(round(560 * canvas.scale), canvas.theme), (x, y - 190))
        canvas.text("You found the way out", (x, y - 70), Size.CLOCK, anchor="center")
        summary = (
            f"{len(bests)} of {len(self._standings)} levels in {clock_text(total)}. The solver needs {clock_text(par)}."
        )
        canvas.text(summary, (x, y - 10), colour=canvas.theme.accent, anchor="center")
        canvas.text(
            "Every level has a Perfect medal to win, in time trial.",
            (x, y + 24),
            colour=canvas.theme.dim,
            anchor="center",
        )
        draw_medal_counts(canvas, [standing.trial for standing in self._standings if standing.trial], (x + 102, y + 86))
        self.menu.draw(canvas, FRect(x - 110, y + 150, 220, 40))
