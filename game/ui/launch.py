"""Opens the window on a scene. The main menu always lies beneath."""

from collections.abc import Callable
from contextlib import closing

import pygame

from game.core.level import Level
from game.core.run import Run
from game.storage.store import Store
from game.ui.app import App
from game.ui.scenes.help import show_help
from game.ui.scenes.main_menu import MainMenu
from game.ui.scenes.opening import open_dropped
from game.ui.scenes.play import Mode, start_play
from game.ui.scenes.replay import Replay
from game.ui.scenes.viewer import start_viewer
from game.ui.window import open_window


def make_app() -> App:
    app = App(open_window(), Store.open(), show_help, open_dropped)
    app.push(MainMenu(app))
    return app


def open_menu() -> None:
    _run(lambda app: None)


def open_play(level: Level, time_trial: bool) -> None:
    _run(lambda app: start_play(app, level, Mode(timed=time_trial)))


def open_watch(level: Level) -> None:
    _run(lambda app: start_viewer(app, level))


def open_replay(level: Level, run: Run) -> None:
    _run(lambda app: app.push(Replay(app, level, run)))


def _run(begin: Callable[[App], None]) -> None:
    try:
        with closing(make_app()) as app:
            begin(app)
            app.run()
    finally:
        pygame.quit()
