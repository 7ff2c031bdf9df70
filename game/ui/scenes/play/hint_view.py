"""Draws a hint: arrows along its current stretch, a sign where to wait, and how long to."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect, Surface, Vector2

from game.core.model.rules import DASHES, WAIT
from game.core.model.tiles import DIRECTIONS, Point
from game.core.run.hint import Move
from game.ui.board.board import Board
from game.ui.look import sprites
from game.ui.look.canvas import Canvas, Size
from game.ui.look.theme import Colour

_TURN_BACK = ""
_SIDES = ((0, -1), (0, 1), (1, 0), (-1, 0), (1, -1), (-1, -1), (1, 1), (-1, 1))


class _Mark(NamedTuple):
    tile: Point
    command: str  # a direction, a wait or `_TURN_BACK`
    scale: float


def draw_stretch(board: Board, stretch: Sequence[Move], colour: Colour, opacity: float) -> None:
    marks = tuple(_marks(stretch))
    for mark, picture in zip(marks, _pictures(marks, board.sprite_size, colour, round(opacity, 1)), strict=True):
        board.put(picture, mark.tile)


def draw_label(canvas: Canvas, board: Board, text: str, tile: Point, keep_clear: Sequence[Point]) -> None:
    """Draw a label beside a tile, inside the view, on the side where it hides the fewest of `keep_clear`."""
    camera, side = board.camera, board.figure_size / canvas.scale

    def square(at: Point) -> FRect:
        return FRect(0, 0, side, side).move_to(center=Vector2(camera.pixel(at)) / canvas.scale)

    view = FRect([edge / canvas.scale for edge in camera.view])
    label = FRect(0, 0, canvas.measure(text, Size.SMALL) + 2 * Size.SMALL, 2 * Size.SMALL)
    label.center, reach = square(tile).center, Vector2(label.size) / 2 + (0.8 * side, 0.8 * side)
    hidden = [square(at) for at in keep_clear] + [square(tile)] * len(keep_clear)
    places = (label.move(dx * reach.x, dy * reach.y).clamp(view) for dx, dy in _SIDES)
    canvas.pill(text, min(places, key=lambda place: len(place.collidelistall(hidden))).center, canvas.theme.hint)


def _marks(stretch: Sequence[Move]) -> Iterator[_Mark]:
    for index, move in enumerate(stretch):
        (x, y), direction = move.at, move.command.upper()
        if index and move.wait:
            yield _Mark(move.at, WAIT, 1.3)
            return
        dx, dy = DIRECTIONS[direction]
        if index and (x + dx, y + dy) == stretch[index - 1].at:
            yield _Mark(move.at, _TURN_BACK, 1.15)
            return
        yield _Mark(move.at, direction, 1.15)
        if move.command in DASHES:
            yield _Mark((x + dx, y + dy), direction, 2)


@lru_cache(1)
def _pictures(marks: tuple[_Mark, ...], tile: int, colour: Colour, opacity: float) -> list[Surface]:
    """Return a sprite for each mark. Each arrow is fainter than the one before."""
    pictures = []
    for index, (_, command, scale) in enumerate(marks):
        side, strength = round(tile * scale), opacity
        if command in DIRECTIONS:
            picture, strength = sprites.arrow(side, colour, command), opacity * (1 - 0.5 * index / len(marks))
        else:
            picture = sprites.pause_sign(side, colour) if command == WAIT else sprites.target(side, colour)
        pictures.append(sprites.faded(picture, round(strength, 1)))
    return pictures
