"""A level's own algorithm carving it, before the run."""

from pygame import FRect

from game.core.generate.carve_trace import CarveTrace
from game.ui.board.overlays import draw_fog
from game.ui.board.stage import Stage
from game.ui.look import sprites
from game.ui.look.canvas import Canvas

CARVING_SECONDS = 1.0
_SPARKS = 10


class Carving:
    """It borrows the stage's board, so that the finished maze stands just where it was carved."""

    def __init__(self, trace: CarveTrace, stage: Stage) -> None:
        self._trace, self._stage = trace, stage
        self._step = 0.0
        stage.board.set_walls(trace.walls(0))

    @property
    def done(self) -> bool:
        return self._step >= self._trace.steps

    def advance(self, seconds: float) -> None:
        self._step += self._trace.steps * seconds / CARVING_SECONDS
        self._stage.board.set_walls(self._stage.maze.walls if self.done else self._trace.walls(int(self._step)))

    def draw(self, canvas: Canvas, box: FRect) -> None:
        board, step = self._stage.board, int(self._step)
        with board.showing(canvas, box):
            for point in self._trace.looked_at[max(0, step - _SPARKS) : step]:
                board.put(sprites.spark(board.sprite_size, canvas.theme), point)
            if self._stage.fog:
                draw_fog(canvas, board.camera, self._stage.maze.start)
