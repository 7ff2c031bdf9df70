"""After the campaign's last level."""

from pygame import FRect

from game.core.i18n import tr
from game.core.run.run import clock_text
from game.storage.levels.campaign import campaign
from game.storage.records.progress import campaign_map, source_of
from game.ui.look.canvas import Canvas, Size
from game.ui.look.logo import wordmark
from game.ui.scenes.campaign.fireworks import Fireworks
from game.ui.shell.dialog import MenuScene
from game.ui.shell.scene import Shell
from game.ui.sound.cues import Cue
from game.ui.widgets.rows import Button
from game.ui.widgets.trophies import draw_medal_counts


class Ending(MenuScene):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, [Button(tr("Back to the map"), self.back)])
        store, slow = shell.store, shell.settings.slow
        self._medals = campaign_map(store, slow).medals
        sources = map(source_of, campaign().values())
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
            levels=len(campaign()),
            time=clock_text(sum(best.ticks for best in self._bests)),
            par=clock_text(sum(best.par for best in self._bests)),
        )
        canvas.text(summary, (x, y - 10), colour=canvas.theme.accent, anchor="center")
        canvas.text(
            tr("Every level has a Perfect medal to win."), (x, y + 24), colour=canvas.theme.dim, anchor="center"
        )
        draw_medal_counts(canvas, self._medals, (x + 102, y + 86))
        self.menu.draw(canvas, FRect(x - 130, y + 150, 260, 40))
