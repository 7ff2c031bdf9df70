"""The base class of the panes, each of which shows one algorithm at any step of its timeline."""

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


class Pseudocode(NamedTuple):
    """An algorithm's lines, and which of them is being carried out."""

    lines: Sequence[str] = ()  # phrases; all but the first are the loop
    current_line: int | None = None


class Queue(NamedTuple):
    """The first items of an algorithm's queue, in the order in which it will take them."""

    title: str = ""
    rows: Sequence[tuple[Point, str]] = ()


class Pane(ABC):
    """One algorithm's picture and texts, at a step that can be chosen freely."""

    title: str
    board: Board
    steps: int  # the length of its timeline
    step = 0

    def seek(self, step: int) -> None:
        if min(step, self.steps) != self.step:
            self.step = min(step, self.steps)
            self._refresh()

    def advance_run(self, seconds: float, pace: float) -> bool:
        """Animate the run that follows the last step, and return whether it is still going."""
        return False

    def rewind_run(self) -> None:
        """Put the runner back at the start of that run."""

    @abstractmethod
    def counts(self) -> str: ...

    @abstractmethod
    def explanation(self) -> str:
        """Return a sentence on what the last step did, and why."""

    def describe(self, tile: Point) -> str:
        return str(tile)

    def code(self) -> Pseudocode:
        return Pseudocode()

    def queue(self) -> Queue:
        return Queue()

    def note(self) -> str:
        """Return a remark that holds for every step."""
        return ""

    def legend(self, theme: Theme) -> dict[str, Colour]:
        return {}

    @abstractmethod
    def draw(self, canvas: Canvas, box: FRect, cursor: Point | None = None) -> None: ...

    @abstractmethod
    def _refresh(self) -> None:
        """Recompute what is drawn, after the step has changed."""

    def _mark_tile(self, tile: Point | None, colour: Colour) -> None:
        if tile:
            self.board.put(sprites.target(self.board.sprite_size, colour), tile)

    def _draw_number(self, canvas: Canvas, place: Sequence[float], text: str, plate: Colour | None = None) -> None:
        """Draw a number on the board. A plate keeps it readable over a wall or an item."""
        canvas = canvas.ungrown  # it has to fit its tile
        at = [pixel / canvas.scale for pixel in self.board.camera.pixel(place)]
        size = Size.SMALL if self.board.camera.tile / canvas.scale >= 12 * max(3, len(text)) else Size.LABEL
        if plate:
            canvas.panel(FRect(0, 0, canvas.measure(text, size) + 5, size + 1).move_to(center=at), plate, radius=4)
        canvas.text(text, at, size, anchor="center")


def route_text(route: Route | None) -> str:
    return tr("route {ticks:,}", ticks=route.ticks) if route else tr("no route")
