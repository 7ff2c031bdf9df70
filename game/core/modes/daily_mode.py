"""Moved to `level_mode.py`."""

from game.core.modes.level_mode import DailyMode, daily_if_it_is

__all__ = ["DailyMode", "daily_if_it_is"]
