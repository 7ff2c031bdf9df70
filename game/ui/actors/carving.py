"""Animates a level's generator carving it, before the run."""

from pygame import FRect

from game.core.generate.carve_trace import CarveTrace
from game.ui.actors.run_view import RunView
from game.ui.board.overlays import draw_fog
from game.ui.look import sprites
from game.ui.look.canvas import Canvas

CARVING_SECONDS = 1.0
_SPARKS = 10


class Carving:
    """Draws on the run view's board, so that the finished maze stands exactly where it was carved."""

    def __init__(self, trace: CarveTrace, run_view: RunView) -> None:
        self._trace, self._run_view = trace, run_view
        self._step = 0.0
        run_view.board.set_walls(trace.walls(0))

    @property
    def done(self) -> bool:
        return self._step >= self._trace.steps

    def advance(self, seconds: float) -> None:
        self._step += self._trace.steps * seconds / CARVING_SECONDS
        self._run_view.board.set_walls(self._run_view.maze.walls if self.done else self._trace.walls(int(self._step)))

    def draw(self, canvas: Canvas, box: FRect) -> None:
        board, step = self._run_view.board, int(self._step)
        with board.showing(canvas, box):
            for point in self._trace.looked_at[max(0, step - _SPARKS) : step]:
                board.put(sprites.spark(board.sprite_size, canvas.theme), point)
            if self._run_view.fog:
                draw_fog(canvas, board.camera, self._run_view.maze.start)
