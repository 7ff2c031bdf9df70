"""Movement through real key events, with the timing of real fingers."""

import random

import pygame
import pytest

from game.core.generate.recipe import Recipe
from game.core.level import build
from game.core.steering.timing_model import TimingModel
from game.ui.scenes.play.pause import Pause
from tests.support.driver import ARROW, FRAME
from tests.support.maps import drawn
from tests.support.players import presses_for

COMB = """
    ###############
    #S............#
    ###.#.#.#.#.#.#
    ###.#.#.#.#.#E#
    ###############
"""


@pytest.fixture(autouse=True)
def _no_drawing(driver, monkeypatch):
    monkeypatch.setattr(driver.app, "_draw", lambda: None)


def run_with(driver, presses, early, jitter):
    """A time trial in which every key goes down `early` seconds before its tick, for 60 ms."""
    driver.tap("r")
    race = driver.scene.live
    start = race.now + race.countdown
    events = [(start + tick / 16 - early + jitter(), ARROW[move]) for tick, move in presses]
    events = sorted(
        [(at, driver.down, key) for at, key in events] + [(at + 0.06, driver.up, key) for at, key in events],
        key=lambda event: event[0],
    )
    while not race.run.won and race.now < start + 60:
        while events and events[0][0] <= race.now + FRAME:
            _, post, key = events.pop(0)
            post(key)
        driver.frames()
    for _, post, key in events:
        post(key)
    return race.run.ticks


@pytest.mark.parametrize("milliseconds", range(40, 241, 20))
def test_a_short_press_is_one_run_at_every_phase_of_the_tick(driver, milliseconds):
    driver.play(drawn(COMB), timed=True)
    for phase in range(0, 62, 5):
        driver.tap("r")
        driver.wait(1)
        driver.app.frame(phase / 1000)
        driver.down("right")
        for _ in range(milliseconds // 10):
            driver.app.frame(0.01)
        driver.up("right")
        driver.wait(0.5)
        assert driver.run.commands.strip(".") == "RR"


def test_a_long_press_is_held(driver):
    driver.play(drawn(COMB))
    driver.down("right")
    driver.wait(1.5)
    assert driver.app.scenes[1].live.run.won


def test_a_tap_between_two_frames_is_seen(driver):
    driver.play(drawn(COMB))
    driver.tap("d")
    driver.wait(0.5)
    assert driver.run.state.at == (3, 1)


@pytest.mark.parametrize("seed", range(4))
def test_the_best_route_gives_par_pressed_exactly_and_nearly_so_pressed_early(driver, seed):
    level = build(Recipe(("prim", "kruskal")[seed % 2], seed=seed))
    driver.play(level, timed=True)
    par, moves = driver.scene.solved.best
    presses = presses_for(level.maze, moves)
    rng = random.Random(seed)
    assert run_with(driver, presses, 0, lambda: 0) == par
    assert run_with(driver, presses, 0.18, lambda: rng.uniform(-0.045, 0.045)) <= 1.05 * par


def test_wasd_follows_the_place_of_the_key_and_not_its_letter(driver):
    driver.play(drawn("E\n.\nS"))
    driver.post(pygame.KEYDOWN, key=pygame.K_z, scancode=pygame.KSCAN_W, mod=0)  # as on AZERTY
    driver.wait(0.2)
    assert driver.run.won


def test_a_stall_moves_neither_the_runner_nor_the_clock_by_more_than_a_tick(driver):
    driver.play(drawn("S" + "." * 40 + "E"), timed=True)
    driver.tap("right")
    driver.wait(0.25)
    before = driver.run.state
    driver.app.frame(5.0)
    assert driver.run.state.tick - before.tick == driver.run.state.at[0] - before.at[0] == 1


def test_losing_focus_pauses_releases_the_key_and_costs_no_time(driver):
    driver.play(drawn(COMB), timed=True)
    race = driver.scene.live
    driver.down("right")
    driver.frames(4)
    driver.post(pygame.WINDOWFOCUSLOST)
    clock = race.clock
    driver.wait(3)
    assert (driver.screen, race.clock) == (Pause, clock)
    driver.tap("escape")
    driver.wait(2)
    assert race.run.state.at == (3, 1)


def test_the_pause_screen_switches_to_single_steps(driver):
    driver.play(drawn("S.....E"))
    driver.tap("escape")
    driver.choose("Movement")
    driver.tap("escape", "right")
    driver.wait(1)
    assert driver.run.state.at == (1, 0)


def test_the_habit_is_kept_for_the_next_level(driver):
    driver.play(build(Recipe(width=8, height=6, seed=1)))
    driver.win()
    driver.home()
    driver.play(drawn(COMB))
    assert driver.scene.live.steering.timing.bends.value < 0.05


@pytest.mark.parametrize("notes", [[], ["x"] * 5, [0.0] * 5, [0.5, 0.5, 0.5, float("nan"), 1.0]])
def test_notes_on_a_habit_that_make_no_sense_give_a_newcomer(notes):
    assert TimingModel.from_saved(notes) == TimingModel()
