"""Where a scene may ask to go: `stack.go(Screen.RECORDS)`. What each opens is in `ui/routes.py`."""

from __future__ import annotations

from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

if TYPE_CHECKING:  # the main menu shows before the solver is imported
    from collections.abc import Callable
    from pathlib import Path

    from game.core.level import Level
    from game.core.modes.mode import Mode
    from game.core.modes.registry import ArcadeInfo
    from game.core.run.run import Run
    from game.core.run.solved_level import LevelSource
    from game.core.watch.views import View
    from game.storage.levels.documents import Document
    from game.storage.save.rows import Suspended


class Screen(Enum):
    """Those that need nothing to be handed over."""

    CONTINUE = auto()
    CAMPAIGN = auto()
    TIME_TRIAL = auto()
    FREE_PLAY = auto()
    SHOWCASE = auto()
    DAILY = auto()
    MY_LEVELS = auto()
    BOOK = auto()
    RECORDS = auto()
    WARDROBE = auto()
    SETTINGS = auto()
    NEW_PAD = auto()
    HELP = auto()
    ENDING = auto()
    PASTED = auto()
    QUIT = auto()


class Play(NamedTuple):
    source: LevelSource
    mode: Mode
    friend: Run | None = None  # a ghost from a replay


class Arcade(NamedTuple):
    """An arcade mode's lobby or, if it has none, a new game of it."""

    info: ArcadeInfo


class Race(NamedTuple):
    """A match for two."""

    level: Level | None = None  # for every race; without one, each has a fresh maze
    at_once: bool = False  # between two people, with no questions first


class Resume(NamedTuple):
    game: Suspended


class Replay(NamedTuple):
    level: Level
    run: Run


class AutoSolve(NamedTuple):
    source: LevelSource
    view: View | None = None


class Edit(NamedTuple):
    """A copy of a level, in the editor."""

    level: Level
    done: Callable[[Level], object] | None = None  # is told the changed level, as the editor closes


class Reopen(NamedTuple):
    """A level file or a recovered draft, in the editor."""

    document: Document


class Draw(NamedTuple):
    """A blank level, of so many cells."""

    width: int
    height: int


class File(NamedTuple):
    """Or a folder, which is a pack."""

    path: Path


class Onward(NamedTuple):
    """From a campaign win: by way of a fanfare, if it has earned one."""

    then: Destination
    timed: bool


Destination: TypeAlias = (
    Screen | Play | Arcade | Race | Onward | Resume | Replay | AutoSolve | Edit | Reopen | Draw | File
)
