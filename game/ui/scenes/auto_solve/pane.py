"""What every pane has in common."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.core.i18n import tr
from game.core.model.maze import Route
from game.core.model.tiles import Point
from game.ui.board.board import Board
from game.ui.look import sprites
from game.ui.look.canvas import Canvas, Size
from game.ui.look.theme import Colour, Theme

QUEUE_ROWS = 12


class Code(NamedTuple):
    lines: Sequence[str] = ()  # phrases; all but the first are the loop
    lit: int | None = None


class Queue(NamedTuple):
    """The head of what the algorithm chooses from, in its order."""

    title: str = ""
    rows: Sequence[tuple[Point, str]] = ()


class Pane(ABC):
    title: str
    board: Board
    steps: int  # how long its timeline is
    step = 0
    numbered = True  # tiles show their numbers, where there is room

    def seek(self, step: int) -> None:
        if min(step, self.steps) != self.step:
            self.step = min(step, self.steps)
            self._refresh()

    def run_on(self, seconds: float, pace: float) -> bool:
        """Time passes after the last step. Says whether there is still something to see."""
        return False

    def rewind_run(self) -> None:
        """Back to the last step, before any time had passed."""

    @abstractmethod
    def counts(self) -> str: ...

    @abstractmethod
    def sentence(self) -> str:
        """What the last step did, and why."""

    def describe(self, tile: Point) -> str:
        return str(tile)

    def code(self) -> Code:
        return Code()

    def queue(self) -> Queue:
        return Queue()

    def note(self) -> str:
        """What holds for every step."""
        return ""

    def legend(self, theme: Theme) -> dict[str, Colour]:
        return {}

    @abstractmethod
    def draw(self, canvas: Canvas, box: FRect, cursor: Point | None = None) -> None: ...

    @abstractmethod
    def _refresh(self) -> None:
        """The step has changed."""

    def _mark(self, tile: Point | None, colour: Colour) -> None:
        if tile:
            self.board.put(sprites.target(self.board.sprite_size, colour), tile)

    def _write(self, canvas: Canvas, place: Sequence[float], text: str, plate: Colour | None = None) -> None:
        """A number on the board. A plate keeps it readable over a wall or a thing."""
        at = [pixel / canvas.scale for pixel in self.board.camera.pixel(place)]
        size = Size.SMALL if self.board.camera.tile / canvas.scale >= 12 * max(3, len(text)) else Size.LABEL
        if plate:
            canvas.panel(FRect(0, 0, canvas.measure(text, size) + 5, size + 1).move_to(center=at), plate, radius=4)
        canvas.text(text, at, size, anchor="center")


def route_text(route: Route | None) -> str:
    return tr("route {ticks:,}", ticks=route.ticks) if route else tr("no route")
