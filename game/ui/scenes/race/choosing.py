"""Before a match: who plays, on which mazes, and with what head start."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from pygame import FRect

from game.core.i18n import tr
from game.core.level import Level
from game.core.versus.computer import STRENGTHS
from game.core.versus.match import HEAD_STARTS, MAZES, MIXED, PERSON, Match, Setup
from game.core.versus.race import PLAYERS
from game.storage.levels.level_names import shown_name
from game.storage.levels.library import fresh_seed
from game.ui.look.canvas import Canvas, Size
from game.ui.scenes.race.banner import draw_keys, keys_of
from game.ui.scenes.race.players import colour_of, figure, name_of
from game.ui.scenes.race.racing import start_match
from game.ui.shell.dialog import MenuScene
from game.ui.shell.scene import Shell
from game.ui.widgets.menu import ROW_HEIGHT
from game.ui.widgets.rows import ON_OFF, Button, Choice, Row

_SETUP_KEY = "match"
_CARD_HEIGHT = 216


class ChooseMatch(MenuScene):
    """The screen on which a match is set up."""

    def __init__(self, shell: Shell, level: Level | None = None) -> None:
        """Offer the last match's setup. Given a level, every race is run on it."""
        self.setup, self._level = Setup.from_saved(shell.store.recall(_SETUP_KEY, {})), level
        kinds = {PERSON: tr("A person")} | {name: tr("Computer: {strength}", strength=tr(name)) for name in STRENGTHS}
        leads = {
            lead: tr("Player {number}, {seconds} s", number=1 + (lead < 0), seconds=abs(lead)) if lead else tr("None")
            for lead in HEAD_STARTS
        }
        mazes = self._row(tr("Mazes"), "mazes", {name: name for name in (*MAZES, MIXED)}, tr("A new one each race."))
        rows = [
            Button(tr("Begin"), self._start, about=tr("Take every gem, then be first to the exit.")),
            self._row(tr("Player {number}", number=1), "first", kinds),
            self._row(tr("Player {number}", number=2), "second", kinds),
            *([] if level else [mazes]),
            self._row(tr("Head start"), "head_start", leads, tr("The other player waits at the start.")),
            self._row(tr("Keep it close"), "catch_up", ON_OFF, tr("Whoever loses a race starts the next one sooner.")),
        ]
        super().__init__(shell, rows)

    def draw(self, canvas: Canvas) -> None:
        column, theme = canvas.column(), canvas.theme
        canvas.heading(tr("Two players"), shown_name(self._level.name) if self._level else tr("First to three races"))
        for player in PLAYERS:
            card = FRect(0, column.top, column.width / 2 - 8, _CARD_HEIGHT)
            self._draw_card(canvas, player, card.move_to(right=column.right) if player else card.move(column.left, 0))
        panel = FRect(column.left, column.top + _CARD_HEIGHT + 16, column.width, column.height - _CARD_HEIGHT - 16)
        canvas.panel(panel, radius=18)
        self.menu.draw(canvas, FRect(panel.centerx - 300, panel.top + 24, 600, 6 * ROW_HEIGHT))
        about = (panel.centerx, panel.bottom - 30)
        canvas.text(self.menu.focused.about, about, Size.SMALL, theme.dim, "center", panel.width - 32)

    def _draw_card(self, canvas: Canvas, player: int, card: FRect) -> None:
        theme, x = canvas.theme, card.centerx
        canvas.panel(card, edge=colour_of(player, theme), radius=18)
        canvas.image(figure(player, 80 * canvas.scale, theme), (x, card.top + 66))
        canvas.text(name_of(self.setup, player), (x, card.top + 132), Size.HEADING, colour_of(player, theme), "center")
        if keys := keys_of(self.shell.controls, self.setup, player):
            draw_keys(canvas, keys, (x, card.top + 178), card.width - 24)
        else:
            canvas.text(tr(self.setup.drivers[player]), (x, card.top + 178), Size.BODY, theme.dim, "center")

    def _row(self, label: str, name: str, options: Mapping[Any, str], about: str = "") -> Row:
        return Choice(label, options, lambda: getattr(self.setup, name), partial(self._change, name), about)

    def _change(self, name: str, value: object) -> None:
        self.setup = Setup.from_saved(self.setup._asdict() | {name: value})
        self.store.remember(_SETUP_KEY, self.setup._asdict())

    def _start(self) -> None:
        start_match(self.shell, Match(self.setup, fresh_seed(), self._level), partial(self.stack.replace, self))
