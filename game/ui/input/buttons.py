"""Moved to `gamepad.py`."""

from game.ui.input.gamepad import DEFAULT_BUTTONS, FACE, Place, button_name

__all__ = ["DEFAULT_BUTTONS", "FACE", "Place", "button_name"]
