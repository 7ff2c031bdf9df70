"""A route alone, painted in as time passes, for a maze whose search is not shown."""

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
    """It keeps four bytes a command, and no states: a route may have millions."""

    def __init__(self, maze: Maze, route: Route | None) -> None:
        self._maze, self._route, self._places = maze, route, _places(maze, route.moves if route else "")
        self.title, self.board, self.steps = "", Board.of(maze, overview=True), len(self._places)
        self._tints, self._painted = np.zeros(maze.walls.shape, np.uint8), 0

    def counts(self) -> str:
        return route_text(self._route)

    def sentence(self) -> str:
        return tr("The search is not shown: this maze is too large, or has too many exits.")

    def draw(self, canvas: Canvas, box: FRect, cursor: Point | None = None) -> None:
        with self.board.showing(canvas, box):
            self.board.draw_tints(self._tints, [canvas.theme.hint])
            self.board.draw_still(self._maze.sentries)
            self._mark(cursor, canvas.theme.accent)

    def _refresh(self) -> None:
        if self.step < self._painted:
            self._tints[:], self._painted = 0, 0
        self._tints.ravel()[self._places[self._painted : self.step]] = 1
        self._painted = self.step


def _places(maze: Maze, moves: str) -> NDArray[np.int32]:
    """Where each command leaves the runner, with tiles counted row by row."""

    def number(tile: Point) -> int:
        return tile[1] * maze.width + tile[0]

    if not maze.is_plain:
        return np.fromiter((number(taken.state.at) for taken in play(maze, moves)), np.int32)
    strides = np.zeros(128, np.int32)
    strides[list(map(ord, DIRECTIONS))] = list(map(number, DIRECTIONS.values()))
    places = strides[np.frombuffer(moves.encode(), np.uint8)]
    places[:1] += number(maze.start)
    return places.cumsum(out=places)
