"""Starts the game and shuts it down."""

import gc
import signal
import sys
from contextlib import closing

import pygame

from game.storage.save.store import Store
from game.ui.app import App
from game.ui.shell.destinations import Destination
from game.ui.window import open_window


def make_app() -> App:
    store = Store()
    return App(open_window(store), store)


def launch(first: Destination | None = None, note: str = "") -> None:
    """Run until the player quits. `first` opens over the main menu, and `note` is shown on it."""
    _close_on_signals()
    try:
        with closing(make_app()) as app:
            gc.freeze()  # or each full collection walks all of numpy and pygame, and drops a frame
            if note:
                app.feedback.say(note)
            if first:
                app.stack.go(first)
            app.run()
    finally:
        pygame.quit()


def _close_on_signals() -> None:
    """Make a closed terminal or a shutdown save and quit, as Ctrl-C does. `nohup` keeps its meaning."""
    for number in signal.Signals:
        if number.name in ("SIGHUP", "SIGTERM") and signal.getsignal(number) is signal.SIG_DFL:
            signal.signal(number, lambda *_: sys.exit())
