"""The main menu, the map and the rewards, through the window."""

import subprocess
import sys

import pygame
import pytest

from game.core.campaign.campaign_map import RUNNER_LOOKS, TRAIL_LOOKS
from game.core.level import Level
from game.core.modes.level_mode import LevelMode
from game.core.run.medals import Medal
from game.storage.levels.campaign import campaign, campaign_worlds, main_road
from game.storage.records.progress import is_newcomer, note_played
from game.storage.save.rows import WinKind
from game.storage.save.settings import Settings
from game.ui.actors.runner import TRAILS
from game.ui.look.sprites import RUNNERS
from game.ui.scenes.campaign import wording
from game.ui.scenes.campaign.ending import Ending
from game.ui.scenes.campaign.world_map import WorldMap
from game.ui.scenes.library.my_levels import MyLevels
from game.ui.scenes.menu.backdrop import ChaseBackdrop
from game.ui.scenes.play.replay import Replay
from game.ui.shell import destinations as to
from tests.support.maps import drawn
from tests.support.wins import award

LANE = "S" + "." * 19 + "E"


def labels(driver):
    return [row.label for row in driver.scene.menu.rows]


def open_map(driver):
    if is_newcomer(driver.app.store):
        note_played(driver.app.store, next(iter(campaign())))
    driver.choose("Play")
    driver.frames()


def win(driver):
    driver.ready()
    driver.skip_to_the_win()


def test_the_first_frame_does_not_wait_for_the_solver():
    script = "import sys, game.cli, game.ui.launch as l; l.make_app().frame(0); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert {"game.ui.app", "game.core.search"} & set(modules) == {"game.ui.app"}


def test_the_menu_has_five_ways_to_play_and_continue_when_there_is_a_game(driver):
    entries = ["Play", "Time trial", "Hunt", "Daily maze", "Auto-solve", "More"]
    assert labels(driver) == entries
    driver.play(drawn(LANE))
    driver.steer("RR")
    driver.home()
    assert labels(driver) == ["Continue", *entries]
    driver.choose("More", "Create", "My levels")
    assert driver.screen == MyLevels


@pytest.mark.parametrize("size", [(500, 600), (800, 600)])
def test_behind_the_menu_the_solver_escapes_three_foes_maze_after_maze(driver, size):
    backdrop, box, runs = ChaseBackdrop(driver.app.settings, driver.app.feedback), pygame.FRect((0, 0), size), []
    backdrop.update(0, box)
    while backdrop.view.run not in runs[:-1]:
        runs += [backdrop.view.run] * (backdrop.view.run not in runs)
        backdrop.update(0.25, box)
    assert [(run.won, len(run.maze.foes)) for run in runs] == [(True, 3)] * 3


def test_enter_alone_takes_a_newcomer_to_the_hunter_by_the_fourth_maze(driver):
    driver.tap("return")
    for level_id in list(campaign())[:3]:
        assert driver.scene.mode.level_id == level_id
        win(driver)
        driver.tap("return")
    assert driver.scene.level.maze.foes


def test_a_locked_level_says_what_it_takes_and_stays_shut(driver):
    open_map(driver)
    driver.tap("right", "right", "right", "return")
    assert (driver.screen, driver.scene.status()) == (WorldMap, "Opens when you win level 1")


def test_the_map_opens_where_the_player_last_was(driver):
    award(driver.app.store, 1, 2, 8)
    open_map(driver)
    assert driver.scene.focus.number == 9
    driver.tap("left", "left", "left", "return")
    driver.home()
    open_map(driver)
    assert driver.scene.focus.number == 6


def test_the_mouse_scrolls_the_map_and_starts_a_level(driver):
    award(driver.app.store, 2, 20)
    open_map(driver)
    first, view = driver.scene.progress.road[0], driver.scene.view
    assert view.on_screen(first).x < 0
    for _ in range(3):
        driver.click((10, 200))
    driver.wait(0.7)
    driver.click(driver.pixel(view.on_screen(first)))
    assert driver.scene.mode.level_id == first.level_id


def test_the_map_builds_no_level(driver, monkeypatch):
    monkeypatch.setattr("game.formats.level_file.build", None)
    open_map(driver)
    assert driver.screen == WorldMap


def test_a_fog_levels_thumbnail_waits_until_it_is_won(driver, monkeypatch):
    level_id, file = next((level_id, file) for level_id, file in campaign().items() if file.fog)
    shown = []
    monkeypatch.setattr(wording, "thumbnail", lambda source, *_: shown.append(source) or pygame.Surface((1, 1)))
    for won in (False, True):
        open_map(driver)
        driver.scene.go_to(driver.scene.progress.stops[level_id])
        driver.frames()
        assert (file.source in shown) == won
        award(driver.app.store, level_id)
        driver.home()


