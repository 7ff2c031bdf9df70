"""The first screen, and its pages. It shows before the solver and the other scenes are imported."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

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
from game.ui.scenes.menu.entries import MOST_ENTRIES, Entry, first_page
from game.ui.shell.destinations import Destination, Screen
from game.ui.shell.dialog import MenuScene
from game.ui.shell.scene import Shell
from game.ui.widgets.prompts import Prompt
from game.ui.widgets.rows import Button

_WIDTH, _ROW_HEIGHT, _EMBLEM = 380, 80, 58


class Backdrop(Protocol):
    """What moves beside the menu. The app hands it in, since it is made of auto-solve's panes."""

    def update(self, seconds: float, box: FRect) -> None: ...

    def draw(self, canvas: Canvas, box: FRect) -> None: ...


class EntryRow(Button):
    def __init__(self, entry: Entry, press: Callable[[], object], note: str) -> None:
        inside = entry.leads_to if isinstance(entry.leads_to, list) else []
        super().__init__(tr(entry.label), press, note or tr(entry.about))
        self.entry, self._inside = entry, [tr(one.label) for one in inside]

    def draw(self, canvas: Canvas, focused: bool) -> None:
        box, theme = self.box.inflate(0, -4), canvas.theme
        canvas.panel(box, theme.focus if focused else theme.panel, theme.accent if focused else None, radius=18)
        picture = emblem(self.entry.emblem, round(_EMBLEM * canvas.scale), theme)
        left = canvas.image(picture, (box.left + 9, box.centery), "midleft").right + 14
        room = box.right - left - 12
        lists = (" · ".join(self._inside[:count]) for count in range(len(self._inside), 0, -1))
        note = next((names for names in lists if canvas.measure(names, Size.SMALL) < room), self.note)
        canvas.text(self.label, (left, box.centery - 11 * bool(note)), Size.HEADING, width=room)
        canvas.text(note, (left, box.centery + 17), Size.SMALL, theme.dim, width=room)
        if self._inside:
            canvas.image(arrow(round(26 * canvas.scale), theme.dim, "R"), (box.right - 20, box.centery - 11))


class MainMenu(MenuScene):
    def __init__(self, shell: Shell, backdrop: Callable[[], Backdrop], group: Entry | None = None) -> None:
        """`backdrop` gives the same one each time, so that it plays on from page to page."""
        super().__init__(shell, [], 0)
        self._backdrop, self._group = backdrop, group
        self._backdrop_box: FRect | None = None
        self.menu.rows = [*self._rows()]

    def uncovered(self) -> None:
        self.menu.set_rows(self._rows())

    def back(self) -> None:
        """On the first page Esc only points at More, so that one press too many on the way out is harmless."""
        if self._group:
            super().back()
        else:
            self.menu.index = len(self.menu.rows) - 1

    def update(self, seconds: float) -> None:
        if self._backdrop_box:
            self._backdrop().update(seconds, self._backdrop_box)

    def prompts(self) -> list[Prompt]:
        *choosing, leaving = super().prompts()
        if self._group:
            return [*choosing, leaving]
        return [*choosing, Prompt(Action.PASTE, tr("Paste a maze or code")), Prompt(Action.HELP, tr("How to play"))]

    def draw(self, canvas: Canvas) -> None:
        left, top = canvas.page.left + 16, (canvas.height - MIN_HEIGHT) / 2
        width, middle = canvas.width - 2 * left - _WIDTH - 16, left + _WIDTH / 2
        box = FRect(left + _WIDTH + 32, top + 28, width, MIN_HEIGHT - FOOTER - 32)
        if self._backdrop_box or self._group:  # the first frame goes before the backdrop is imported
            self._backdrop().draw(canvas, box)
        self._backdrop_box = box
        canvas.image(wordmark(round(_WIDTH * canvas.scale), canvas.theme), (middle, top + 78))
        if self._group:
            canvas.text(tr(self._group.label), (middle, top + 142), Size.HEADING, canvas.theme.accent, "center")
        else:
            tagline = tr("Every maze has a perfect run. Find it.")
            canvas.text(tagline, (middle, top + 138), Size.SMALL, canvas.theme.dim, "center", _WIDTH + 40)
        self.menu.draw(canvas, FRect(left, top + 172, _WIDTH, MOST_ENTRIES * _ROW_HEIGHT), _ROW_HEIGHT)

    def _rows(self) -> list[EntryRow]:
        days, left_off = streak(self.store.daily_days(), today()), self.store.suspended()
        notes: dict[Destination, str] = {
            Screen.CONTINUE: shown_name(left_off.name) if left_off else "",
            Screen.DAILY: tr("streak {days}", days=days) if days else "",
        }
        entries = self._group.leads_to if self._group else first_page(bool(left_off))
        assert isinstance(entries, list)
        return [
            EntryRow(
                one, partial(self._open, one), "" if isinstance(one.leads_to, list) else notes.get(one.leads_to, "")
            )
            for one in entries
        ]

    def _open(self, entry: Entry) -> None:
        if isinstance(entry.leads_to, list):
            self.stack.push(MainMenu(self.shell, self._backdrop, entry))
        else:
            self.stack.go(entry.leads_to)
