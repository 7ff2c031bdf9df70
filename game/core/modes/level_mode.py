"""The modes that play one level at a time: untimed, as a time trial, or as the daily maze."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import partial
from itertools import pairwise

from game.core.generate.daily import daily_date_of
from game.core.generate.recipe import with_next_seed
from game.core.i18n import phrase
from game.core.level import Level, build
from game.core.modes.mode import COUNT_SECONDS, Mode, ModeConfig, NextLevel, PlaylistEntry
from game.core.run.run import Run

UNTIMED = ModeConfig(free_hints=True, has_rewind=True)
TIME_TRIAL = ModeConfig(
    phrase("Time trial"),
    countdown=3 * COUNT_SECONDS,
    retry_countdown=1.5 * COUNT_SECONDS,
    has_ghost=True,
    is_trial=True,
)


@dataclass
class LevelMode(Mode):
    """Plays one level, untimed or as a time trial."""

    timed: bool = False
    level_id: str = ""
    free: bool = False  # the next maze is the next seed's
    testing: bool = False  # from the editor, so it leaves no trace
    turn_based: bool = False  # whatever the setting says

    @property
    def config(self) -> ModeConfig:
        config = TIME_TRIAL if self.timed else UNTIMED
        return config._replace(keeps_records=False, can_continue=False) if self.testing else config

    def following_level(self, level: Level, series: Sequence[PlaylistEntry] = ()) -> NextLevel | None:
        """Return the next seed's maze, or the next level of the series if it is unlocked."""
        if self.free and level.recipe:
            return NextLevel(partial(build, with_next_seed(level.recipe)), self)
        for here, after in pairwise(series):
            if here.level_id == self.level_id and after.unlocked:
                return NextLevel(after.make, replace(self, level_id=after.level_id))
        return None

    def begin(self, run: Run) -> None:
        if self.config.free_hints:  # older saves list them among those that cost time
            run.free_hints, run.hints = run.hints + run.free_hints, []

    def counts_as_record(self, run: Run) -> bool:
        """Return whether a win is kept. Undo is part of turn-based play, whose records are kept apart."""
        return (self.config.keeps_records and not run.autopilot) if run.turn_based else super().counts_as_record(run)

    def earns_medal(self, run: Run, slow: bool) -> bool:
        return super().earns_medal(run, run.assisted if run.turn_based else slow)

    def as_time_trial(self) -> Mode | None:
        return None if self.timed else replace(self, timed=True)


DAILY = ModeConfig(
    phrase("Daily maze"),
    advice=phrase("Look for as long as you like. The clock starts with your first move."),
    has_ghost=True,
    is_trial=True,
)


@dataclass
class DailyMode(LevelMode):
    """The daily maze. The player starts the clock, and a win belongs to the day on which it began."""

    began_on_its_day: bool = False

    @property
    def config(self) -> ModeConfig:
        return DAILY if self.timed else super().config


def is_turn_based(mode: Mode, level: Level, preferred: bool) -> bool:
    """Return whether a new attempt is turn-based. Time trial, the daily maze and the arcade never are."""
    return type(mode) is LevelMode and not mode.timed and (level.puzzle or mode.turn_based or preferred)


def with_daily_mode(mode: Mode, level: Level, today: date) -> Mode:
    """Return a DailyMode if the level is some day's maze, however it was opened, or else `mode` unchanged."""
    if type(mode) is LevelMode and not (mode.testing or mode.free) and (day := daily_date_of(level.recipe)):
        return DailyMode(mode.timed, began_on_its_day=day == today)
    return mode
