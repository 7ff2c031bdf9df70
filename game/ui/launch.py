"""Opens the window. The main menu always lies at the bottom."""

import gc
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

import pygame

from game.storage.store import Store
from game.ui.app import App
from game.ui.scenes.menu.main_menu import MainMenu
from game.ui.scenes.settings.help import show_help
from game.ui.window import open_window


def make_app() -> App:
    app = App(open_window(), Store.open(), show_help, _open_dropped)
    app.push(MainMenu(app))
    return app


def launch(begin: Callable[[App], None] = lambda app: None, note: str = "") -> None:
    """Run until the player quits. `begin` may put a first scene over the menu, and `note` is shown on it."""
    try:
        with closing(make_app()) as app:
            gc.freeze()  # or each full collection walks all of numpy and pygame, and drops a frame
            app.say(note)
            begin(app)
            app.run()
    finally:
        pygame.quit()


def _open_dropped(app: App, path: Path) -> None:
    from game.ui.scenes.opening import open_dropped  # which brings in every reader, and so waits until needed

    open_dropped(app, path)
