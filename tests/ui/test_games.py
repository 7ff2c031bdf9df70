"""No new game silently replaces a saved one, an ending is one change, and medals follow the proved par."""

import json
from argparse import Namespace

import pytest

from game.cli import commands
from game.core.level import Level
from game.core.modes.hunt import HuntMode
from game.core.modes.level_mode import LevelMode
from game.core.run.medals import Medal
from game.core.run.run import Run
from game.core.run.solved_level import prepare
from game.storage.files import export
from game.storage.levels.campaign import campaign
from game.storage.levels.library import open_level
from game.storage.records.games import save_finished_game
from game.storage.records.pars import unproved_pars
from game.storage.save.rows import WinKind
from game.storage.save.save_file import SaveFile
from game.ui.scenes.menu.main_menu import MainMenu
from game.ui.scenes.starting import ResumeOffer
from game.ui.shell import destinations as to
from tests.storage.saves import LANE, opened
from tests.support.maps import drawn

FIRST = next(iter(campaign()))


def by_the_map(driver, _):
    driver.app.stack.go(to.Screen.CAMPAIGN)
    driver.tap("return")


def by_the_calendar(driver, _):
    driver.choose("Daily maze")
    driver.tap("return")


def by_a_drop(driver, folder):
    export(Level("Lane", drawn("S.......E")), folder / "lane.toml")
    driver.drop(folder / "lane.toml")
    driver.choose("Play")


def as_the_command_line_does(driver, _):
    driver.app.stack.go(to.Play(open_level(FIRST), LevelMode(True, FIRST)))
    driver.settle()


def by_free_play(driver, _):
    driver.app.stack.go(to.Screen.FREE_PLAY)
    driver.fill_in("Seed", "7")
    driver.choose("Play")


def by_hunt(driver, _):
    driver.choose("Hunt", "Begin")


def by_rush(driver, _):
    driver.choose("Rush")


@pytest.mark.parametrize(
    "enter", [by_the_map, by_the_calendar, by_a_drop, as_the_command_line_does, by_free_play, by_hunt, by_rush]
)
def test_every_way_in_offers_the_game_that_it_would_replace(driver, tmp_path, enter):
    enter(driver, tmp_path)
    driver.ready()
    driver.steer(driver.scene.solved.best.moves[:2])
    left = (driver.run.maze.fingerprint, driver.run.commands)
    driver.home()
    enter(driver, tmp_path)
    assert driver.screen == ResumeOffer
    driver.tap("return")
    assert (driver.run.maze.fingerprint, driver.run.commands) == left


def test_a_saved_game_stays_until_a_new_one_is_chosen_and_moves(driver):
    level = Level("Lane", drawn("S.......E"))
    driver.play(level)
    driver.steer("RR")
    driver.home()
    store, left = driver.app.store, driver.app.store.suspended_games()
    driver.app.stack.go(to.Play(level, LevelMode()))
    driver.settle()
    driver.tap("escape")
    assert (driver.screen, store.suspended_games()) == (MainMenu, left)
    driver.play(level)
    assert not driver.run.moves
    driver.home()
    assert store.suspended_games() == left
    driver.play(level)
    driver.steer("R")
    driver.home()
    assert len(store.suspended_games()) == 1
    assert store.suspended_games() != left


@pytest.mark.parametrize(
    ("mode", "rewound", "changes"),
    [
        (LevelMode(), False, {"WIN", "PAR"}),
        (LevelMode(timed=True), False, {"WIN", "PAR"}),
        (LevelMode(), True, {"WIN", "PAR"}),
        (HuntMode(1, lives=0, score=100), False, {"SCORE"}),
    ],
)
def test_an_ending_is_one_write(monkeypatch, mode, rewound, changes):
    writes, run = [], Run(LANE.maze, "RRRR")
    run.rewound = rewound
    with opened() as store:
        monkeypatch.setattr(SaveFile, "write", lambda _, *statements, **__: writes.append(statements))
        save_finished_game(store, mode, LANE, run, 4)
    assert len(writes) == 1
    assert {change.name for change, _ in writes[0]} >= changes | {"DROP_SUSPENDED"}


def win_under_a_wrong_par(store, level):
    """Keep a win in twice par, which is silver, as if it were perfect. Return the true par."""
    route = prepare(level).best
    store.record(level, Run(level.maze, "." * route.ticks + route.moves), 2 * route.ticks, WinKind.TRIAL)
    assert store.records()[0].medal is Medal.PERFECT
    return route.ticks


@pytest.mark.parametrize(
    ("name", "screen", "shown"),
    [
        (FIRST, to.Screen.RECORDS, lambda scene: scene.card(scene.items[0]).medal),
        (FIRST, to.Screen.CAMPAIGN, lambda scene: scene.progress.stops[FIRST].medal),
        ("daily", to.Screen.DAILY, lambda scene: scene.bests[scene.day].medal),
    ],
)
def test_a_screen_of_medals_corrects_a_stored_par(driver, name, screen, shown):
    win_under_a_wrong_par(driver.app.store, open_level(name))
    driver.app.stack.go(screen)
    driver.frames(3)
    assert (shown(driver.scene), unproved_pars(driver.app.store)) == (Medal.SILVER, {})


def test_opening_a_maze_corrects_its_par(driver):
    par = win_under_a_wrong_par(driver.app.store, LANE)
    driver.play(LANE)
    assert driver.app.store.records()[0].par == par


def test_the_records_command_corrects_a_stored_par(capsys):
    with opened() as store:
        win_under_a_wrong_par(store, LANE)
    commands.records(Namespace(json=True))
    assert json.loads(capsys.readouterr().out)[0]["medal"] == "silver"
