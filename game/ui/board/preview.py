"""A level as it stands before the run."""

from pygame import FRect

from game.core.level import Level
from game.ui.board.board import Board
from game.ui.board.overlays import draw_fog
from game.ui.look import sprites
from game.ui.look.cached_layer import CachedLayer
from game.ui.look.canvas import Canvas


class Preview:
    def __init__(self, level: Level) -> None:
        self._level, self._still = level, CachedLayer()
        self._board = Board.of(level.maze, overview=True)

    def draw(self, canvas: Canvas, box: FRect) -> None:
        self._still.draw(canvas, box, None, lambda: self._paint(canvas, box))

    def _paint(self, canvas: Canvas, box: FRect) -> None:
        board, maze = self._board, self._level.maze
        with board.showing(canvas, box):
            board.draw_patrols(maze.sentries)
            board.draw_still(maze.sentries, exits_open=not maze.gem_bits)
            if self._level.fog:
                draw_fog(canvas, board.camera, maze.start)
            board.put(sprites.runner(board.figure_size, canvas.theme), maze.start)
