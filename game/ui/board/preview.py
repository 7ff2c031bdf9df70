"""Pictures of a whole maze: as it stands before the run, and with routes drawn on it."""

from collections.abc import Iterator, Mapping, Sequence

from pygame import FRect

from game.core.level import Level
from game.core.model.maze import Maze
from game.core.model.rules import DASHES, play
from game.core.model.state import Event
from game.core.model.tiles import DIRECTIONS, Point
from game.core.run.run import stretches_along
from game.ui.board.board import Board, Place
from game.ui.board.overlays import draw_fog
from game.ui.look import sprites
from game.ui.look.canvas import CachedLayer, Canvas, Size, disc
from game.ui.look.theme import Colour

_BESIDE = 0.2  # tiles by which the best route keeps clear of the other
_ARROWS, _TILES_APART = 120, 5  # at most; at least


class Preview:
    """A level as it stands before the run."""

    def __init__(self, level: Level) -> None:
        self._level, self._layer = level, CachedLayer()
        self._board = Board.of(level.maze, overview=True)

    def draw(self, canvas: Canvas, box: FRect) -> None:
        self._layer.draw(canvas, box, None, lambda: self._paint(canvas, box))

    def _paint(self, canvas: Canvas, box: FRect) -> None:
        board, maze = self._board, self._level.maze
        with board.showing(canvas, box):
            board.draw_patrols(maze.sentries)
            board.draw_start_state(maze.sentries, exits_open=not maze.gem_bits)
            if self._level.fog:
                draw_fog(canvas, board.camera, maze.start)
            board.put(sprites.runner(board.figure_size, canvas.theme), maze.start)


class RouteMap:
    """A maze with a run's route beside the best one, which has arrows and the order of its gems."""

    def __init__(self, maze: Maze, commands: str, best: str, rival: str | None = None) -> None:
        self._maze, self._board = maze, Board.of(maze, overview=True)
        self._own, self._best = stretches_along(maze, commands), stretches_along(maze, best)
        self._rival = None if rival is None else stretches_along(maze, rival)
        self._gems = [state.at for state, events in play(maze, best) if Event.GEM in events]
        self._arrows = list(_arrows(maze, best))

    def draw(self, canvas: Canvas, box: FRect, marks: Mapping[Point, str], with_best: bool = True) -> None:
        board, theme, maze = self._board, canvas.theme, self._maze
        with board.showing(canvas, box):
            board.dim(0.43)  # the routes matter here, more than the walls
            board.draw_patrols(maze.sentries)
            if self._rival:
                board.draw_route(self._own, theme.trail, 0.2, -0.42)
                board.draw_route(self._rival, theme.rival, 0.2, -0.12)
            else:
                board.draw_route(self._own, theme.trail, 0.26, -0.16)
            ink = theme.text if self._rival else theme.hint  # a rival's colour is too like the hint's
            board.draw_route(self._best if with_best else [], ink, 0.1, _BESIDE)
            for place, command in self._arrows if with_best else ():
                size = round(board.sprite_size * (2 if command in DASHES else 1.3))
                board.put(sprites.arrow(size, ink, command.upper()), place)
            board.draw_start_state(maze.sentries)
            board.put(sprites.runner(board.sprite_size, theme), maze.start)
            for at, letter in marks.items():
                badge(canvas, letter, self._spot(canvas, at), theme.bad)
            for number, (x, y) in enumerate(self._gems if with_best and len(self._gems) > 1 else (), 1):
                left, top = self._spot(canvas, (x + 0.3, y - 0.3))
                badge(canvas, str(number), (left + 7, top - 7), ink)

    def _spot(self, canvas: Canvas, place: Place) -> tuple[float, float]:
        x, y = self._board.camera.pixel(place)
        return x / canvas.scale, y / canvas.scale


def badge(canvas: Canvas, text: str, centre: Sequence[float], colour: Colour) -> None:
    canvas.image(disc(round(11 * canvas.scale), colour), centre)
    canvas.ungrown.text(text, centre, Size.LABEL, canvas.theme.background, "center")


def _arrows(maze: Maze, moves: str) -> Iterator[tuple[Place, str]]:
    """Yield the place and command of each arrow: at every dash, and at intervals between two tiles."""
    (x, y), apart = maze.start, max(_TILES_APART, len(moves) // _ARROWS)
    for index, (command, (state, _)) in enumerate(zip(moves, play(maze, moves), strict=False)):
        if state.at != (x, y) and (command in DASHES or index % apart == 1):
            (dx, dy), share = DIRECTIONS[command.upper()], 1 if command in DASHES else 0.5
            yield (x + share * dx + _BESIDE, y + share * dy + _BESIDE), command
        x, y = state.at
