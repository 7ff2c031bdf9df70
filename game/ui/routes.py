"""The table from each destination to its scene. It imports every scene, so the app imports it only when needed."""

from dataclasses import replace
from functools import partial
from typing import assert_never

from game.core.edit.draft import Draft
from game.core.i18n import tr
from game.core.level import build
from game.core.modes.level_mode import LevelMode
from game.core.versus.match import Match, Setup
from game.storage.levels.campaign import campaign, main_road
from game.storage.levels.documents import Document
from game.storage.levels.library import fresh_seed
from game.storage.levels.packs import is_pack, read_pack
from game.storage.records.progress import is_newcomer
from game.ui.input import clipboard
from game.ui.scenes.arcade.final_score import Lobby
from game.ui.scenes.auto_solve.auto_solve import SHOWCASE, start_auto_solve
from game.ui.scenes.campaign.ending import Ending
from game.ui.scenes.campaign.wardrobe import Wardrobe
from game.ui.scenes.campaign.world_map import WorldMap
from game.ui.scenes.editor.editor import Editor
from game.ui.scenes.library.book import BookMaker
from game.ui.scenes.library.import_preview import ForeignFile, ImportPreview, Opened, read_dropped, read_pasted
from game.ui.scenes.library.my_levels import MyLevels
from game.ui.scenes.library.opened_level import OpenedLevel
from game.ui.scenes.library.pack import PackScreen
from game.ui.scenes.menu.calendar import Calendar
from game.ui.scenes.menu.free_play import FreePlay
from game.ui.scenes.menu.records import Records
from game.ui.scenes.menu.unfinished import Unfinished
from game.ui.scenes.play.replay import Replay
from game.ui.scenes.race.choosing import ChooseMatch
from game.ui.scenes.race.racing import start_match
from game.ui.scenes.settings.help import Help
from game.ui.scenes.settings.keys import OfferToLearn
from game.ui.scenes.settings.settings import SettingsScreen
from game.ui.scenes.starting import resume, start_arcade, start_play
from game.ui.shell import destinations as to
from game.ui.shell.destinations import Destination, Screen
from game.ui.shell.scene import Shell, Show


def open_destination(shell: Shell, destination: Destination, show: Show) -> None:  # noqa: C901  (a table)
    """Make a destination's scene and hand it to `show`, at once or after loading."""
    match destination:
        case Screen.CONTINUE if len(games := shell.store.suspended_games(2)) == 1:
            resume(shell, games[0], show)
        case Screen.CONTINUE:
            show(Unfinished(shell))
        case to.Resume(game):
            resume(shell, game, show)
        case Screen.CAMPAIGN if is_newcomer(shell.store):  # who has nothing to choose on the map
            first = main_road()[0]
            start_play(shell, to.Play(campaign()[first].level, LevelMode(level_id=first)), show)
        case Screen.CAMPAIGN | Screen.TIME_TRIAL:
            show(WorldMap(shell, timed=destination is Screen.TIME_TRIAL))
        case Screen.WARDROBE:
            show(Wardrobe(shell))
        case Screen.FREE_PLAY:
            show(FreePlay(shell))
        case Screen.SHOWCASE:
            start_auto_solve(shell, partial(build, replace(SHOWCASE, seed=fresh_seed())), show)
        case to.Arcade(info) if info.rules:
            show(Lobby(shell, info))
        case to.Arcade(info):
            start_arcade(shell, info, show)
        case Screen.DAILY:
            show(Calendar(shell))
        case Screen.MY_LEVELS:
            show(MyLevels(shell))
        case Screen.BOOK:
            show(BookMaker(shell))
        case Screen.RECORDS:
            show(Records(shell))
        case Screen.SETTINGS:
            show(SettingsScreen(shell))
        case Screen.NEW_PAD:
            show(OfferToLearn(shell))
        case Screen.HELP:
            show(Help(shell))
        case Screen.ENDING:
            show(Ending(shell))
        case Screen.PASTED:
            shell.stack.load(tr("Reading"), partial(read_pasted, clipboard.paste()), partial(_show_opened, shell, show))
        case Screen.QUIT:
            shell.stack.quit()
        case to.Play():
            start_play(shell, destination, show)
        case to.Race(level, at_once=True):
            start_match(shell, Match(Setup(), fresh_seed(), level), show)
        case to.Race(level):
            show(ChooseMatch(shell, level))
        case to.Replay(level, run):
            show(Replay(shell, level, run))
        case to.AutoSolve(source, view):
            start_auto_solve(shell, source, show, view)
        case to.Edit(level, done):
            show(Editor(shell, Document.new(Draft.of(level)), done))
        case to.Reopen(document):
            show(Editor(shell, document))
        case to.Draw(width, height):
            show(Editor(shell, Document.new(Draft.blank(width, height))))
        case to.File(path) if is_pack(path):
            open_destination(shell, to.Pack([path]), show)
        case to.Pack(paths, mode):
            label, read = tr("Opening {name}", name=paths[0].name), partial(read_pack, paths)
            shell.stack.load(label, read, lambda pack: show(PackScreen(shell, pack, mode or LevelMode())))
        case to.File(path):
            label = tr("Opening {name}", name=path.name)
            shell.stack.load(label, partial(read_dropped, path), partial(_show_opened, shell, show))
        case _:
            assert_never(destination)


def _show_opened(shell: Shell, show: Show, opened: Opened) -> None:
    if isinstance(opened, ForeignFile):
        show(ImportPreview(shell, opened))
    else:
        level, run = opened
        show(Replay(shell, level, run) if run else OpenedLevel(shell, level))
