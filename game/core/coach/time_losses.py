"""Moved to `debrief.py`."""

from game.core.coach.debrief import Cause

__all__ = ["Cause"]
