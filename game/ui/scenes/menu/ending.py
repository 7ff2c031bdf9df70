"""After the campaign's last level."""

import random

from pygame import FRect

from game.core.play.run import clock_text
from game.core.words import tr
from game.storage.progress import campaign_progress
from game.ui.look.canvas import Canvas, Size
from game.ui.look.effects import Effects
from game.ui.look.logo import wordmark
from game.ui.shell.dialog import MenuScene
from game.ui.shell.scene import Shell
from game.ui.sound.cues import Cue
from game.ui.widgets.rows import Button
from game.ui.widgets.trophies import draw_medal_counts

_FIREWORK_SECONDS = 0.35
_UNIT = 24


class Ending(MenuScene):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, [Button(tr("Back to the levels"), self.back)])
        self._standings = campaign_progress(shell.store, shell.settings.slow)
        self._effects, self._random = Effects(), random.Random(0)
        self._next_firework = 0.0
        shell.feedback.play(Cue.MEDAL, 3)

    def update(self, seconds: float) -> None:
        self._effects.update(seconds)
        self._next_firework -= seconds

    def draw(self, canvas: Canvas) -> None:
        if self._next_firework <= 0 and not self.settings.reduced_motion:
            self._next_firework = _FIREWORK_SECONDS
            place = self._random.random() * canvas.width / _UNIT, self._random.random() * canvas.height / _UNIT
            self._effects.burst(place, self._random.choice([*canvas.theme.medals, canvas.theme.gem]), 40, 26)
        self._effects.draw(canvas, (0, 0), _UNIT * canvas.scale)
        x, y = canvas.body.center
        bests = [standing.fastest for standing in self._standings if standing.fastest]
        total, par = sum(best.ticks for best in bests), sum(best.par for best in bests)
        canvas.image(wordmark(round(560 * canvas.scale), canvas.theme), (x, y - 190))
        canvas.text(tr("You found the way out"), (x, y - 70), Size.CLOCK, anchor="center")
        summary = tr(
            "{won} of {levels} levels in {time}. The solver needs {par}.",
            won=len(bests),
            levels=len(self._standings),
            time=clock_text(total),
            par=clock_text(par),
        )
        canvas.text(summary, (x, y - 10), colour=canvas.theme.accent, anchor="center")
        canvas.text(
            tr("Every level has a Perfect medal to win, in time trial."),
            (x, y + 24),
            colour=canvas.theme.dim,
            anchor="center",
        )
        draw_medal_counts(canvas, [standing.trial for standing in self._standings if standing.trial], (x + 102, y + 86))
        self.menu.draw(canvas, FRect(x - 110, y + 150, 220, 40))
