"""The pane for a maze whose search is too large to show."""

import numpy as np
from numpy.typing import NDArray
from pygame import FRect

from game.core.i18n import tr
from game.core.model.maze import Maze, Route
from game.core.model.rules import play
from game.core.model.tiles import DIRECTIONS, Point
from game.ui.board.board import Board
from game.ui.look.canvas import Canvas
from game.ui.scenes.auto_solve.pane import Pane, route_text


class RoutePane(Pane):
    """Paints in a route step by step. It keeps four bytes a command and no states, as a route may have millions."""

    def __init__(self, maze: Maze, route: Route | None, proven: bool) -> None:
        self._proven = proven
        self._maze, self._route, self._tile_indices = maze, route, _tile_indices(maze, route.moves if route else "")
        self.title, self.board, self.steps = "", Board.of(maze, overview=True), len(self._tile_indices)
        self._tints, self._painted = np.zeros(maze.walls.shape, np.uint8), 0

    def counts(self) -> str:
        return route_text(self._route) if self._route or self._proven else tr("No proven par")

    def explanation(self) -> str:
        return tr("The search is not shown: this maze is too large.")

    def draw(self, canvas: Canvas, box: FRect, cursor: Point | None = None) -> None:
        with self.board.showing(canvas, box):
            self.board.draw_tints(self._tints, [canvas.theme.hint])
            self.board.draw_start_state(self._maze.sentries)
            self._mark_tile(cursor, canvas.theme.accent)

    def _refresh(self) -> None:
        if self.step < self._painted:
            self._tints[:], self._painted = 0, 0
        self._tints.ravel()[self._tile_indices[self._painted : self.step]] = 1
        self._painted = self.step


def _tile_indices(maze: Maze, moves: str) -> NDArray[np.int32]:
    """Return the runner's tile after each command, as an index into the flattened grid."""

    def index(tile: Point) -> int:
        return tile[1] * maze.width + tile[0]

    if not maze.is_plain:
        return np.fromiter((index(taken.state.at) for taken in play(maze, moves)), np.int32)
    strides = np.zeros(128, np.int32)
    strides[list(map(ord, DIRECTIONS))] = list(map(index, DIRECTIONS.values()))
    indices = strides[np.frombuffer(moves.encode(), np.uint8)]
    indices[:1] += index(maze.start)
    return indices.cumsum(out=indices)
