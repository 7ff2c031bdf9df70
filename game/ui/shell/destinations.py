"""Where a scene may ask to go: `stack.go(Screen.RECORDS)`. What each opens is in `ui/routes.py`."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto
from typing import TYPE_CHECKING, TypeAlias

if TYPE_CHECKING:  # the main menu shows before the solver is imported
    from pathlib import Path

    from game.core.level import Level
    from game.core.play.mode import Mode
    from game.core.play.run import Run
    from game.core.play.solved_level import LevelSource
    from game.storage.rows import Suspended


class Screen(Enum):
    """Those that need nothing to be handed over."""

    CONTINUE = auto()
    CAMPAIGN = auto()
    TIME_TRIAL = auto()
    FREE_PLAY = auto()
    SHOWCASE = auto()
    RUSH = auto()
    DAILY = auto()
    MY_LEVELS = auto()
    RECORDS = auto()
    WARDROBE = auto()
    SETTINGS = auto()
    NEW_PAD = auto()
    HELP = auto()
    ENDING = auto()
    PASTED = auto()
    QUIT = auto()


@dataclass(frozen=True)
class Play:
    source: LevelSource
    mode: Mode
    friend: Run | None = None  # a ghost from a replay


@dataclass(frozen=True)
class Resume:
    game: Suspended


@dataclass(frozen=True)
class Replay:
    level: Level
    run: Run


@dataclass(frozen=True)
class AutoSolve:
    source: LevelSource


@dataclass(frozen=True)
class Edit:
    level: Level
    path: Path | None = None  # with none, a copy is edited


@dataclass(frozen=True)
class Draw:
    """A blank level, of so many cells."""

    width: int
    height: int


@dataclass(frozen=True)
class File:
    path: Path


@dataclass(frozen=True)
class Onward:
    """From a campaign win: by way of a fanfare, if it has earned one."""

    then: Destination
    timed: bool


Destination: TypeAlias = Screen | Play | Onward | Resume | Replay | AutoSolve | Edit | Draw | File
