"""Several pads, and several players' keys."""

import pygame
import pytest

from game.storage.save.settings import Settings
from game.ui.app import LATE_KEY_SECONDS
from game.ui.input.actions import Action, Press, Release
from game.ui.input.controls import Controls
from game.ui.input.gamepad import PadButton
from game.ui.scenes.menu.main_menu import MainMenu
from game.ui.scenes.play.play import Play
from game.ui.scenes.settings.keys import OfferToLearn
from tests.support.driver import Driver
from tests.support.maps import drawn
from tests.ui.test_controls import press_button


def told(controls, kind, **fields):
    return list(controls.translate(pygame.event.Event(kind, fields), 1))


def key(controls, scancode, kind=pygame.KEYDOWN):
    return told(controls, kind, scancode=scancode, key=0, mod=0)


def stick(controls, pad, axis, value):
    return told(controls, pygame.CONTROLLERAXISMOTION, instance_id=pad, axis=axis, value=int(32767 * value))


@pytest.fixture
def two(driver):
    controls = Controls(Settings())
    controls.configure(False, False, {}, for_two=True)
    return controls


def test_each_player_holds_and_lets_go_of_their_own_keys(two):
    keys = pygame.KSCAN_W, pygame.KSCAN_UP, pygame.KSCAN_SPACE, pygame.KSCAN_RSHIFT, pygame.KSCAN_ESCAPE
    assert [key(two, code)[0].player for code in keys] == [0, 1, 0, 1, None]
    assert key(two, pygame.KSCAN_W, pygame.KEYUP) == [Release(Action.UP, 0)]
    assert (two.is_down(Action.UP, 0), two.is_down(Action.UP, 1)) == (False, True)
    assert [two.keys_of(player) for player in (0, 1)] == [("W A S D", "Space"), ("Arrows", "Right Shift")]


def test_each_pad_has_its_own_stick_and_keeps_its_player(two):
    assert stick(two, 7, 0, 1) == [Press(Action.RIGHT, player=0)]
    assert stick(two, 3, 1, 0.7) == [Press(Action.DOWN, player=1)]
    assert stick(two, 3, 0, 0) == []
    two.pads.unplug(7)
    assert stick(two, 3, 1, 0) == [Release(Action.DOWN, 1)]
    assert stick(two, 8, 0, -1) == [Press(Action.LEFT, player=0)]


@pytest.mark.parametrize(
    ("stored", "dash"),
    [
        ({"DASH": [pygame.KSCAN_X]}, [pygame.KSCAN_X, pygame.KSCAN_RSHIFT]),
        ({"DASH": [pygame.KSCAN_RSHIFT]}, [pygame.KSCAN_RSHIFT, pygame.KSCAN_SPACE]),
        ({"HINT": [pygame.KSCAN_RSHIFT]}, [pygame.KSCAN_SPACE, pygame.KSCAN_H]),
    ],
)
def test_keys_stored_when_there_was_one_dash_key_still_work(driver, stored, dash):
    bindings = Controls(Settings(keys=dict(stored))).bindings
    assert bindings.keys(Action.DASH) == dash
    assert all(bindings.action(keys[0]) is Action[name] for name, keys in stored.items())


def test_one_player_may_mix_both_sets_of_keys(driver):
    driver.play(drawn("S#E", dashes=1))
    driver.down("rshift")
    driver.tap("d")
    assert driver.run.won


def test_a_rebound_button_is_stored_and_swaps_with_the_old_one(driver):
    driver.choose("Settings", "Pad buttons", "Hint")
    press_button(driver, PadButton.TOP)
    driver.app.store.flush()
    again = Driver()
    again.play(drawn("S...E"))
    press_button(again, PadButton.TOP)
    again.until(lambda: again.run.hints_taken)
    assert again.app.controls.name(Action.RETRY) == "Left button"
    again.close()


def pull_trigger(driver):
    for value in (-1, -0.8, 0, 0.9, 1, 0, -1):
        driver.post(pygame.JOYAXISMOTION, instance_id=0, axis=2, value=value)
    driver.settle()


def test_a_strange_pads_trigger_starts_no_autopilot_and_its_buttons_can_be_learnt(driver):
    driver.play(drawn("S...E"))
    press_button(driver, 6, mapped=False)
    assert driver.screen == OfferToLearn
    driver.wait(LATE_KEY_SECONDS)
    press_button(driver, 0, mapped=False)
    numbers = {
        PadButton.BOTTOM: 2,
        PadButton.RIGHT: 1,
        PadButton.LEFT: 3,
        PadButton.TOP: 0,
        PadButton.START: 9,
        PadButton.SELECT: 8,
    }
    for place in PadButton:
        if place is PadButton.LEFT_TRIGGER:
            pull_trigger(driver)
        else:
            press_button(driver, numbers.get(place, 2), mapped=False)
    press_button(driver, 9, mapped=False)
    assert (driver.screen, driver.run.autopilot) == (Play, False)
    assert [part for part in driver.app.store.settings().pad_layouts["unknown"][6:] if part] == ["axis 2+"]
    press_button(driver, 8, mapped=False)
    driver.until(lambda: driver.run.autopilot)


def test_the_offer_is_made_once(driver):
    press_button(driver, 7, mapped=False)
    driver.choose("Not now")
    press_button(driver, 7, mapped=False)
    assert driver.screen == MainMenu
