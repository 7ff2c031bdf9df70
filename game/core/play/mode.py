"""A mode: the terms on which mazes are played. The one play scene asks it, and decides nothing itself."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.core.level import Level
from game.core.play.run import Run
from game.core.words import phrase

COUNT_SECONDS = 0.6  # for each of three, two, one


class Terms(NamedTuple):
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


class Listed(NamedTuple):
    """One of a series of levels, such as the campaign."""

    level_id: str
    make: Callable[[], Level]
    unlocked: bool


class Sequel(NamedTuple):
    make: Callable[[], Level]
    mode: "Mode"


class Tally(NamedTuple):
    points: int
    mazes: int
    assisted: bool
    seed: int


class Mode(ABC):
    level_id = ""  # if the level is one of a series

    @property
    @abstractmethod
    def terms(self) -> Terms: ...

    def sequel(self, level: Level, series: Sequence[Listed] = ()) -> Sequel | None:
        """What the results offer after a win of this level."""
        return None

    @abstractmethod
    def saved(self) -> dict[str, object]:
        """All that Continue needs besides the replay."""

    def begin(self, run: Run) -> None:
        """An attempt begins, or goes on from where it was left."""

    def follow(self, run: Run) -> None:
        """Time has passed."""

    def end(self, run: Run, par: int) -> int:
        """The rules have ended the run. Gives the ticks that this adds to the mode's own clock."""
        return 0

    def clock(self, run: Run, tick: int) -> int:
        """What the clock shows while this tick is on screen."""
        return tick + run.ticks - run.state.tick

    def figures(self) -> list[tuple[str, str]]:
        """Labels and values to show beside the clock."""
        return []

    def name(self, level: Level) -> str:
        """Of the game, as Continue offers it."""
        return level.name

    def counts_as_record(self, run: Run) -> bool:
        return self.terms.keeps_records and not (run.autopilot or run.rewound)

    def earns_medal(self, run: Run, slow: bool) -> bool:
        """At the slower speed only a time trial does, and is marked as assisted."""
        return self.counts_as_record(run) and not self.terms.arcade and (self.terms.is_trial or not slow)

    def is_decided(self, run: Run) -> bool:
        """Nothing is left to continue."""
        return self.over if self.terms.arcade else run.state.ending is not None

    def is_worth_continuing(self, run: Run) -> bool:
        return self.terms.can_continue and not self.is_decided(run) and (run.has_moved or self.tally is not None)

    def as_time_trial(self) -> "Mode | None":
        """If the results may offer that."""
        return None

    def finishes(self, series: Sequence[Listed], won: bool) -> bool:
        """Whether this is the last level of its series, and has been won."""
        return won and bool(series) and series[-1].level_id == self.level_id

    @property
    def tally(self) -> Tally | None:
        """Of an arcade game, once it has any."""
        return None

    @property
    def over(self) -> bool:
        """An arcade game has run out."""
        return False

    @property
    def urgent(self) -> bool:
        return False
