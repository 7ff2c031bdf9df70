"""Odd mazes, odd windows and awkward moments."""

import random
from pathlib import Path

import pygame
import pytest

from game.core.generate.recipe import Recipe
from game.core.level import Level, build
from game.core.modes.level_mode import LevelMode
from game.core.run.run import Run
from game.formats.replay import read_replay, write_replay
from game.storage.save.rows import WinKind
from game.ui.scenes.library.opened_level import OpenedLevel
from game.ui.scenes.library.pack import PackScreen
from game.ui.scenes.menu.main_menu import MainMenu
from game.ui.scenes.play.pause import Pause
from game.ui.scenes.results.results import Results
from game.ui.shell import destinations as to
from tests.support.driver import Driver
from tests.support.maps import drawn

SAVE_FILE = Path(__file__).parent.parent / "samples" / "database-1.db"
LINE = "SE" + "." * 49_998


@pytest.mark.parametrize(
    "grid", [LINE, "\n".join(LINE), "S" + "." * 99 + "\n" + ("E" * 100 + "\n") * 100], ids=["wide", "tall", "exits"]
)
def test_an_extreme_maze_shows_on_every_screen(driver, grid):
    driver.app.stack.push(OpenedLevel(driver.app.shell, Level("Extreme", drawn(grid))))
    driver.choose("Auto-solve")
    driver.tap("v", "v", "v", "escape")
    driver.choose("Play")
    driver.tap(*["minus"] * 12)
    driver.win()
    driver.wait(0.2)
    assert driver.screen == Results


def test_a_window_far_below_its_minimum_size_is_survived(driver):
    driver.app.window.minimum_size = (1, 1)
    for size in [(1, 1), (20, 20), (800, 1), (210, 150)]:
        driver.resize(size)
        driver.play(drawn("S.*E"))
        driver.win()
        driver.tap("escape")
        driver.wait(0.2)
    assert driver.screen == MainMenu


def test_a_heap_of_dropped_files_opens_one_pack(driver, tmp_path):
    (tmp_path / "maze.txt").write_text("#####\n#S E#\n#####\n")
    for _ in range(1200):
        driver.post(pygame.DROPFILE, file=str(tmp_path))
    driver.drop(tmp_path / "maze.txt")
    assert (driver.screen, len(driver.app.scenes)) == (PackScreen, 2)


def test_focus_lost_while_a_level_loads_pauses_it(driver):
    driver.app.stack.go(to.Play(build(Recipe()), LevelMode(timed=True)))
    driver.post(pygame.WINDOWFOCUSLOST)
    driver.settle()
    assert driver.screen == Pause


def test_pausing_again_and_again_does_not_stop_the_clock(driver):
    driver.play(drawn("S...E"), timed=True)
    for _ in range(8):
        driver.tap("escape", "escape")
        driver.wait(0.5)
    assert driver.run.ticks > 48


def test_keys_meant_for_the_desktop_are_left_to_it_and_shortcuts_work_in_russian(driver):
    driver.play(drawn("S...E"))
    driver.tap("h", "right", mod=pygame.KMOD_LGUI)
    assert (driver.run.hints, driver.run.commands) == ([], "")
    driver.home()
    driver.choose("Free play")
    driver.post(pygame.KEYDOWN, key=ord("\N{CYRILLIC SMALL LETTER ES}"), scancode=pygame.KSCAN_C, mod=pygame.KMOD_LCTRL)
    driver.frames()
    assert driver.app.feedback.toast.startswith("Copied")


def test_a_replay_cannot_borrow_another_levels_code():
    real = build(Recipe(width=3, height=2))
    forged = Level("Forged", real.maze.with_ends(goal=(3, 1)), real.recipe)
    recipes = [read_replay(write_replay(level, Run(level.maze)))[0].recipe for level in (real, forged)]
    assert recipes == [real.recipe, None]


def test_no_changed_byte_in_the_save_file_stops_the_game_or_its_saving(home):
    sound, rng = SAVE_FILE.read_bytes(), random.Random(1)
    used = [place for place, byte in enumerate(sound) if byte and place >= 100]
    level = build(Recipe("kruskal", 4, 3, seed=7, gems=1))
    home.mkdir()
    for place in rng.sample(used, 8):
        (home / "mazedash.db").write_bytes(sound[:place] + bytes([rng.randrange(256)]) + sound[place + 1 :])
        driver = Driver((800, 600))
        driver.tap("return")
        driver.home()
        driver.choose("Records")
        driver.app.stack.go(to.Play(level, LevelMode(timed=True)))
        driver.settle()
        assert driver.app.store.record(level, Run(level.maze), 1, WinKind.UNTIMED), place
        driver.close()
