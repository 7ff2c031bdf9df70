"""Turns any error into a line for the player, so that no odd file closes the game."""

import sys

from game.core.i18n import tr
from game.core.model.errors import MazeError


def explain(error: Exception) -> str:
    """Return what to tell the player. An error that nobody foresaw is also logged."""
    if isinstance(error, MazeError):
        return str(error)
    log(error)
    return tr("that did not work ({cause})", cause=f"{type(error).__name__}: {error}".removesuffix(": "))


def log(error: Exception) -> None:
    """Print the traceback. The tests raise it instead, so that no bug hides here."""
    sys.excepthook(type(error), error, error.__traceback__)
