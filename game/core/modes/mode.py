"""The base classes of modes. The play scene asks its mode about hints, records, the clock and what comes next."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any, NamedTuple, Self

from game.core.i18n import phrase, tr
from game.core.level import Level
from game.core.model.tiles import Point
from game.core.run.run import Run

COUNT_SECONDS = 0.6  # for each of three, two, one


class ModeConfig(NamedTuple):
    """The fixed options of a mode."""

    title: str = ""  # a phrase
    countdown: float = 0  # seconds; with none, the world waits for the first move
    retry_countdown: float = 0
    next_countdown: float = 0  # to find the runner in a maze that follows by itself
    advice: str = ""  # a phrase, shown under a maze that has no lesson
    retry_label: str = phrase("Retry")
    has_hints: bool = True
    free_hints: bool = False
    has_autopilot: bool = True
    has_rewind: bool = False
    has_ghost: bool = False
    is_trial: bool = False  # its times are kept apart, and are what `mazedash records` lists
    keeps_records: bool = True
    can_continue: bool = True
    arcade: bool = False  # a retry or the next maze follows by itself, until the mode is over


class PlaylistEntry(NamedTuple):
    """One of a series of levels, such as the campaign."""

    level_id: str
    make: Callable[[], Level]
    unlocked: bool


class NextLevel(NamedTuple):
    """A function that makes the level to play next, and the mode to play it in."""

    make: Callable[[], Level]
    mode: "Mode"


class Tally(NamedTuple):
    """An arcade game's result, for the score board."""

    points: int
    mazes: int
    assisted: bool
    seed: int


@dataclass
class Mode(ABC):
    """A way to play. A subclass is a dataclass, and its fields are what Continue saves besides the replay."""

    level_id = ""  # if the level is one of a series

    @property
    @abstractmethod
    def config(self) -> ModeConfig: ...

    def following_level(self, level: Level, series: Sequence[PlaylistEntry] = ()) -> NextLevel | None:
        """Return the level that the results offer after a win of this one, if any."""
        return None

    def saved(self, mode_id: str) -> dict[str, object]:
        """Return this mode's state as JSON data, with `mode_id` among its keys."""
        return {mode_id: asdict(self)}

    @classmethod
    def restored(cls, mode_id: str, saved: Mapping[str, Any]) -> Self:
        """Return the mode whose state `saved` returned."""
        return cls(**saved[mode_id])

    def begin(self, run: Run) -> None:
        """Handle the start of an attempt, or its resumption."""

    def follow(self, run: Run) -> None:
        """Bring the mode up to date with the run, after time has passed."""

    def end(self, run: Run, par: int) -> int:
        """Handle a win or a capture, and return the ticks that it adds to the mode's own clock."""
        return 0

    def clock(self, run: Run, tick: int) -> int:
        """Return the ticks that the clock shows while this tick is on screen."""
        return tick + run.ticks - run.state.tick

    def figures(self) -> list[tuple[str, str]]:
        """Return the labels and values to show beside the clock."""
        return []

    def name(self, level: Level) -> str:
        """Return the name under which Continue offers this game."""
        return level.name

    def counts_as_record(self, run: Run) -> bool:
        return self.config.keeps_records and not (run.autopilot or run.rewound)

    def earns_medal(self, run: Run, slow: bool) -> bool:
        """Return whether a win can earn a medal. At the slower speed only a time trial can."""
        return self.counts_as_record(run) and not self.config.arcade and (self.config.is_trial or not slow)

    def is_decided(self, run: Run) -> bool:
        """Return whether the game has ended, so that nothing is left to continue."""
        return self.over if self.config.arcade else run.state.ending is not None

    def is_worth_continuing(self, run: Run) -> bool:
        return self.config.can_continue and not self.is_decided(run) and (run.has_moved or self.tally is not None)

    def as_time_trial(self) -> "Mode | None":
        """Return the timed form of this mode, if the results may offer one."""
        return None

    def finishes(self, series: Sequence[PlaylistEntry], won: bool) -> bool:
        """Return whether this is the last level of its series, and has been won."""
        return won and bool(series) and series[-1].level_id == self.level_id

    @property
    def tally(self) -> Tally | None:
        """An arcade game's score so far, or None if it has not scored."""
        return None

    @property
    def over(self) -> bool:
        """Whether an arcade game has run out of time or lives."""
        return False

    @property
    def urgent(self) -> bool:
        return False


class Meter(NamedTuple):
    """The score multiplier and its bar, as the HUD shows them."""

    multiplier: int
    share: float  # of the bar that is full
    caption: str


class Gain(NamedTuple):
    """A scoring event, to be shown at a tile."""

    at: Point
    points: int = 0
    words: str = ""  # a phrase


@dataclass
class ArcadeMode(Mode):
    """A series of mazes played for a score. A new game is made from a seed alone, and needs a row in `registry.py`."""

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
        """Handle an attempt that has reached a dead end."""
