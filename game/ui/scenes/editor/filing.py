"""Moved to `panels`."""

from game.ui.scenes.editor.panels import Leaving, file_panel

__all__ = ["Leaving", "file_panel"]
