"""Where a scene may ask to go: `stack.go(Screen.RECORDS)`. What each opens is in `ui/routes.py`."""

from __future__ import annotations

from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

if TYPE_CHECKING:  # the main menu shows before the solver is imported
    from collections.abc import Callable, Sequence
    from pathlib import Path

    from game.core.level import Level
    from game.core.modes.level_mode import LevelMode
    from game.core.modes.mode import Mode
    from game.core.modes.registry import ArcadeInfo
    from game.core.run.run import Run
    from game.core.run.solved_level import LevelSource
    from game.core.watch.views import View
    from game.storage.levels.documents import Document
    from game.storage.save.rows import SavedGame


class Screen(Enum):
    """The destinations that take no arguments."""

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
    """A level, played in a mode."""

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
    """A game that was left unfinished."""

    game: SavedGame


class Replay(NamedTuple):
    """A recorded run, played back."""

    level: Level
    run: Run


class AutoSolve(NamedTuple):
    """A level, solved on screen."""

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
    """A blank level in the editor. Its size is in cells."""

    width: int
    height: int


class File(NamedTuple):
    """A file to open. An archive or a folder opens as a pack."""

    path: Path


class Pack(NamedTuple):
    """An archive, a folder or several files, to open as one pack."""

    paths: Sequence[Path]
    mode: LevelMode | None = None  # in which its levels are played


Destination: TypeAlias = (
    Screen | Play | Arcade | Race | Resume | Replay | AutoSolve | Edit | Reopen | Draw | File | Pack
)
