"""Moved to `tools.py`."""

from game.core.edit.tools import Editing

__all__ = ["Editing"]
