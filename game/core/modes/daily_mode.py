"""The daily maze as a mode: the player starts the clock, and a win belongs to the day on which it began."""

from dataclasses import dataclass
from datetime import date

from game.core.generate.daily import day_of
from game.core.i18n import phrase
from game.core.level import Level
from game.core.modes.level_mode import LevelMode
from game.core.modes.mode import Mode, ModeConfig

DAILY = ModeConfig(
    phrase("Daily maze"),
    advice=phrase("Look for as long as you like. The clock starts with your first move."),
    has_ghost=True,
    is_trial=True,
)


@dataclass
class DailyMode(LevelMode):
    began_on_its_day: bool = False

    @property
    def config(self) -> ModeConfig:
        return DAILY if self.timed else super().config


def daily_if_it_is(mode: Mode, level: Level, today: date) -> Mode:
    """A day's maze is the daily maze however it was opened: by the calendar, its name, its code or its record."""
    if type(mode) is LevelMode and not (mode.testing or mode.free) and (day := day_of(level.recipe)):
        return DailyMode(mode.timed, began_on_its_day=day == today)
    return mode
