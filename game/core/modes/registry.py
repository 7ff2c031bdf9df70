"""The registry of modes. The menu, the score screens and Continue all read it."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from game.core.i18n import phrase
from game.core.modes.hunt import HUNT_BOARD, RELEASED_HUNT, HuntMode
from game.core.modes.level_mode import DailyMode, LevelMode
from game.core.modes.mode import ArcadeMode, Mode
from game.core.modes.rush import RELEASED_RUSH, RUSH_BOARD, RushMode


class ScoreBoard(NamedTuple):
    """A top ten."""

    id: str  # stored with each score; a new tuning needs a new id, since its scores do not compare
    title: str
    shows_seeds: bool = False  # in place of dates


class ArcadeInfo(NamedTuple):
    """An arcade mode's row in the registry. Its texts are phrases, translated when they are shown."""

    id: str  # stored with a game that is left half way
    mode_class: type[ArcadeMode]
    board: ScoreBoard
    emblem: str  # the name of a function in `ui/look/emblems.py`
    about: str  # shown under the title in the menu
    again: str  # the label of the button that starts another game
    rules: tuple[str, ...] = ()  # if given, a lobby shows them first and lets the player choose the seed

    @property
    def title(self) -> str:
        return self.mode_class(seed=0).config.title


ARCADE_MODES = [
    ArcadeInfo(
        "hunt",
        HuntMode,
        ScoreBoard(HUNT_BOARD, phrase("Hunt top ten"), shows_seeds=True),
        emblem="horns",
        about=phrase("Three lives against a pack of foes"),
        again=phrase("Hunt again"),
        rules=(
            phrase("Take every gem, then the exit. You have three lives."),
            phrase("A dash jumps a wall. Most foes must go round."),
            phrase("Take a power pellet, and you can knock them out."),
        ),
    ),
    ArcadeInfo(
        "rush",
        RushMode,
        ScoreBoard(RUSH_BOARD, phrase("Rush top ten")),
        emblem="bolt",
        about=phrase("Every exit buys more time"),
        again=phrase("Rush again"),
    ),
]
LEVEL_MODES: dict[str, type[Mode]] = {"play": LevelMode, "daily": DailyMode}  # by id; these keep records, not scores
RETIRED_BOARDS = [  # shown if they hold scores
    ScoreBoard(RELEASED_HUNT, phrase("Hunt, old rules")),
    ScoreBoard(RELEASED_RUSH, phrase("Rush, old rules")),
]


def arcade_info(mode: ArcadeMode) -> ArcadeInfo:
    """Return the row of this mode's own class. A subclass needs a row of its own."""
    return {info.mode_class: info for info in ARCADE_MODES}[type(mode)]


def save_mode(mode: Mode) -> dict[str, object]:
    """Return a mode's state as JSON data, under its id."""
    ids = {mode_class: mode_id for mode_id, mode_class in _classes().items()}
    return mode.saved(ids[type(mode)])


def restore_mode(saved: Mapping[str, Any]) -> Mode:
    """Return the mode that `save_mode` saved. Raise KeyError or TypeError if the data is damaged."""
    for mode_id, mode_class in _classes().items():
        if mode_id in saved:
            return mode_class.restored(mode_id, saved)
    raise KeyError("the saved game names no known mode")


def _classes() -> dict[str, type[Mode]]:
    return LEVEL_MODES | {info.id: info.mode_class for info in ARCADE_MODES}
