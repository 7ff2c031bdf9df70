"""The real window."""

import os
import sys

import pygame

from game.core.model.errors import MazeError
from game.ui.look.logo import icon

DEFAULT_SIZE = (1280, 720)
MINIMUM_SIZE = (800, 600)
_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")
NO_DISPLAY = (
    "there is no display to open a window on; "
    "generate, solve, export, book, levels, records and replay --check work without one"
)


def open_window() -> pygame.Window:
    if sys.platform == "linux" and not os.environ.get("XDG_RUNTIME_DIR"):
        # Wayland cannot be running, and merely asking for it would print a complaint.
        os.environ.setdefault("SDL_VIDEODRIVER", "x11,kmsdrm")
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")  # or Windows stretches the picture on a scaled screen
    try:
        pygame.display.init()
        # With no display SDL falls back on a driver that shows nothing. Tests may ask for one by name.
        driver = pygame.display.get_driver()
        if driver in _UNSEEN_DRIVERS and driver != os.environ.get("SDL_VIDEODRIVER"):
            raise MazeError(NO_DISPLAY)
        window = pygame.Window("Maze Dash", _first_size(), resizable=True, allow_high_dpi=True)
    except pygame.error as error:
        raise MazeError(NO_DISPLAY) from error
    pygame.font.init()
    window.minimum_size = MINIMUM_SIZE
    window.set_icon(icon())
    return window


def _first_size() -> tuple[int, int]:
    width, height = pygame.display.get_desktop_sizes()[0]
    return min(width, DEFAULT_SIZE[0]), min(height, DEFAULT_SIZE[1])
