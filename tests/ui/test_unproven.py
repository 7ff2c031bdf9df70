"""Levels past the solver's budget: with some route found, with none, and too large for the solver's tables."""

import pytest

from game.core.level import Level
from game.core.model.errors import MazeError, TooHardError
from game.core.run.solved_level import NO_PAR, prepare
from game.core.search import heuristic, solver
from game.core.search.beam import beam_search
from game.core.versus.match import Match, Setup
from game.ui.scenes.play.pause import Pause
from game.ui.scenes.play.play import Play
from game.ui.scenes.results.results import Results
from game.ui.shell import destinations as to
from tests.core.search.test_beam_search import RING
from tests.support.maps import drawn

MAZE = drawn(RING, pace=3)
WINNING_MOVES = solver.Solver(MAZE).solve().route.moves


@pytest.fixture(params=["some route", "no route", "no tables"])
def limit(request, monkeypatch):
    monkeypatch.setattr(solver.Solver, "_quick_search", lambda *_: None)
    monkeypatch.setattr(beam_search, "FIRST_WIDTH", 8)
    monkeypatch.setattr(beam_search, "FIRST_SLACK", 200)
    monkeypatch.setattr(solver, "MAX_WORK", 90_000 if request.param == "some route" else 0)
    if request.param == "no tables":
        monkeypatch.setattr(heuristic, "MAX_ENTRIES", 0)
    return request.param


def win(driver):
    driver.scene.live.plan.extend(WINNING_MOVES)
    driver.until(lambda: driver.screen == Results)


def test_a_win_keeps_its_record_with_no_par_and_no_medal(driver, limit, monkeypatch):
    driver.play(MAZE, timed=True)
    monkeypatch.setattr(solver.Solver, "_best_found", None)  # the failed search is not repeated
    monkeypatch.setattr(solver, "Heuristic", None)
    for _ in range(2):  # the second run has the first as its ghost
        data = driver.scene.hud_data()
        assert (data.columns[-1][0], data.goal, driver.scene.banner()) == ("No proven par", None, "")
        assert "Par" not in dict(data.columns)
        win(driver)
        driver.settle()
        assert (driver.scene.medal, driver.scene.debrief.lessons) == (None, [])
        driver.choose("Retry")
        driver.ready()
    (record,) = driver.app.store.records()
    assert (record.ticks, record.par, record.medal) == (len(WINNING_MOVES), NO_PAR, None)


@pytest.mark.parametrize("key", ["h", "tab"])
def test_hints_and_the_autopilot_claim_no_proof(driver, limit, key):
    driver.play(MAZE)
    driver.tap(key)
    if limit == "some route":
        assert driver.scene.banner() == "Best route found, unproven"
    else:
        assert driver.app.feedback.toast.startswith("The solver found no route within its budget")
        assert (driver.scene.banner(), driver.run.hints_taken) == ("", 0)


def test_it_pauses_and_rewinds_after_a_capture(driver, limit):
    driver.play(MAZE)
    driver.tap("escape")
    assert driver.screen == Pause
    driver.choose("Resume")
    driver.ready()
    driver.steer("R")
    driver.until(lambda: driver.run.state.caught)
    driver.tap("z")
    driver.until(lambda: not driver.run.state.caught)
    assert driver.screen == Play


def test_the_editor_says_so_and_test_plays_it(driver, limit):
    driver.app.stack.go(to.Edit(Level("Ring", MAZE)))
    driver.settle()
    assert driver.scene.session.view.status.startswith("No proven par")
    driver.tap("p")
    driver.ready()
    win(driver)
    assert driver.scene.medal is None


def test_screens_that_need_a_proof_refuse_it(limit):
    with pytest.raises(TooHardError, match="no proven par"):
        prepare(Level("Ring", MAZE))


def test_a_race_needs_a_route_but_no_proof(limit):
    match = Match(Setup(), 0, Level("Ring", MAZE))
    if limit == "some route":
        assert not match.prepared(0).solved.proven
    else:
        with pytest.raises(MazeError, match="found none within its budget"):
            match.prepared(0)
