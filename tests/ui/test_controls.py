import pygame
import pytest

from game.core.model.errors import MazeError
from game.ui.input.actions import Action
from game.ui.launch import make_app
from game.ui.look.canvas import FOOTER
from game.ui.scenes.campaign.world_map import WorldMap
from game.ui.scenes.play.pause import Pause
from game.ui.scenes.results.results import Results
from game.ui.scenes.settings.help import Help
from game.ui.scenes.settings.keys import KeysScreen
from game.ui.scenes.settings.settings import SettingsScreen
from game.ui.widgets.prompts import ARROWS
from tests.support.driver import Driver
from tests.support.maps import drawn


def press_button(driver, button, mapped=True):
    kinds = (
        (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP)
        if mapped
        else (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP)
    )
    for kind in kinds:
        driver.post(kind, instance_id=0, button=button)
    driver.settle()


def lean(driver, x, y):
    for axis, value in enumerate((x, y)):
        driver.post(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=axis, value=int(32767 * value))
    driver.frames()


def test_a_pad_works_the_menus_and_prompts_follow_the_device(driver):
    press_button(driver, pygame.CONTROLLER_BUTTON_DPAD_DOWN)
    press_button(driver, pygame.CONTROLLER_BUTTON_A)
    name = driver.app.controls.name
    assert (driver.screen, name(*ARROWS), name(Action.HINT)) == (WorldMap, "D-pad", "Left button")
    driver.tap("escape")
    assert (name(*ARROWS), name(Action.HINT)) == ("Arrows", "H")


def test_a_pad_that_sdl_does_not_know_runs_and_dashes(driver):
    driver.play(drawn("S..#E", dashes=1))
    for hat in ((1, 0), (0, 0)):
        driver.post(pygame.JOYHATMOTION, instance_id=0, hat=0, value=hat)
    driver.wait(0.5)
    driver.post(pygame.JOYBUTTONDOWN, instance_id=0, button=0)
    driver.post(pygame.JOYAXISMOTION, instance_id=0, axis=0, value=0.9)
    driver.wait(0.2)
    assert driver.run.won


def test_a_trembling_diagonal_stick_is_one_press(driver):
    for x, y in [(0.1, 0.2), (0.4, 0.6), (0.6, 0.5), (0.3, 0.62), (0.2, 0.4), (0.2, 0.6), (0, 0)]:
        lean(driver, x, y)
    assert driver.scene.menu.index == 1


def test_pulling_out_a_pad_pauses_and_a_vanished_one_is_harmless(driver):
    driver.play(drawn("S...E"))
    driver.post(pygame.JOYDEVICEADDED, device_index=3)
    driver.post(pygame.JOYDEVICEREMOVED, instance_id=0)
    driver.frames()
    assert driver.screen == Pause


def test_a_held_direction_repeats_in_menus(driver):
    driver.down("down")
    driver.wait(0.3)
    assert driver.scene.menu.index == 1
    driver.wait(0.2)
    assert driver.scene.menu.index > 2


@pytest.mark.parametrize("size", [(800, 600), (1280, 720), (3440, 1440), (900, 1600)])
def test_the_mouse_hits_what_it_points_at(driver, size):
    driver.resize(size)
    driver.frames()
    for label in ("More", "Settings"):
        row = next(row for row in driver.scene.menu.rows if row.label == label)
        driver.click(driver.pixel(row.box.center))
    music = next(row for row in driver.scene.menu.rows if row.label == "Music")
    driver.click(driver.pixel(music.box.move(-16, 0).midright))
    assert (driver.screen, driver.app.settings.music) == (SettingsScreen, 7)


def test_on_a_high_dpi_screen_the_mouse_moves_in_points(driver):
    class Retina:
        id, size = driver.app.window.id, (800, 600)
        surface = pygame.Surface((1600, 1200))

        def get_surface(self):
            return self.surface

        def flip(self):
            pass

    real, driver.app.window = driver.app.window, Retina()
    driver.frames()
    for label in ("More", "Settings"):
        row = next(row for row in driver.scene.menu.rows if row.label == label)
        driver.click([pixels / 2 for pixels in driver.pixel(row.box.center)])
    driver.app.window = real
    assert driver.screen == SettingsScreen


def test_a_rebound_key_works_is_shown_and_is_stored(driver):
    driver.choose("Settings", "Keyboard", "Right")
    driver.tap("l")
    driver.app.store.flush()
    again = Driver()
    again.play(drawn("S...E"))
    again.tap("right")
    assert not again.run.commands
    again.tap("l")
    assert (again.run.commands, again.app.controls.name(*ARROWS)) == ("R", "Up / Down / Left / L")
    again.close()


def test_a_conflict_swaps_the_keys_and_a_reset_undoes_it(driver):
    driver.choose("Settings", "Keyboard", "Hint")
    driver.tap("r")
    name = driver.app.controls.name
    assert (name(Action.HINT), name(Action.RETRY), "Retry" in driver.app.feedback.toast) == ("R", "H", True)
    driver.choose("Reset to defaults")
    assert (name(Action.HINT), driver.app.store.settings().keys) == ("H", {})


def test_a_click_on_the_cancel_prompt_ends_the_wait_for_a_key(driver):
    driver.choose("Settings", "Keyboard", "Hint")
    canvas = driver.app.canvas()
    driver.click(driver.pixel((canvas.width / 2, canvas.height - FOOTER / 2)))
    driver.tap("l")
    assert (driver.screen, driver.app.controls.name(Action.HINT)) == (KeysScreen, "H")


def test_text_input_is_on_only_in_a_field_so_that_an_input_method_swallows_nothing(monkeypatch):
    calls = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: calls.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: calls.append("off"))
    driver = Driver()
    assert calls == ["off"]
    driver.choose("Free play", "Seed")
    driver.tap("m")
    assert not driver.app.settings.muted
    driver.tap("escape")
    assert calls == ["off", "on", "off"]
    driver.close()


def test_mute_full_screen_and_help_work_anywhere(driver):
    driver.play(drawn("S...E"))
    driver.tap("m", "f11", "f1")
    stored = driver.app.store.settings()
    assert (stored.muted, stored.full_screen, driver.screen) == (False, True, Help)
    driver.tap("f1", "f11")
    assert (driver.screen, driver.app.window.size) == (Pause, (800, 600))


def test_with_no_sound_device_the_game_runs(monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    driver = Driver()
    driver.play(drawn("S.*.E"))
    driver.win()
    assert (driver.screen, pygame.mixer.get_init()) == (Results, None)
    driver.close()


def test_a_driver_that_shows_nothing_is_refused_unless_it_was_asked_for(monkeypatch):
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "offscreen")
    with pytest.raises(MazeError, match=r"no display.*generate, solve"):
        make_app()


def test_trouble_with_the_save_file_is_said_on_screen(home):
    home.mkdir()
    (home / "mazedash.db").write_text("not a database, " * 20)
    driver = Driver()
    assert "damaged" in driver.app.feedback.toast
    driver.close()


def test_the_first_frame_does_not_wait_for_sound():
    pygame.mixer.quit()
    driver = Driver()
    assert not pygame.mixer.get_init()
    driver.frames()
    assert pygame.mixer.get_init()
    driver.close()
