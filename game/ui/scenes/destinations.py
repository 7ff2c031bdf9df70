"""Where each entry of the main menu leads."""

from collections.abc import Callable
from dataclasses import replace

from game.core.level import build
from game.storage.library import daily_level, fresh_seed
from game.storage.today import today
from game.ui.app import App
from game.ui.scenes.auto_solve.auto_solve import SHOWCASE, start_viewer
from game.ui.scenes.menu.free_play import FreePlay
from game.ui.scenes.menu.level_select import LevelSelect
from game.ui.scenes.menu.main_menu import Entry
from game.ui.scenes.menu.my_levels import MyLevels
from game.ui.scenes.menu.records import Records
from game.ui.scenes.opening import resume
from game.ui.scenes.play.play import Mode, start_play
from game.ui.scenes.play.rush import start_rush
from game.ui.scenes.settings.settings import SettingsScreen

DESTINATIONS: dict[Entry, Callable[[App], None]] = {
    Entry.CONTINUE: resume,
    Entry.CAMPAIGN: lambda app: app.push(LevelSelect(app, timed=False)),
    Entry.FREE_PLAY: lambda app: app.push(FreePlay(app)),
    Entry.TIME_TRIAL: lambda app: app.push(LevelSelect(app, timed=True)),
    Entry.AUTO_SOLVE: lambda app: start_viewer(app, lambda: build(replace(SHOWCASE, seed=fresh_seed()))),
    Entry.RUSH: start_rush,
    Entry.DAILY: lambda app: start_play(app, lambda: daily_level(today()), Mode(timed=True)),
    Entry.MY_LEVELS: lambda app: app.push(MyLevels(app)),
    Entry.RECORDS: lambda app: app.push(Records(app)),
    Entry.SETTINGS: lambda app: app.push(SettingsScreen(app)),
    Entry.QUIT: lambda app: app.unwind(keep=0),
}
