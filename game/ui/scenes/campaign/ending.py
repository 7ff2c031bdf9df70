"""The screen after the campaign's last level."""

from random import Random

from pygame import FRect

from game.core.i18n import tr
from game.core.run.run import clock_text
from game.storage.levels.campaign import campaign, main_road
from game.storage.records.progress import campaign_map, record_source
from game.storage.save.settings import Settings
from game.ui.look.canvas import Canvas, Size
from game.ui.look.effects import Effects
from game.ui.look.logo import wordmark
from game.ui.shell.dialog import MenuScene
from game.ui.shell.scene import Shell
from game.ui.sound.cues import Cue
from game.ui.widgets.rows import Button
from game.ui.widgets.trophies import draw_medal_counts

_SECONDS_BETWEEN_BURSTS = 0.35
_SPARK_SCALE = 24


class Ending(MenuScene):
    """Sums up the campaign after its last level."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, [Button(tr("Back to the map"), self.back)])
        store, slow = shell.store, shell.settings.slow
        self._medals = campaign_map(store, slow).medals
        sources = (record_source(campaign()[level_id]) for level_id in main_road())
        bests = (store.rated(source, slow) or store.best(source, False, slow) for source in sources)
        self._bests = [best for best in bests if best]
        self._fireworks = Fireworks(shell.settings)
        shell.feedback.play(Cue.MEDAL, 3)

    def update(self, seconds: float) -> None:
        self._fireworks.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        self._fireworks.draw(canvas)
        x, y = canvas.body.center
        canvas.image(wordmark(round(560 * canvas.scale), canvas.theme), (x, y - 190))
        canvas.text(tr("You found the way out"), (x, y - 70), Size.CLOCK, anchor="center")
        summary = tr(
            "{won} of {levels} levels in {time}. The solver needs {par}.",
            won=len(self._bests),
            levels=len(main_road()),
            time=clock_text(sum(best.ticks for best in self._bests)),
            par=clock_text(sum(best.par for best in self._bests)),
        )
        canvas.text(summary, (x, y - 10), colour=canvas.theme.accent, anchor="center")
        canvas.text(tr("Every level has a Perfect medal to win."), (x, y + 24), Size.BODY, canvas.theme.dim, "center")
        draw_medal_counts(canvas, self._medals, (x + 102, y + 86))
        self.menu.draw(canvas, FRect(x - 130, y + 150, 260, 40))


class Fireworks:
    """Launches and draws the fireworks behind the ending."""

    def __init__(self, settings: Settings) -> None:
        self._settings, self._effects, self._rng = settings, Effects(), Random(0)
        self._until_next = 0.0

    def update(self, seconds: float) -> None:
        self._effects.update(seconds)
        self._until_next -= seconds

    def draw(self, canvas: Canvas) -> None:
        if self._until_next <= 0 and not self._settings.reduced_motion:
            self._until_next = _SECONDS_BETWEEN_BURSTS
            place = self._rng.random() * canvas.width / _SPARK_SCALE, self._rng.random() * canvas.height / _SPARK_SCALE
            self._effects.burst(place, self._rng.choice([*canvas.theme.medals, canvas.theme.gem]), 40, 26)
        self._effects.draw(canvas, (0, 0), _SPARK_SCALE * canvas.scale)