@pytest.mark.parametrize(
    ("hint", "slow", "medal"), [(False, False, Medal.PERFECT), (True, False, Medal.BRONZE), (False, True, None)]
)
def test_an_untimed_win_earns_a_medal_on_time_trials_terms(driver, hint, slow, medal):
    store, driver.app.settings.slow = driver.app.store, slow
    driver.play(maze := drawn(LANE))
    if hint:
        driver.tap("h")
        driver.until(lambda: driver.run.free_hints)
    goal = driver.scene.hud_data().goal
    assert goal == (None if slow else (Medal.BRONZE, "0:01.69" if hint else "0:04.69"))
    driver.skip_to_the_win()
    rated = store.rated(maze)
    assert (driver.scene.medal, rated and rated.medal, store.records()) == (medal, medal, [])


def test_a_cleared_world_is_told_once_on_the_results(driver):
    last = len(campaign_worlds()[0].road)
    award(driver.app.store, *range(1, last), kind=WinKind.NO_RECORD)
    open_map(driver)
    driver.tap("return")
    win(driver)
    assert [milestone.key for milestone in driver.scene.rewards] == ["cleared Neon Grid"]
    driver.choose("Retry")
    win(driver)
    assert driver.scene.rewards == []
    driver.choose("Next maze")
    assert driver.scene.mode.level_id == main_road()[last]
    driver.tap("escape")
    driver.choose("Leave")
    driver.frames()
    assert (driver.screen, driver.scene.focus.number) == (WorldMap, last + 1)


def test_after_the_autopilot_the_results_name_no_medal_and_say_why_the_road_ends(driver):
    driver.tap("return", "return")
    win(driver)
    goals = []
    for _ in range(3):
        driver.choose("Next maze")
        driver.ready()
        driver.run.autopilot = True
        driver.skip_to_the_win()
        goals.append(driver.scene._goal())
    assert goals == ["", "", "Win it yourself to open the next maze."]
    assert "Next maze" not in labels(driver)


def test_the_results_have_three_choices_and_show_the_best_route_only_when_asked(driver):
    driver.tap("return", "return")
    win(driver)
    assert labels(driver) == ["Next maze", "Retry", "Show the best run", "More…"]
    driver.until(lambda: driver.scene.debrief.lessons is not None)

    def best_route_pixels():
        driver.frames()
        pixels = pygame.surfarray.array3d(surface := driver.app.canvas().surface)[: surface.width // 2]
        return (pixels == driver.app.canvas().theme.hint[:3]).all(axis=2).sum()

    assert best_route_pixels() == 0
    driver.choose("Show the best run")
    assert best_route_pixels() > 100
    driver.choose("Watch it")
    assert driver.screen == Replay


def test_down_goes_to_the_side_road_and_up_comes_back(driver):
    open_map(driver)
    driver.tap("down")
    assert driver.scene.focus.level_id == campaign_worlds()[0].side[0]
    driver.tap("up")
    assert driver.scene.focus.number


def test_only_an_earned_runner_can_be_chosen(driver):
    for chosen in ("orb", "hare"):
        driver.choose("Runners")
        driver.tap("right", "return")
        assert driver.app.store.settings().runner == chosen
        award(driver.app.store, *range(1, 6))
        driver.home()


def test_every_look_has_a_picture_and_an_unknown_one_is_the_plain_one():
    assert {look.name for look in RUNNER_LOOKS} <= set(RUNNERS)
    assert {look.name for look in TRAIL_LOOKS} == set(TRAILS)
    assert Settings(runner="dragon", trail_style="smoke") == Settings()


def test_the_finale_leads_to_the_ending(driver):
    open_map(driver)
    finale = driver.scene.progress.road[-1]
    award(driver.app.store, finale.number)
    driver.app.stack.go(to.Play(Level("Last", drawn(LANE)), LevelMode(level_id=finale.level_id)))
    driver.settle()
    win(driver)
    driver.choose("The way out")
    assert driver.screen == Ending


@pytest.mark.parametrize(("level_id", "has_code"), [("01-first-steps", True), ("10-hedge-hop", False)])
def test_the_copy_key_on_the_results_copies_the_share_code_if_there_is_one(driver, level_id, has_code):
    driver.play(campaign()[level_id].level())
    win(driver)
    driver.ctrl("c")
    assert ("Copied" in driver.app.feedback.toast) == has_code
