"""The gallery of every maze that has been won, with its best time and medal."""

from collections.abc import Callable

from game.core.generate.daily import streak
from game.core.i18n import tr, tr_count
from game.core.level import Level
from game.core.modes.level_mode import LevelMode
from game.core.run.run import time_text
from game.storage.levels.level_names import shown_name
from game.storage.records.record_book import record_level_loader, records_by_name
from game.storage.save.rows import BestTime
from game.storage.today import today
from game.ui.input.actions import Action, Input, Press
from game.ui.look.canvas import CachedLayer, Canvas, Size
from game.ui.scenes.menu.high_scores import HighScores
from game.ui.shell import destinations as to
from game.ui.shell.gallery import Card, Gallery
from game.ui.shell.par_check import ParCheck
from game.ui.shell.scene import Shell
from game.ui.widgets.prompts import Prompt
from game.ui.widgets.trophies import draw_medal_counts


class Records(Gallery[list[BestTime]]):
    """Shows one card for all the versions of a level, which opens on them if there are several."""

    def __init__(self, shell: Shell, versions_of: str | None = None) -> None:
        self._versions_of, self._header = versions_of, CachedLayer()
        self._par_check = ParCheck(shell.store)
        super().__init__(shell)

    def update(self, seconds: float) -> None:
        self._par_check.update(self.uncovered)
        super().update(seconds)

    def list_items(self) -> list[list[BestTime]]:
        groups = records_by_name(self.store)
        if self._versions_of is None:
            return groups
        return [[best] for group in groups for best in group if best.name == self._versions_of]

    def card(self, item: list[BestTime]) -> Card:
        latest = item[0]
        if len(item) > 1:
            note = tr_count("{count} version", "{count} versions", len(item))
        elif latest.assisted:
            note = tr("assisted")
        else:
            note = (
                tr("par {time}", time=time_text(latest.par, latest.turn_based)) if latest.par else tr("No proven par")
            )
        return Card(shown_name(latest.name), time_text(latest.ticks, latest.turn_based), note, latest.medal)

    def level(self, item: list[BestTime]) -> Callable[[], Level]:
        return record_level_loader(self.store, item[0])

    def open(self, item: list[BestTime]) -> None:
        if len(item) > 1:
            self.stack.push(Records(self.shell, item[0].name))
        else:
            self.stack.go(to.Play(self.level(item), LevelMode(timed=True)))

    def remove(self, item: list[BestTime]) -> None:
        for best in item:
            self.store.remove_record(best.fingerprint)

    def handle(self, event: Input) -> None:
        if event == Press(Action.AUTOPILOT):
            self.stack.push(HighScores(self.shell))
        else:
            super().handle(event)

    def prompts(self) -> list[Prompt]:
        *first, back = super().prompts()
        return [*first, Prompt(Action.AUTOPILOT, tr("High scores")), back]

    def draw(self, canvas: Canvas) -> None:
        header = canvas.page.move_to(top=24, height=60)
        self._header.draw(canvas, header, self.items, lambda: self._paint_header(canvas))
        if not self.items:
            invitation = tr("Win a maze, and it shows here with your best time.")
            canvas.text(invitation, canvas.body.center, Size.BODY, canvas.theme.dim, "center")
        super().draw(canvas)

    def _paint_header(self, canvas: Canvas) -> None:
        page, days = canvas.page, streak(self.store.daily_days(), today())
        note = tr_count("Daily streak: {count} day", "Daily streak: {count} days", days) if days else ""
        title = tr("Records") if self._versions_of is None else shown_name(self._versions_of)
        canvas.heading(title, note, page.move_to(width=page.width - 300))
        draw_medal_counts(canvas, (group[0].medal for group in self.items), (page.right, 55))
