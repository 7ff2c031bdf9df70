"""Bests, medals, the Rush table and the daily streak."""

from pygame import FRect

from game.core.generate.daily import streak
from game.core.play.run import clock_text
from game.core.words import tr, tr_count
from game.storage.store import Best
from game.storage.today import today
from game.ui.look import sprites
from game.ui.look.canvas import Canvas, Size
from game.ui.shell.dialog import MenuScene
from game.ui.shell.scene import Shell
from game.ui.widgets.prompts import Prompt
from game.ui.widgets.rows import PADDING, Row
from game.ui.widgets.trophies import draw_medal_counts, draw_rush_table


class _RecordRow(Row):
    def __init__(self, best: Best) -> None:
        super().__init__(best.name)
        self._best = best

    def draw_value(self, canvas: Canvas, focused: bool) -> float:
        right, y, best = self.box.right - PADDING, self.box.centery, self._best
        if best.medal:
            canvas.image(sprites.medal(best.medal, round(24 * canvas.scale), canvas.theme), (right - 12, y))
        left = canvas.text(clock_text(best.ticks), (right - 38, y), anchor="midright").left
        note = tr("assisted") if best.assisted else tr("par {time}", time=clock_text(best.par))
        return right + 8 - canvas.text(note, (left - 14, y), Size.LABEL, canvas.theme.dim, "midright").left


class Records(MenuScene):
    def __init__(self, shell: Shell) -> None:
        self._bests, self._rushes = shell.store.records(), shell.store.rush_table()
        self._streak = streak(shell.store.daily_days(), today())
        super().__init__(
            shell, [_RecordRow(best) for best in self._bests] or [Row(tr("Finish a time trial to set one"))]
        )

    def prompts(self) -> list[Prompt]:
        choose, _, back = super().prompts()
        return [choose._replace(label=tr("Scroll")), back]

    def draw(self, canvas: Canvas) -> None:
        canvas.heading(tr("Records"), tr_count("Daily streak: {count} day", "Daily streak: {count} days", self._streak))
        column = canvas.column()
        left = FRect(column.topleft, (520, column.height))
        canvas.panel(left, radius=18)
        canvas.label(tr("Time trial"), (left.left + 32, left.top + 34))
        draw_medal_counts(canvas, self._bests, (left.right - 32, left.top + 34))
        self.menu.draw(canvas, FRect(left.left + 16, left.top + 62, left.width - 32, left.height - 74))
        draw_rush_table(canvas, FRect(left.right + 16, column.top, column.width - 536, column.height), self._rushes)
