"""The arcade's top tens, two side by side."""

from pygame import FRect

from game.core.i18n import tr
from game.core.modes.registry import ARCADE_MODES, RETIRED_BOARDS
from game.ui.input.actions import ACCEPTING, Action, Input, Press
from game.ui.look.canvas import Canvas
from game.ui.shell.scene import Scene, Shell
from game.ui.sound.cues import Cue
from game.ui.widgets.prompts import Prompt
from game.ui.widgets.trophies import draw_top_ten

_GAP = 24


class HighScores(Scene):
    """Shows each arcade mode's top ten, and any retired one that holds scores."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.boards = [info.board for info in ARCADE_MODES]
        self.boards += [board for board in RETIRED_BOARDS if self.store.scores(board.id)]
        self._tables = {board: self.store.scores(board.id) for board in self.boards}

    def handle(self, event: Input) -> None:
        if event in (Press(Action.BACK), Press(Action.AUTOPILOT)):
            self.feedback.play(Cue.BACK)
            self.stack.close(self)
        elif isinstance(event, Press) and event.action in ACCEPTING:
            self.boards[1:] = self.boards[2:] + self.boards[1:2]  # the right panel shows each of the others in turn

    def prompts(self) -> list[Prompt]:
        hidden = [Prompt(Action.CONFIRM, tr(board.title)) for board in self.boards[2:3]]
        return [*hidden, Prompt(Action.BACK, tr("Back"))]

    def draw(self, canvas: Canvas) -> None:
        column = canvas.column()
        canvas.heading(tr("High scores"))
        width = (column.width - _GAP) / 2
        for place, board in enumerate(self.boards[:2]):
            box = FRect(column.left + place * (width + _GAP), column.top, width, column.height)
            draw_top_ten(canvas, box, board, self._tables[board])
