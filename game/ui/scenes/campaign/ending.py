"""Moved to `fanfare`."""

from game.ui.scenes.campaign.fanfare import Ending

__all__ = ["Ending"]
