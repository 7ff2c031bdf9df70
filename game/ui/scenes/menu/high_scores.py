"""The arcade's top tens."""

from game.core.words import tr
from game.ui.input.actions import Action, Input, Press
from game.ui.look.canvas import Canvas
from game.ui.shell.scene import Scene, Shell
from game.ui.sound.cues import Cue
from game.ui.widgets.prompts import Prompt
from game.ui.widgets.trophies import draw_rush_table


class HighScores(Scene):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._rushes = self.store.rush_table()

    def handle(self, event: Input) -> None:
        if event in (Press(Action.BACK), Press(Action.AUTOPILOT)):
            self.feedback.play(Cue.BACK)
            self.stack.close(self)

    def prompts(self) -> list[Prompt]:
        return [Prompt(Action.BACK, tr("Back"))]

    def draw(self, canvas: Canvas) -> None:
        column = canvas.column(560)
        canvas.heading(tr("High scores"), column=column)
        draw_rush_table(canvas, column, self._rushes)
