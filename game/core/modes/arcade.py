"""What the arcade modes share: mazes that follow one another for a score, until something runs out."""

from abc import abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from game.core.i18n import tr
from game.core.level import Level
from game.core.model.tiles import Point
from game.core.modes.mode import Mode, Tally
from game.core.run.run import Run


class Meter(NamedTuple):
    """The score multiplier and its bar, as the HUD shows them."""

    multiplier: int
    share: float  # of the bar that is full
    caption: str


class Gain(NamedTuple):
    """A scoring event, to be shown at a tile."""

    at: Point
    points: int = 0
    near_miss: bool = False


@dataclass
class ArcadeMode(Mode):
    """A mode that is played for a score. A new game is made from a seed alone, and needs a row in `registry.py`."""

    seed: int
    slow = False  # one slow maze marks the whole game
    lives = lives_at_first = 0  # 0 in a mode that ends when its clock runs out

    def __post_init__(self) -> None:
        self.gains: list[Gain] = []

    @property
    @abstractmethod
    def tally(self) -> Tally | None: ...

    @property
    @abstractmethod
    def over(self) -> bool: ...

    @property
    @abstractmethod
    def points(self) -> int: ...

    @property
    @abstractmethod
    def is_done_with_maze(self) -> bool:
        """Whether the next maze is due, rather than another try at this one."""

    @property
    @abstractmethod
    def bad_news(self) -> str:
        """The banner for the game's end, or for a maze that is lost for good."""

    @abstractmethod
    def first_level(self) -> Level: ...

    @abstractmethod
    def next_level(self) -> Callable[[], Level]:
        """Return a function that makes the next maze. It runs on another thread while this maze is played."""

    @abstractmethod
    def meter(self, par: int) -> Meter: ...

    def follow(self, run: Run) -> None:
        self.slow = run.slow = self.slow or run.slow

    def take_gains(self) -> list[Gain]:
        """Return what has scored since the last call."""
        gains, self.gains = self.gains, []
        return gains

    def advance(self) -> None:
        """Prepare for the next maze, which is about to begin."""

    def labels(self) -> list[str]:
        """Return the labels to show beside the mode's title."""
        return [tr("Assisted")] * self.slow

    def give_up(self, run: Run) -> None:
        """Handle the player's request to leave this attempt."""
