"""Moved to `mode.py`."""

from game.core.modes.mode import ArcadeMode, Gain, Meter

__all__ = ["ArcadeMode", "Gain", "Meter"]
