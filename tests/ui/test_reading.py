"""The screen that shows what was read of a dropped or pasted maze."""

import os
import sys

import numpy as np
import pygame
import pytest

from game.ui.scenes.editor.editor import Editor
from game.ui.scenes.library.import_preview import ImportPreview
from game.ui.scenes.library.opened_level import OpenedLevel
from game.ui.scenes.menu.main_menu import MainMenu
from game.ui.scenes.play.play import Play
from tests.support.pictures import MazeImage, walls_of

MAZE = "#######\n#S  # #\n### # #\n#    E#\n#######\n"
FIELD = "0 0 1 0\n0 1 1 0\n0 0 0 0\n"


def paste(driver, text):
    pygame.scrap.put_text(text)
    driver.ctrl("v")
    return driver.scene


def test_the_arrows_and_clicks_move_either_end_and_enter_plays_that_maze(driver):
    scene = paste(driver, MAZE)
    driver.tap("down", "tab", "up")  # the start hops over a wall
    assert (scene.level.maze.start, scene.level.maze.exits) == ((1, 3), ((5, 2),))
    pixel = scene.board.camera.pixel
    driver.click(pixel((5, 1)))
    driver.drag(pixel((1, 3)), pixel((2, 3)), pixel((2, 2)))  # but is not dragged into one
    driver.tap("return")
    assert (driver.screen, driver.scene.level.maze.start, driver.scene.level.maze.exits) == (Play, (2, 3), ((5, 1),))


def test_one_key_swaps_wall_and_floor_and_back(driver):
    scene = paste(driver, FIELD)
    first = scene.level.maze.walls
    driver.tap("v")
    assert (scene.level.maze.walls == ~first).all()
    driver.tap("v", "e")
    assert (driver.screen, driver.scene.editing.draft.walls().tolist()) == (Editor, first.tolist())


def test_it_asks_for_the_wall_and_then_for_each_end_before_it_plays(driver):
    scene = paste(driver, "#######\n#D   F#\n### #?#\n#F   S#\n#######\n")
    assert scene.question.option == "--wall"
    driver.tap("e", "right", "return")  # no other key gets past a question
    assert (scene.question.option, scene.level.maze.is_wall((5, 2))) == ("--from", True)
    driver.tap("right", "return", "left", "return", "return")
    assert (driver.scene.level.maze.start, driver.scene.level.maze.exits) == ((1, 1), ((5, 3),))
    assert driver.scene is not scene


def test_it_asks_about_a_ring_of_zeros_and_about_ends_marked_d_s_and_f(driver):
    scene = paste(driver, "0000000\n0111000\n0001000\n0001000\n0001110\n0000000\n0000000\n")
    assert scene.question.walls == ("0", "1")
    scene = paste(driver, "#######\n#D  #F#\n### # #\n#    S#\n#######\n")
    assert (scene.question.option, set(scene.question.tiles)) == ("--from", {(1, 1), (5, 1), (5, 3)})


def test_it_asks_whether_the_light_or_the_dark_of_a_picture_is_wall(driver, tmp_path):
    walls = np.pad(np.pad(walls_of(5, 4, doors=False), 1), 1, constant_values=True)
    walls[2, 3] = False
    MazeImage(walls, 4, 4).image.save(tmp_path / "ringed.png")
    driver.drop(tmp_path / "ringed.png")
    driver.until(lambda: driver.screen is ImportPreview)
    assert driver.scene.question.walls == ("dark", "light")
    driver.tap("right", "return")
    assert driver.scene.question is None
    assert np.array_equal(driver.scene.level.maze.walls, ~walls[1:-1, 1:-1])


def test_it_says_whether_there_is_a_way_through(driver):
    scene = paste(driver, "######\n#S #E#\n######\n")
    driver.until(lambda: scene.has_route is False)
    driver.tap("tab", "left")
    driver.until(lambda: scene.has_route)


@pytest.mark.parametrize(
    ("text", "screen", "complaint"),
    [
        ("Beat this!\n🟩🟩🟥\n🟩🟥🟩\nM8J4-3005 is the code.", OpenedLevel, ""),
        ("The best-laid maze\n" + MAZE, ImportPreview, ""),
        ("Try M8J4-3006 today", MainMenu, "wrong character"),
        ("Buy milk.", MainMenu, "no maze"),
    ],
)
def test_pasted_text_is_a_code_or_a_maze(driver, text, screen, complaint):
    paste(driver, text)
    assert driver.screen == screen
    assert complaint in driver.app.feedback.toast


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have no such names")
def test_a_dropped_file_whose_name_is_not_utf8_opens(driver, tmp_path, monkeypatch):
    name = os.fsencode(tmp_path) + b"/caf\xe9.txt"
    (tmp_path / os.fsdecode(name)).write_text(MAZE)

    def as_pygame_fails():
        monkeypatch.setattr(pygame.event, "get", get)
        raise SystemError from UnicodeDecodeError("utf-8", name, 0, 1, "")

    get = pygame.event.get
    monkeypatch.setattr(pygame.event, "get", as_pygame_fails)
    driver.settle()
    assert (driver.screen, driver.scene.level.name) == (ImportPreview, "caf ")


@pytest.mark.parametrize("way_there", [("f1",), ("return",)])
def test_pasting_works_wherever_a_drop_does(driver, way_there):
    paste(driver, FIELD)
    driver.tap(*way_there)
    left = driver.scene
    paste(driver, "Buy milk.")
    assert left in driver.app.scenes
    assert paste(driver, MAZE).level.maze.exits == ((5, 3),)
    assert len(driver.app.scenes) == 2
