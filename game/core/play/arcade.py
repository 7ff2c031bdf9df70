"""What the arcade modes share: mazes that follow one another for a score, until something runs out."""

from abc import abstractmethod
from collections.abc import Callable
from typing import NamedTuple

from game.core.level import Level
from game.core.model.tiles import Point
from game.core.play.mode import Mode
from game.core.play.run import Run
from game.core.words import tr


class Meter(NamedTuple):
    """The multiplier, and how it stands to change."""

    multiplier: int
    share: float  # of the bar that is full
    caption: str


class Gain(NamedTuple):
    """Something that has just scored."""

    at: Point
    points: int = 0
    near_miss: bool = False


class ArcadeMode(Mode):
    seed: int
    slow = False  # one slow maze marks the whole game
    lives = lives_at_first = 0  # with none, it is a clock that runs out

    def __post_init__(self) -> None:
        self.gains: list[Gain] = []

    @property
    @abstractmethod
    def board(self) -> str:
        """Names its top ten. A new tuning needs a new name, since its scores do not compare."""

    @property
    @abstractmethod
    def points(self) -> int: ...

    @property
    @abstractmethod
    def is_done_with_maze(self) -> bool:
        """The next maze is due, rather than another try at this one."""

    @property
    @abstractmethod
    def bad_news(self) -> str:
        """Of the game's end, or of a maze that is lost for good."""

    @abstractmethod
    def first_level(self) -> Level: ...

    @abstractmethod
    def next_level(self) -> Callable[[], Level]:
        """It is made on another thread, while this one is played."""

    @abstractmethod
    def meter(self, par: int) -> Meter: ...

    def follow(self, run: Run) -> None:
        self.slow = run.slow = self.slow or run.slow

    def take_gains(self) -> list[Gain]:
        """Those since it was last asked."""
        gains, self.gains = self.gains, []
        return gains

    def advance(self) -> None:
        """The next maze is about to begin."""

    def labels(self) -> list[str]:
        """To show beside the mode's title."""
        return [tr("Assisted")] * self.slow

    def give_up(self, run: Run) -> None:
        """The player has asked to leave this attempt."""
