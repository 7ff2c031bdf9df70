"""The arcade's top tens, two side by side."""

from pygame import FRect

from game.core.play.rush import RELEASED_RUSH
from game.core.words import tr
from game.ui.input.actions import ACCEPTING, Action, Input, Press
from game.ui.look.canvas import Canvas
from game.ui.shell.scene import Scene, Shell
from game.ui.sound.cues import Cue
from game.ui.widgets.prompts import Prompt
from game.ui.widgets.trophies import BOARD_TITLES, draw_top_ten

_GAP = 24


class HighScores(Scene):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._tables = {board: self.store.scores(board) for board in BOARD_TITLES}
        self.boards = [board for board in BOARD_TITLES if board != RELEASED_RUSH or self._tables[board]]

    def handle(self, event: Input) -> None:
        if event in (Press(Action.BACK), Press(Action.AUTOPILOT)):
            self.feedback.play(Cue.BACK)
            self.stack.close(self)
        elif isinstance(event, Press) and event.action in ACCEPTING:
            self.boards[1:] = reversed(self.boards[1:])

    def prompts(self) -> list[Prompt]:
        hidden = [Prompt(Action.CONFIRM, tr(BOARD_TITLES[board])) for board in self.boards[2:]]
        return [*hidden, Prompt(Action.BACK, tr("Back"))]

    def draw(self, canvas: Canvas) -> None:
        column = canvas.column()
        canvas.heading(tr("High scores"))
        width = (column.width - _GAP) / 2
        for place, board in enumerate(self.boards[:2]):
            box = FRect(column.left + place * (width + _GAP), column.top, width, column.height)
            draw_top_ten(canvas, box, board, self._tables[board])
