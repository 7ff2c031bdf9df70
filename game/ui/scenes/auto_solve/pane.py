"""What every pane has in common."""

from abc import ABC, abstractmethod

from pygame import FRect

from game.core.model.tiles import Point
from game.ui.board.board import Board
from game.ui.look.canvas import Canvas
from game.ui.look.theme import Colour, Theme


class Pane(ABC):
    title: str
    board: Board
    steps: int  # how long its timeline is
    step = 0

    def seek(self, step: int) -> None:
        self.step = min(step, self.steps)

    def run_on(self, seconds: float, pace: float) -> bool:
        """Time passes after the last step. Says whether there is still something to see."""
        return False

    @abstractmethod
    def counts(self) -> str: ...

    @abstractmethod
    def sentence(self) -> str:
        """What the last step did, and why."""

    @abstractmethod
    def describe(self, tile: Point) -> str: ...

    @abstractmethod
    def legend(self, theme: Theme) -> dict[str, Colour]: ...

    @abstractmethod
    def draw(self, canvas: Canvas, box: FRect, cursor: Point | None = None) -> None: ...
