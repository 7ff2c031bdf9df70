"""Moved to `dialog.py`."""

from game.ui.shell.dialog import NotSaved

__all__ = ["NotSaved"]
