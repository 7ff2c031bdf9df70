"""A desktop's habits, and keyboards that are not QWERTY."""

import os
from contextlib import closing
from functools import cache

import pygame
import pytest
from pygame import Rect

from game.ui import sdl, window
from game.ui.input import keyboard
from game.ui.input.actions import Action
from game.ui.launch import make_app
from game.ui.scenes.menu.main_menu import MainMenu
from tests.support.maps import drawn

LAPTOP = Rect(0, 0, 1280, 680)  # above its task bar
# What the keys type, where that differs, by their QWERTY signs.
LAYOUTS = {
    "dvorak": ("qwertyuiopsdfghjkl;'zxcvbn,./-=[]", "',.pyfgcrloeuidhtns-;qjkxbwvz[]/="),
    "french": ("qwaz;m,./-=[]", "azqwm,;:!)=^$"),
    "german": ("yz;'/-=[]", "zyöä-ß`ü+"),
    "swedish": (";'/-=[]", "öä-+`å^"),
    "russian": ("abcdefghijklmnopqrstuvwxyz[],.", " " * 30),
}


@pytest.fixture
def screens(monkeypatch):
    screens = [Rect(0, 0, 1920, 1080)]
    monkeypatch.setattr(sdl, "usable_screens", lambda: screens)
    return screens


def place_at_next_visit():
    with closing(make_app()) as app:
        return Rect(app.window.position, app.window.size)


def move(driver, place):
    driver.app.window.position, driver.app.window.size = place.topleft, place.size
    driver.post(pygame.WINDOWMOVED)
    driver.wait(0.5)
    driver.app.store.flush()


def use_layout(driver, monkeypatch, name):
    changed = str.maketrans(*LAYOUTS[name])
    typed = {place: chr(key).translate(changed) for place, key in keyboard._layout().items()}
    latin = {place: ord(sign) for place, sign in typed.items() if sign != " "}
    monkeypatch.setattr(keyboard, "_layout", cache(lambda: latin))
    driver.post(pygame.KEYMAPCHANGED)
    driver.frames()


def test_the_first_window_fits_a_small_screen_with_its_title_bar(screens):
    screens[:] = [LAPTOP]
    place = place_at_next_visit()
    assert LAPTOP.contains(place) and place.top >= 32 and place.height >= 600


def test_its_place_is_remembered_across_full_screen_and_visits(screens, driver):
    move(driver, place := Rect(900, 300, 1000, 700))
    driver.tap("f11")
    driver.post(pygame.WINDOWRESIZED)
    driver.wait(0.5)
    driver.tap("f11")
    driver.app.store.flush()
    assert Rect(driver.app.window.position, driver.app.window.size) == place == place_at_next_visit()


def test_a_window_left_on_a_screen_that_has_gone_comes_back(screens, driver):
    move(driver, Rect(2500, 300, 1000, 900))
    screens[:] = [LAPTOP]
    assert place_at_next_visit() == Rect(280, 32, 1000, 648)


@pytest.mark.parametrize(("key", "mod"), [("return", pygame.KMOD_LALT), ("f", pygame.KMOD_LCTRL | pygame.KMOD_LGUI)])
def test_a_desktops_own_keys_give_full_screen_and_nothing_else(driver, key, mod):
    driver.tap(key, mod=mod)
    assert (driver.app.settings.full_screen, driver.screen) == (True, MainMenu)


def test_minimised_it_rests(driver, monkeypatch):
    awake, drawn_on = window.frame_seconds(driver.app.window), []
    monkeypatch.setattr(sdl, "flags", lambda _: window._MINIMISED)
    monkeypatch.setattr(driver.scene, "draw", drawn_on.append)
    driver.frames()
    assert not drawn_on and window.frame_seconds(driver.app.window) >= 8 * awake


@pytest.mark.parametrize(("rate", "frames"), [(60, 60), (144, 144), (0, 60)])
def test_frames_follow_the_displays_rate(driver, monkeypatch, rate, frames):
    slept = []
    monkeypatch.setattr(sdl, "refresh_rate", lambda _: rate)
    monkeypatch.setattr(window, "time", type("Clock", (), {"sleep": slept.append, "perf_counter": lambda: sum(slept)}))
    pacer = window.FrameLimiter()
    assert sum(pacer.wait(window.frame_seconds(driver.app.window)) for _ in range(frames)) == pytest.approx(1)


@pytest.mark.skipif(os.name == "nt", reason="a name on Windows is always text")
def test_a_dropped_file_whose_name_is_not_utf_8_is_looked_for(driver, monkeypatch, tmp_path):
    def fail_as_pygame_does():
        monkeypatch.setattr(pygame.event, "get", get)
        try:
            return (bytes(tmp_path) + b"/caf\xe9.txt").decode()
        except UnicodeDecodeError as error:
            raise SystemError from error

    get = pygame.event.get
    monkeypatch.setattr(pygame.event, "get", fail_as_pygame_does)
    driver.settle()
    assert "caf" in driver.app.feedback.toast


@pytest.mark.parametrize(
    ("layout", "running", "names"),
    [
        ("dvorak", ", A O E", "H / M / Z / = / - / [ / ]"),
        ("french", "Z Q S D", "H / M / W / = / ) / , / ;"),
        ("german", "W A S D", "H / M / Z / + / - / , / ."),
        ("swedish", "W A S D", "H / M / Z / + / - / , / ."),
        ("russian", "W A S D", "H / M / Z / = / - / [ / ]"),
    ],
)
def test_running_goes_by_place_and_other_keys_by_their_signs(driver, monkeypatch, layout, running, names):
    use_layout(driver, monkeypatch, layout)
    controls = driver.app.controls
    others = ("HINT", "MUTE", "REWIND", "ZOOM_IN", "ZOOM_OUT", "PREVIOUS_TOOL", "NEXT_TOOL")
    assert (controls.keys_of(0)[0], controls.name(*(Action[name] for name in others))) == (running, names)
    places = [place for action in keyboard.DEFAULT_KEYS for place in controls.bindings.keys(action)]
    assert len(places) == len(set(places))


def test_a_stored_binding_keeps_its_place_in_another_layout(driver, monkeypatch):
    driver.choose("Settings", "Keyboard", "Right")
    driver.tap("j")  # which is where Dvorak has H
    use_layout(driver, monkeypatch, "dvorak")
    driver.home()
    driver.play(drawn("S...E"))
    driver.tap("j")
    assert driver.run.commands == "R" and driver.app.controls.bindings.keys(Action.HINT) != [pygame.KSCAN_J]


def test_caps_lock_made_into_escape_is_escape(driver):
    driver.choose("Settings")
    driver.post(pygame.KEYDOWN, key=pygame.K_ESCAPE, scancode=pygame.KSCAN_CAPSLOCK, mod=0)
    driver.frames()
    assert driver.screen == MainMenu
