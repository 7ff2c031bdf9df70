"""The latest win of any mode is kept as a replay."""

import threading

import pytest

from game.core.level import Level
from game.formats.replay import read_replay
from game.storage.records import latest_win
from game.ui.shell import destinations as to
from tests.support.maps import drawn

LANE = "S........E"


def kept(home):
    latest_win._WRITER.submit(int).result()
    return read_replay((home / "replays" / "last.replay").read_text())


@pytest.mark.parametrize("timed", [False, True])
def test_each_win_replaces_the_last_and_a_loss_does_not(driver, home, timed):
    for name in ("First", "Second"):
        driver.play(drawn(LANE), timed, name)
        driver.win()
    driver.play(drawn("S..H.E"), timed)
    driver.tap("right")
    driver.until(lambda: driver.run.state.caught)
    level, run = kept(home)
    assert (level.name, run.won) == ("Second", True)


def test_a_maze_of_an_arcade_game_is_kept(driver, home):
    driver.choose("Rush")
    driver.ready()
    run = driver.run
    driver.steer(driver.scene.solved.best.moves)
    driver.until(lambda: run.won)
    assert kept(home)[1].commands == run.commands


def test_a_races_winner_is_kept(driver, home):
    driver.app.stack.go(to.Race(Level("Lane", drawn(LANE)), at_once=True))
    driver.settle()
    racing = driver.scene
    driver.until(lambda: racing.race.clock >= 0)
    driver.tap("right")
    driver.until(lambda: driver.scene is not racing)
    assert kept(home)[1].won


def test_no_frame_waits_for_the_disk(driver, home):
    disk = threading.Event()
    stalled = latest_win._WRITER.submit(disk.wait, 60)
    driver.play(drawn(LANE))
    driver.win()
    assert not (stalled.done() or (home / "replays" / "last.replay").exists())
    disk.set()
    assert kept(home)[1].won


def test_a_failure_is_told(driver, home):
    (home / "replays").write_text("a file is in the folder's way")
    driver.play(drawn(LANE))
    driver.win()
    driver.until(lambda: "could not be saved" in driver.app.feedback.toast)


def test_the_kept_win_does_not_displace_the_starter_levels(driver, home):
    driver.choose("My levels")
    before = [item.card.title for item in driver.scene.items]
    driver.play(drawn(LANE))
    driver.win()
    kept(home)
    driver.home()
    driver.choose("My levels")
    assert [item.card.title for item in driver.scene.items] == [*before, "last"]
