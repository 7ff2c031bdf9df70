"""Moved to `keys`."""

from game.ui.scenes.settings.keys import OfferToLearn

__all__ = ["OfferToLearn"]
