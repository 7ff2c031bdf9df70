"""Moved to `canvas.py`."""

from game.ui.look.canvas import CachedLayer

__all__ = ["CachedLayer"]
