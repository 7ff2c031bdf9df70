"""A new arcade mode is a class and one row of the registry."""

from dataclasses import dataclass

import pytest

from game.core.level import Level
from game.core.modes import registry as modes
from game.core.modes.mode import ArcadeMode, Meter, ModeConfig, Tally
from game.core.modes.registry import ArcadeInfo, ScoreBoard, restore_mode, save_mode
from game.core.modes.rush import RUSH_BOARD, Rush, RushMode
from game.storage.save.rows import Score
from game.ui.scenes.arcade.final_score import FinalScore
from tests.support.maps import drawn


def lane():
    return Level("Lane", drawn("S....E"))


@dataclass
class Sprint(ArcadeMode):
    """Two short mazes, for 100 points each."""

    cleared: int = 0
    done: bool = False

    config = ModeConfig("Sprint", keeps_records=False, arcade=True)
    bad_news = "Finished"
    points = property(lambda self: 100 * self.cleared)
    over = property(lambda self: self.cleared == 2)
    is_done_with_maze = property(lambda self: self.done)
    tally = property(lambda self: Tally(self.points, self.cleared, self.slow, self.seed) if self.cleared else None)

    def first_level(self):
        return lane()

    def next_level(self):
        return lane

    def meter(self, par):
        return Meter(1, 0, "")

    def end(self, run, par):
        self.cleared, self.done = self.cleared + 1, True
        return 0

    def advance(self):
        self.done = False


class Blitz(RushMode):
    config = ModeConfig("Blitz", keeps_records=False, arcade=True)


@pytest.fixture(autouse=True)
def new_modes():
    modes.ARCADE_MODES += [
        ArcadeInfo("sprint", Sprint, ScoreBoard("sprint-1", "Sprint top ten"), "sun", "Two mazes", "Sprint again"),
        ArcadeInfo("blitz", Blitz, ScoreBoard("blitz-1", "Blitz top ten"), "bolt", "A Rush", "Blitz again"),
    ]
    yield
    del modes.ARCADE_MODES[-2:]


def test_a_new_mode_is_offered_resumed_scored_and_offered_again(driver):
    driver.choose("Sprint")
    first = driver.scene.mode
    driver.steer("RRRRR")
    driver.until(lambda: first.cleared and not first.done)
    driver.steer("RR")
    driver.home()

    driver.choose("Continue")
    assert driver.scene.mode == Sprint(first.seed, cleared=1)
    driver.ready()
    driver.steer("RRR")
    driver.until(lambda: isinstance(driver.scene, FinalScore))
    driver.wait(1)
    assert driver.scene.board.title == "Sprint top ten"
    assert [(row.score, row.mazes) for row in driver.app.store.scores("sprint-1")] == [(200, 2)]
    assert driver.app.store.scores(RUSH_BOARD) == []

    driver.choose("Sprint again")
    assert (type(driver.scene.mode), driver.scene.mode.cleared) == (Sprint, 0)


def test_every_board_can_be_reached_in_the_high_scores(driver):
    for board in modes.RETIRED_BOARDS:
        driver.app.store.add_score(board.id, Score(9_900, 9, "2026-01-01", False, 1))
    driver.choose("Records")
    driver.tap("tab")
    seen = set()
    for _ in range(5):
        seen |= {board.id for board in driver.scene.boards[:2]}
        driver.tap("return")
    assert seen == {"hunt-2", "hunt-1", "rush-2", "rush-1", "sprint-1", "blitz-1"}


def test_each_mode_is_restored_as_itself():
    arcade = [info.mode_class(seed=7) for info in modes.ARCADE_MODES]
    for mode in [*arcade, *(mode_class() for mode_class in modes.LEVEL_MODES.values())]:
        assert restore_mode(save_mode(mode)) == mode  # dataclasses are equal only within one class


def test_no_two_arcade_modes_share_a_stored_name():
    rows = modes.ARCADE_MODES
    assert all(info.mode_class(seed=0).config.arcade for info in rows)
    for names in (
        [info.id for info in rows] + [*modes.LEVEL_MODES],
        [info.title for info in rows],  # the key of its game to continue
        [board.id for board in [info.board for info in rows] + modes.RETIRED_BOARDS],
    ):
        assert len(set(names)) == len(names)


@pytest.mark.parametrize("board", [{}, {"board": "rush-1"}, {"board": "rush-2"}])
def test_a_rush_from_an_earlier_release_goes_on_under_todays_rules(board):
    saved = {"seed": 5, "rush": {"ticks_left": 99, "score": 70, "multiplier": 2, "round": 1} | board, "tried": 8}
    mode = restore_mode(saved)
    assert mode == RushMode(5, Rush(99, 70, 2, 1), 8)
    assert mode.rush.marks(100) == (216, 316)
