"""The real window."""

import os

import pygame

from game.core.errors import MazeError
from game.ui.logo import icon

DEFAULT_SIZE = (1280, 720)
MINIMUM_SIZE = (800, 600)
_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")
NO_DISPLAY = (
    "there is no display to open a window on; "
    "generate, solve, export, book, levels, records and replay --check work without one"
)


def open_window() -> pygame.Window:
    try:
        pygame.display.init()
        # With no display SDL falls back on a driver that shows nothing. Tests may ask for one by name.
        driver = pygame.display.get_driver()
        if driver in _UNSEEN_DRIVERS and driver != os.environ.get("SDL_VIDEODRIVER"):
            raise MazeError(NO_DISPLAY)
        window = pygame.Window("Maze Dash", _first_size(), resizable=True, allow_high_dpi=True)
    except pygame.error as error:
        raise MazeError(f"{NO_DISPLAY} ({error})") from error
    pygame.font.init()
    window.minimum_size = MINIMUM_SIZE
    window.set_icon(icon())
    return window


def _first_size() -> tuple[int, int]:
    width, height = pygame.display.get_desktop_sizes()[0]
    return min(width, DEFAULT_SIZE[0]), min(height, DEFAULT_SIZE[1])
