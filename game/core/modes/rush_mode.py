"""Moved to `rush.py`."""

from game.core.modes.rush import RushMode, rush_level

__all__ = ["RushMode", "rush_level"]
