"""The end of an arcade game: its score, beside the top ten."""

from pygame import FRect

from game.core.words import phrase, tr, tr_count
from game.storage.rows import Score
from game.ui.look.canvas import Canvas, Size
from game.ui.shell.destinations import Screen
from game.ui.shell.dialog import MenuScene
from game.ui.shell.scene import Shell
from game.ui.widgets.rows import Button
from game.ui.widgets.trophies import draw_rush_table


class FinalScore(MenuScene):
    back_label = phrase("Menu")

    def __init__(self, shell: Shell, score: Score | None) -> None:
        again = Button(tr("Rush again"), lambda: shell.stack.go(Screen.RUSH, instead_of=self))
        super().__init__(shell, [again, Button(tr("Menu"), self.back)])
        self._score, self._table = score, shell.store.rush_table()

    def draw(self, canvas: Canvas) -> None:
        score, column = self._score, canvas.column()
        points, mazes = (score.score, score.mazes) if score else (0, 0)
        canvas.heading(tr("Time’s up"), tr("Rush"))
        left = FRect(column.left, column.top, 400, column.height)
        canvas.panel(left, radius=18)
        canvas.label(tr("Score"), (left.centerx, left.top + 110), "center")
        canvas.text(f"{points:,}", (left.centerx, left.top + 175), Size.HUGE, anchor="center", width=380)
        summary = [tr_count("{count} maze", "{count} mazes", mazes)]
        if score and score in self._table:
            summary.append(tr("number {place} in your top ten", place=self._table.index(score) + 1))
        canvas.text("  ·  ".join(summary), (left.centerx, left.top + 250), Size.SMALL, canvas.theme.accent, "center")
        self.menu.draw(canvas, FRect(left.left + 24, left.bottom - 104, left.width - 48, 80))
        draw_rush_table(
            canvas, FRect(left.right + 24, column.top, column.width - 424, column.height), self._table, score
        )
