"""Moved to `preview.py`."""

from game.ui.board.preview import RouteMap, badge

__all__ = ["RouteMap", "badge"]
