"""SDL itself, for the few things that pygame does not pass on."""

import ctypes
import sys
from functools import cache

import pygame


@cache
def library(name: str = "SDL2") -> ctypes.CDLL:
    """Return an SDL library. Windows finds it by name; elsewhere, pygame's module leads to those that it links."""
    return ctypes.CDLL(f"{name}.dll" if sys.platform == "win32" else pygame.mixer.__file__)


def usable_screens() -> list[pygame.Rect]:
    """Return each screen's area without its task bar, in the points that windows are measured in."""
    screens = []
    for display, size in enumerate(pygame.display.get_desktop_sizes()):
        bounds = (ctypes.c_int * 4)(0, 0, *size)
        library().SDL_GetDisplayUsableBounds(display, bounds)
        screens.append(pygame.Rect(*bounds))
    return screens


def flags(window: pygame.Window) -> int:
    return int(library().SDL_GetWindowFlags(_pointer(window)))


def refresh_rate(window: pygame.Window) -> int:
    """Return the refresh rate of the window's screen, or 0 if it is not known."""
    display = library().SDL_GetWindowDisplayIndex(_pointer(window))
    return dict(enumerate(pygame.display.get_desktop_refresh_rates())).get(display, 0)


def qwerty_name(scancode: int) -> str:
    name = library().SDL_GetScancodeName
    name.restype = ctypes.c_char_p
    return str(name(scancode).decode())


def _pointer(window: pygame.Window) -> ctypes.c_void_p:
    find = library().SDL_GetWindowFromID
    find.restype = ctypes.c_void_p
    return ctypes.c_void_p(find(window.id))
