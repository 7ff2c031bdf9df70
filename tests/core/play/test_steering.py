"""The movement rules, a tick at a time. tests/ui/test_movement.py drives them through key events."""

import pytest

from game.core.play.live_run import LiveRun
from game.core.play.run import Run
from tests.maps import drawn

TICK = 1 / 16
BENDS = """
    ###########
    #S..#.....#
    ###.#.#.#.#
    #...#.#.#.#
    #.###.#.#.#
    #.....#.#E#
    ###########
"""
COMB = """
    #################
    #S..............#
    ###.#.#.#######.#
    ###.#.#.#######E#
    #################
"""


class Player:
    def __init__(self, grid, single_steps=False, **rules):
        self.race = LiveRun(Run(drawn(grid, **rules)), single_steps)
        self.steering = self.race.steering
        self.bumps = []

    def tap(self, directions):
        for direction in directions:
            self.race.press(direction)
            self.steering.release(direction)
        return self

    def hold(self, direction):
        self.race.press(direction)
        return self

    def space(self):
        self.steering.press_dash(self.race.now)
        return self

    def ticks(self, count=60):
        for _ in range(count):
            self.bumps += self.race.advance(TICK)
        return self

    @property
    def at(self):
        return self.race.run.state.at

    @property
    def moves(self):
        return self.race.run.commands.rstrip(".")


def test_a_tap_runs_round_bends_to_the_next_junction():
    assert Player(BENDS).tap("R").ticks().at == (7, 1)


def test_bends_use_up_no_press():
    assert Player(BENDS).tap("R").ticks(15).tap("D").ticks().at == (7, 5)


def test_in_a_room_a_tap_is_one_tile_even_into_its_corner():
    player = Player("S..\n...\n..E")
    assert [player.tap("R").ticks().at for _ in range(2)] == [(1, 0), (2, 0)]


@pytest.mark.parametrize("thing", "*a")
def test_a_run_stops_on_what_it_collects_and_passes_there_later(thing):
    player = Player(f"E.S.{thing}..")
    assert [player.tap(way).ticks().at for way in "RRL"] == [(4, 0), (6, 0), (0, 0)]


def test_a_run_stops_at_a_locked_door_and_goes_through_an_open_one():
    player = Player("a.S..A..E")
    assert [player.tap(way).ticks().at for way in "RLR"] == [(4, 0), (0, 0), (8, 0)]


def test_two_presses_queue_and_a_third_is_dropped():
    player = Player(COMB).tap("R").ticks(1).tap("RRD").ticks()
    assert (player.at, player.bumps) == ((7, 1), ["D"])


@pytest.mark.parametrize(("ticks_away", "kept"), [(6, True), (7, False)])
def test_a_press_is_kept_only_within_six_ticks_of_its_stop(ticks_away, kept):
    player = Player(BENDS).tap("R").ticks(18 - ticks_away).tap("D").ticks()
    assert (player.at, player.bumps) == (((7, 5), []) if kept else ((7, 1), ["D"]))


def test_a_press_that_its_stop_does_not_open_to_is_dropped():
    player = Player(COMB).tap("R").ticks(1).tap("U").ticks()
    assert (player.at, player.bumps) == ((3, 1), ["U"])


def test_an_opposing_press_far_from_a_stop_reverses_at_once():
    assert Player("S...........E").tap("R").ticks(3).tap("L").ticks().moves == "RRRLLL"


def test_a_held_key_goes_on_at_stops_and_the_newer_of_two_wins():
    assert Player(COMB).hold("R").ticks().race.run.won
    player = Player(COMB).hold("R")
    player.steering.hold("D", player.race.now)
    assert player.ticks().at == (3, 3)


@pytest.mark.parametrize(
    ("row", "sentries"),
    [("#S....>.E.#", ()), ("#S.....1.E#", ()), ("#S.......E#", [[(7, 1)]])],
    ids=["one-way", "portal", "sentry"],
)
def test_only_a_press_passes_the_last_cell_before_a_hazard(row, sentries):
    grid = "\n".join(["#" * 11, row, "#" * 11, "#1........#" if "1" in row else "#.........#", "#" * 11])
    player = Player(grid, sentries=sentries).hold("R").ticks()
    assert player.at == (5, 1)
    assert player.tap("R").ticks(1).at == (6, 1)


def test_space_alone_stops_at_the_next_cell_and_never_dashes():
    player = Player(BENDS, dashes=1).tap("R").ticks(3).space().ticks()
    assert (player.at, player.race.run.state.dashes) == ((3, 3), 1)


def test_a_direction_with_space_dashes_from_the_next_cell_and_stops():
    player = Player(BENDS, dashes=1).tap("R").ticks(1).space().tap("R")
    player.steering.release_dash()
    assert player.ticks().moves == "RRr"


@pytest.mark.parametrize(("gap", "moves"), [(0.0, "d"), (0.059, "d"), (0.07, "")])
def test_a_direction_just_before_space_counts_as_with_it(gap, moves):
    player = Player(BENDS, dashes=1).tap("D")
    player.race.advance(gap)
    assert player.space().ticks().moves == moves


def test_with_space_held_an_open_way_is_one_cell():
    assert Player(BENDS, dashes=1).space().tap("R").ticks().moves == "RR"


def test_single_steps_are_a_cell_in_a_cell_maze_and_a_tile_elsewhere():
    assert Player(BENDS, single_steps=True).tap("R").ticks().moves == "RR"
    assert Player("S....E", single_steps=True).tap("R").ticks().moves == "R"
    assert Player("S....E", single_steps=True).hold("R").ticks().race.run.won


def test_the_player_takes_over_from_the_autopilot_in_mid_run():
    player = Player(COMB)
    player.race.hand_over("R" * 14)
    assert player.ticks(3).tap("D").ticks().at == (5, 3)


def test_an_early_press_waits_for_the_end_of_the_countdown():
    race = LiveRun(Run(drawn(COMB)), countdown=0.2)
    race.press("R")
    race.advance(0.1)
    assert race.run.commands == ""
    race.advance(0.1)
    assert race.run.commands == "R"
