"""The desktop window: opening it, remembering its place, reading its events and timing its frames."""

import math
import os
import sys
import time

import pygame
from pygame import Rect
from pygame.event import Event

from game.core.model.errors import MazeError
from game.storage.save.store import Store
from game.ui import sdl
from game.ui.look.logo import icon

DEFAULT_SIZE = (1280, 720)
MINIMUM_SIZE = (800, 600)
_FIRST_SHARE = 0.92  # of a small screen, which leaves room for borders
_TITLE_BAR = 32  # a desktop tells its real height only once the window shows
_FARTHEST = 1 << 15
_USUAL_RATE, _MINIMISED_RATE = 60, 5
_SETTLING_SECONDS = 0.3
_FULL_SCREEN, _MINIMISED, _MAXIMISED = 0x1, 0x40, 0x80  # SDL's flags
_HEADLESS_DRIVERS = ("offscreen", "dummy", "evdev")
NO_DISPLAY = (
    "there is no display to open a window on; "
    "generate, solve, export, book, levels, records and replay --check work without one"
)


def open_window(store: Store) -> pygame.Window:
    if sys.platform == "linux" and not os.environ.get("XDG_RUNTIME_DIR"):
        # Wayland cannot be running, and merely asking for it would print a complaint.
        os.environ.setdefault("SDL_VIDEODRIVER", "x11,kmsdrm")
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")  # or Windows stretches the picture on a scaled screen
    os.environ.setdefault("SDL_RENDER_VSYNC", "1")  # heeded where SDL shows the picture through the graphics card
    try:
        pygame.display.init()
        # With no display SDL falls back on a driver that shows nothing. Tests may ask for one by name.
        driver = pygame.display.get_driver()
        if driver in _HEADLESS_DRIVERS and driver != os.environ.get("SDL_VIDEODRIVER"):
            raise MazeError(NO_DISPLAY)
        place, least = _opening_place(store)
        window = pygame.Window("Maze Dash", place.size, place.topleft, resizable=True, allow_high_dpi=True)
    except pygame.error as error:
        raise MazeError(NO_DISPLAY) from error
    pygame.font.init()
    window.minimum_size = least
    window.set_icon(icon())
    window.get_surface()  # which may make the window anew
    _put_in_place(window, store)
    return window


def fitted(wanted: Rect, screens: list[Rect]) -> Rect:
    """Return the nearest place and size at which all of a window shows, with its title bar."""
    screen = max(screens, key=lambda screen: math.prod(screen.clip(wanted).size))
    room = Rect(screen.left, screen.top + _TITLE_BAR, screen.width, screen.height - _TITLE_BAR)
    return Rect(wanted.topleft, (min(wanted.width, room.width), min(wanted.height, room.height))).clamp(room)


def frame_seconds(window: pygame.Window) -> float:
    return 1 / (_MINIMISED_RATE if is_minimised(window) else sdl.refresh_rate(window) or _USUAL_RATE)


def is_minimised(window: pygame.Window) -> bool:
    return bool(sdl.flags(window) & _MINIMISED)


class Placement:
    """Remembers the window's own place and size, which are not those of full screen or of being maximised."""

    def __init__(self, window: pygame.Window, store: Store) -> None:
        self._window, self._store = window, store
        self._save_in = math.inf

    def changed(self) -> None:
        """Schedule a save. It waits, since a desktop may resize a window before saying that it is maximised."""
        self._save_in = _SETTLING_SECONDS

    def update(self, seconds: float) -> None:
        self._save_in -= seconds
        if self._save_in <= 0:
            self.save()

    def set_full_screen(self, wanted: bool) -> None:
        if wanted:
            self.save()
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()
            _put_in_place(self._window, self._store)

    def save(self) -> None:
        flags, has_changed, self._save_in = sdl.flags(self._window), self._save_in < math.inf, math.inf
        if has_changed and not flags & (_FULL_SCREEN | _MINIMISED):
            self._store.remember("maximised", bool(flags & _MAXIMISED))
            if not flags & _MAXIMISED:
                self._store.remember("window", [*self._window.position, *self._window.size])


def _put_in_place(window: pygame.Window, store: Store) -> None:
    pygame.event.pump()  # SDL learns the title bar's height from an event; without it, each visit would begin lower
    place, _ = _opening_place(store)
    window.position = place.topleft
    if store.recall("maximised", False):
        window.maximize()


def _opening_place(store: Store) -> tuple[Rect, tuple[int, int]]:
    """Return where the window opens, and the least size that it may be given."""
    screens = sdl.usable_screens()
    match store.recall("window", list[object]()):
        case [int(left), int(top), int(width), int(height)] if max(map(abs, (left, top, width, height))) < _FARTHEST:
            wanted = Rect(left, top, max(width, MINIMUM_SIZE[0]), max(height, MINIMUM_SIZE[1]))
        case _:
            size = map(min, DEFAULT_SIZE, (round(side * _FIRST_SHARE) for side in screens[0].size))
            wanted = Rect(0, 0, *map(max, size, MINIMUM_SIZE)).move_to(center=screens[0].center)
    place = fitted(wanted, screens)
    return place, (min(place.width, MINIMUM_SIZE[0]), min(place.height, MINIMUM_SIZE[1]))


class FrameLimiter:
    """Keeps frames to a steady rate. pygame's clock counts whole milliseconds, so it makes 62 frames of 60."""

    def __init__(self) -> None:
        self._began = self._due = time.perf_counter()

    def wait(self, period: float) -> float:
        """Sleep until a frame is due, and return the time since the last. After vsync it is due already."""
        now = time.perf_counter()
        self._due = max(self._due + period, now)
        time.sleep(self._due - now)
        before, self._began = self._began, time.perf_counter()
        return self._began - before


def waiting_events() -> list[Event]:
    try:
        return pygame.event.get()
    except SystemError as error:
        # pygame fails on a dropped file whose name is not UTF-8, but its error still holds the name.
        if not isinstance(error.__cause__, UnicodeDecodeError):
            raise
        return [Event(pygame.DROPFILE, file=os.fsdecode(error.__cause__.object))]
