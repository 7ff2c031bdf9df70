"""The screen that previews a dropped, pasted or saved level, and offers the ways to play it."""

from collections.abc import Sequence

from pygame import FRect

from game.core.i18n import tr
from game.core.level import Level
from game.core.modes.level_mode import LevelMode
from game.storage.levels.level_names import shown_name
from game.ui.board.preview import Preview
from game.ui.look.canvas import Canvas, sentence
from game.ui.shell import destinations as to
from game.ui.shell.dialog import MenuScene
from game.ui.shell.scene import Shell
from game.ui.widgets.rows import Button, Row

_MENU_WIDTH = 280


class OpenedLevel(MenuScene):
    """A menu of the ways to play one level, beside its preview."""

    def __init__(self, shell: Shell, level: Level, own_rows: Sequence[Row] = ()) -> None:
        """Build the menu. `own_rows` replace "Edit a copy" for a level of the player's own."""
        rows = [
            Button(tr("Play"), lambda: self.stack.go(to.Play(level, LevelMode()))),
            Button(tr("Time trial"), lambda: self.stack.go(to.Play(level, LevelMode(timed=True)))),
            Button(tr("Two players"), lambda: self.stack.go(to.Race(level))),
            Button(tr("Auto-solve"), lambda: self.stack.go(to.AutoSolve(level))),
            *(own_rows or [Button(tr("Edit a copy"), lambda: self.stack.go(to.Edit(level)))]),
        ]
        super().__init__(shell, rows, level.world)
        self._level, self._preview = level, Preview(level)

    def draw(self, canvas: Canvas) -> None:
        page, level = canvas.page, self._level
        size = tr("{width}x{height} tiles", width=level.maze.width, height=level.maze.height)
        canvas.heading(shown_name(level.name), size, page)
        panel = FRect(page.topleft, (canvas.sidebar(_MENU_WIDTH), page.height))
        canvas.panel(panel, radius=18)
        self.menu.draw(canvas, panel.inflate(-32, -32))
        canvas.paragraph(sentence(level.ends_note), FRect(panel.left + 32, panel.bottom - 150, panel.width - 64, 132))
        self._preview.draw(canvas, FRect(panel.right + 20, page.top, page.width - panel.width - 20, page.height))
