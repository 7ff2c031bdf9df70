from game.formats.replay import flags_of, read_replay
from game.ui.scenes.results.results import Results
from tests.support.maps import drawn


def test_a_replay_saved_in_the_window_says_how_the_run_was_played(driver, home):
    driver.play(drawn("S.......\n###.###.\n#E..###."))
    driver.steer("RRRRRRR")
    driver.tap("z")
    assert driver.run.state.at == (3, 0)  # not the start, where a new attempt begins
    driver.tap("tab")
    driver.until(lambda: driver.screen == Results)
    driver.choose("Save replay")
    _, run = read_replay((home / "replays" / "test-1.replay").read_text())
    assert flags_of(run) == {"autopilot": True, "rewound": True, "slow": False, "turn_based": False}
