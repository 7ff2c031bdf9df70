"""A level that was dropped, pasted or picked from My levels: what was read, and what can be done with it."""

from collections.abc import Sequence

from pygame import FRect

from game.core.edit.draft import Draft
from game.core.level import Level
from game.ui.app import App
from game.ui.board.preview import Preview
from game.ui.look.canvas import Canvas, sentence
from game.ui.scenes.auto_solve.auto_solve import start_viewer
from game.ui.scenes.editor.editor import Editor
from game.ui.scenes.play.play import Mode, start_play
from game.ui.shell.dialog import MenuScene
from game.ui.widgets.rows import Button, Row

_MENU_WIDTH = 280


class OpenedLevel(MenuScene):
    def __init__(self, app: App, level: Level, own_rows: Sequence[Row] = ()) -> None:
        """`own_rows` are for a level of the player's own; any other is edited as a copy."""
        rows = [
            Button("Play", lambda: start_play(app, level, Mode())),
            Button("Time trial", lambda: start_play(app, level, Mode(timed=True))),
            Button("Auto-solve", lambda: start_viewer(app, level)),
            *(own_rows or [Button("Edit a copy", lambda: app.push(Editor(app, Draft.of(level.maze, level.name))))]),
        ]
        super().__init__(app, rows, level.world)
        self._level, self._preview = level, Preview(level)

    def draw(self, canvas: Canvas) -> None:
        page, level = canvas.page, self._level
        canvas.heading(level.name, f"{level.maze.width}x{level.maze.height} tiles", page)
        panel = FRect(page.topleft, (_MENU_WIDTH, page.height))
        canvas.panel(panel, radius=18)
        self.menu.draw(canvas, panel.inflate(-32, -32))
        canvas.paragraph(sentence(level.ends_note), FRect(panel.left + 32, panel.bottom - 150, panel.width - 64, 132))
        self._preview.draw(canvas, FRect(panel.right + 20, page.top, page.width - _MENU_WIDTH - 20, page.height))
