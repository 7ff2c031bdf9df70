"""The keypad, the caret, a resting pointer, and keys that come late."""

import pygame
import pytest

from game.core.modes.hunt import HuntMode
from game.ui.app import LATE_KEY_SECONDS
from game.ui.input.actions import Action, Press
from game.ui.input.controls import Controls
from game.ui.scenes.arcade.final_score import FinalScore
from game.ui.shell import destinations as to
from game.ui.shell.dialog import Dialog
from game.ui.widgets.rows import Field
from tests.support.maps import drawn


def pressed(controls, scancode):
    return list(controls.translate(pygame.Event(pygame.KEYDOWN, key=0, scancode=scancode, mod=pygame.KMOD_NUM), 1))


def test_the_keypad_steers_whatever_is_stored_unless_its_key_is_bound(driver):
    driver.app.settings.keys.update(UP=[pygame.KSCAN_J, pygame.KSCAN_K], HINT=[pygame.KSCAN_KP_2])
    controls = Controls(driver.app.settings)
    assert pressed(controls, pygame.KSCAN_KP_8) == [Press(Action.UP)]
    assert pressed(controls, pygame.KSCAN_KP_2) == [Press(Action.HINT)]
    controls.configure(False, False, {}, for_two=True)
    assert pressed(controls, pygame.KSCAN_KP_4) == [Press(Action.LEFT, player=1)]


@pytest.fixture
def field(driver):
    field = Field("Name", lambda: "maze", lambda text: None)
    driver.app.stack.push(Dialog(driver.app.shell, "", "", [field]))
    driver.tap("return")
    return field


@pytest.mark.parametrize(
    ("keys", "text"),
    [
        ("", "X"),
        ("left left", "maXze"),
        ("home left right", "mXaze"),
        ("home end right delete", "mazeX"),
        ("home backspace delete", "Xaze"),
        ("left backspace", "maXe"),
    ],
)
def test_text_goes_in_at_the_caret(driver, field, keys, text):
    driver.tap(*keys.split())
    driver.type("X")
    assert field.draft == text


def test_a_full_field_loses_nothing_after_the_caret(driver, field):
    driver.tap("home")
    driver.type("X" * Field.LONGEST)
    assert field.draft == "X" * (Field.LONGEST - 4) + "maze"


def test_with_num_lock_the_keypad_only_types(driver, field):
    driver.tap("end", "kp_4", "kp_8", mod=pygame.KMOD_NUM)
    driver.type("48")
    assert field.draft == "maze48"


def test_a_resting_pointer_leaves_the_selection_alone(driver):
    driver.play(drawn("S....E"))
    driver.post(pygame.WINDOWFOCUSLOST)
    driver.frames()
    menu = driver.scene.menu
    x, y = driver.pixel(menu.rows[-1].box.center)
    driver.post(pygame.WINDOWFOCUSGAINED)
    driver.point((x, y))
    driver.point((x, y))
    assert menu.focused.label == "Resume"
    driver.point((x + 1, y))
    assert menu.focused.label == "Leave"


def lose_a_hunt(driver):
    driver.app.stack.go(to.Play((mode := HuntMode(1, lives=1)).first_level, mode))
    driver.settle()
    driver.scene.live.wait()
    driver.until(lambda: driver.screen == FinalScore)


def win_a_level(driver):
    driver.play(drawn("S..E"))
    driver.win()


def pull_out_a_pad(driver):
    driver.play(drawn("S..E"))
    driver.post(pygame.JOYDEVICEREMOVED, instance_id=0)
    driver.frames()


@pytest.mark.parametrize("bring_up_a_screen", [lose_a_hunt, win_a_level, pull_out_a_pad])
def test_a_screen_that_appears_by_itself_ignores_late_steering(driver, bring_up_a_screen):
    bring_up_a_screen(driver)
    screen = driver.scene
    driver.tap("down", "space")
    assert (driver.scene, screen.menu.index) == (screen, 0)
    driver.wait(LATE_KEY_SECONDS)
    driver.tap("space")
    assert driver.scene is not screen
