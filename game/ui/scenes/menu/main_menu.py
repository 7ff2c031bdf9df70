"""The main menu and its pages. It shows before the solver and the other scenes are imported."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.core.generate.daily import streak
from game.core.i18n import tr
from game.storage.levels.level_names import shown_name
from game.storage.today import today
from game.ui.input.actions import Action
from game.ui.look.canvas import FOOTER, MIN_HEIGHT, Canvas, Size
from game.ui.look.emblems import emblem
from game.ui.look.logo import wordmark
from game.ui.look.sprites import arrow
from game.ui.scenes.menu.entries import Entry, first_page
from game.ui.shell.destinations import Destination, Screen
from game.ui.shell.dialog import MenuScene
from game.ui.shell.scene import Shell
from game.ui.widgets.prompts import Prompt
from game.ui.widgets.rows import Button

if TYPE_CHECKING:
    from game.ui.scenes.menu.backdrop import ChaseBackdrop

_WIDTH, _HEIGHT, _ROW_HEIGHT, _EMBLEM_INSET = 380, 480, 80, 8


class EntryRow(Button):
    """The button for one entry, with its emblem and a line about it."""

    def __init__(self, entry: Entry, press: Callable[[], object], notes: Mapping[Destination, str]) -> None:
        children, note = (
            (entry.leads_to, "") if isinstance(entry.leads_to, list) else ([], notes.get(entry.leads_to, ""))
        )
        super().__init__(tr(entry.label), press, note or tr(entry.about))
        self.entry, self._child_labels = entry, [tr(one.label) for one in children]

    def draw(self, canvas: Canvas, focused: bool) -> None:
        box, theme = self.box.inflate(0, -4), canvas.theme
        canvas.panel(box, theme.focus if focused else theme.panel, theme.accent if focused else None, radius=18)
        picture = emblem(self.entry.emblem, round((box.height - 2 * _EMBLEM_INSET) * canvas.scale), theme)
        left = canvas.image(picture, (box.left + _EMBLEM_INSET, box.centery), "midleft").right + 14
        room = box.right - left - 12
        lists = (" · ".join(self._child_labels[:count]) for count in range(len(self._child_labels), 0, -1))
        note = next((names for names in lists if canvas.measure(names, Size.SMALL) < room), self.note)
        canvas.text(self.label, (left, box.centery - 11 * bool(note)), Size.HEADING, width=room)
        canvas.text(note, (left, box.centery + 17), Size.SMALL, theme.dim, width=room)
        if self._child_labels:
            canvas.image(arrow(round(26 * canvas.scale), theme.dim, "R"), (box.right - 20, box.centery - 11))


class MainMenu(MenuScene):
    """One page of the main menu: the first, or a group's."""

    def __init__(self, shell: Shell, group: Entry | None = None, backdrop: "ChaseBackdrop | None" = None) -> None:
        """Build the first page, or a group's. The first page hands on its backdrop, which plays on across pages."""
        super().__init__(shell, [], 0)
        self.backdrop, self._group = backdrop, group
        self._backdrop_box: FRect | None = None
        self.menu.rows = [*self._rows()]

    def uncovered(self) -> None:
        self.menu.set_rows(self._rows())

    def back(self) -> None:
        """Close the page. On the first page only focus More, so that one Esc too many is harmless."""
        if self._group:
            super().back()
        else:
            self.menu.index = len(self.menu.rows) - 1

    def update(self, seconds: float) -> None:
        if self._backdrop_box:
            from game.ui.scenes.menu.backdrop import ChaseBackdrop  # the first frame does not wait for the solver

            self.backdrop = self.backdrop or ChaseBackdrop(self.settings, self.feedback)
            self.backdrop.update(seconds, self._backdrop_box)

    def prompts(self) -> list[Prompt]:
        *choosing, leaving = super().prompts()
        if self._group:
            return [*choosing, leaving]
        return [*choosing, Prompt(Action.PASTE, tr("Paste a maze or code")), Prompt(Action.HELP, tr("How to play"))]

    def draw(self, canvas: Canvas) -> None:
        left, top = canvas.page.left + 16, (canvas.height - MIN_HEIGHT) / 2
        width = canvas.sidebar(_WIDTH)
        middle = left + width / 2
        box = FRect(left + width + 32, top + 28, canvas.width - 2 * left - width - 16, MIN_HEIGHT - FOOTER - 32)
        if self.backdrop:
            self.backdrop.draw(canvas, box)
        self._backdrop_box = box
        canvas.image(wordmark(round(_WIDTH * canvas.scale), canvas.theme), (middle, top + 78))
        if self._group:
            canvas.text(tr(self._group.label), (middle, top + 142), Size.HEADING, canvas.theme.accent, "center")
        else:
            tagline = tr("Every maze has a perfect run. Find it.")
            canvas.text(tagline, (middle, top + 138), Size.SMALL, canvas.theme.dim, "center", width + 40)
        row_height = min(_ROW_HEIGHT, _HEIGHT / len(self.menu.rows))
        self.menu.draw(canvas, FRect(left, top + 172, width, _HEIGHT), row_height)

    def _rows(self) -> list[EntryRow]:
        days, suspended = streak(self.store.daily_days(), today()), self.store.suspended()
        notes: dict[Destination, str] = {
            Screen.CONTINUE: shown_name(suspended.name) if suspended else "",
            Screen.DAILY: tr("streak {days}", days=days) if days else "",
        }
        entries = self._group.leads_to if self._group else first_page(bool(suspended))
        assert isinstance(entries, list)
        return [EntryRow(entry, partial(self._open, entry), notes) for entry in entries]

    def _open(self, entry: Entry) -> None:
        if isinstance(entry.leads_to, list):
            self.stack.push(MainMenu(self.shell, entry, self.backdrop))
        else:
            self.stack.go(entry.leads_to)
