"""The rows that the store takes and returns."""

from enum import IntEnum
from typing import NamedTuple

from game.core.run.medals import Medal, medal_for


class WinKind(IntEnum):
    """How a level was won. The numbers are stored."""

    HINTS_FREE = 0  # untimed, with its hints left out of the time, as the first release kept it
    TRIAL = 1
    UNTIMED = 2  # its hints count, as they do in a time trial
    NO_RECORD = 3  # it only opens the next level: it was rewound, or its record was removed
    TURN_BASED = 4  # assisted, unless the level is a puzzle


class BestTime(NamedTuple):
    """The fastest win of one kind on one maze."""

    name: str
    ticks: int
    par: int
    kind: WinKind
    assisted: bool
    fingerprint: str

    @property
    def timed(self) -> bool:
        return self.kind is WinKind.TRIAL

    @property
    def turn_based(self) -> bool:
        return self.kind is WinKind.TURN_BASED

    @property
    def is_rated(self) -> bool:
        """Return whether its time may be compared with par."""
        return self.timed or (self.kind in (WinKind.UNTIMED, WinKind.TURN_BASED) and not self.assisted)

    @property
    def medal(self) -> Medal | None:
        return medal_for(self.ticks, self.par) if self.is_rated else None


class Score(NamedTuple):
    """The result of one arcade game."""

    score: int
    mazes: int
    day: str
    assisted: bool
    seed: int  # names the game, so that one that is continued or played again keeps one row, its best


class SavedGame(NamedTuple):
    """An unfinished game: its replay, and the state of its mode as JSON."""

    key: str  # one game is kept for each: a maze's fingerprint, or the name of an arcade game
    name: str
    mode: str
    replay: str
