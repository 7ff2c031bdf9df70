"""The movement rules, a tick at a time. tests/ui/test_movement.py drives them through key events."""

import random
from pathlib import Path

import pytest

from game.core.generate.recipe import Recipe
from game.core.level import build
from game.core.model.foes import FOE_KINDS
from game.core.run.live_run import LiveRun
from game.core.run.run import Run
from game.core.steering.corridors import open_ways
from game.core.steering.steering import Steering
from game.core.steering.timing_model import Share, TimingModel
from game.formats.level_file import read_level
from tests.support.hands import HABITS, attempt
from tests.support.maps import drawn
from tests.support.players import best_route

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
BEND_THEN_JUNCTION = """
    #########
    #S....#.#
    #####.#.#
    #E......#
    #####.###
    #.......#
    #########
"""
LEDGE = """
    #######
    #S....#
    #######
    #E....#
    #######
"""
STEERS_BENDS, IGNORES_BENDS = TimingModel(bends=Share(0.98)), TimingModel(bends=Share(0.02))


class Player:
    def __init__(self, grid, single_steps=False, timing=None, **rules):
        self.live = LiveRun(Run(drawn(grid, **rules)), single_steps, timing=timing)
        self.steering = self.live.steering
        self.bumps = []

    def tap(self, directions):
        for direction in directions:
            self.live.press(direction)
            self.steering.release(direction)
        return self

    def hold(self, direction):
        self.live.press(direction)
        return self

    def space(self):
        self.steering.press_dash(self.live.now)
        return self

    def ticks(self, count=60):
        for _ in range(count):
            self.bumps += self.live.advance(TICK)
        return self

    @property
    def at(self):
        return self.live.run.state.at

    @property
    def moves(self):
        return self.live.run.commands.rstrip(".")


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
    assert Player(COMB).hold("R").ticks().live.run.won
    player = Player(COMB).hold("R")
    player.steering.hold("D", player.live.now)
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
    assert (player.at, player.live.run.state.movement.dashes) == ((3, 3), 1)


def test_a_direction_with_space_dashes_from_the_next_cell_and_stops():
    player = Player(BENDS, dashes=1).tap("R").ticks(1).space().tap("R")
    player.steering.release_dash()
    assert player.ticks().moves == "RRr"


@pytest.mark.parametrize(("gap", "moves"), [(0.0, "d"), (0.059, "d"), (0.07, "")])
def test_a_direction_just_before_space_counts_as_with_it(gap, moves):
    player = Player(BENDS, dashes=1).tap("D")
    player.live.advance(gap)
    assert player.space().ticks().moves == moves


def test_with_space_held_an_open_way_is_one_cell():
    assert Player(BENDS, dashes=1).space().tap("R").ticks().moves == "RR"


def test_single_steps_are_a_cell_in_a_cell_maze_and_a_tile_elsewhere():
    assert Player(BENDS, single_steps=True).tap("R").ticks().moves == "RR"
    assert Player("S....E", single_steps=True).tap("R").ticks().moves == "R"
    assert Player("S....E", single_steps=True).hold("R").ticks().live.run.won


def test_the_player_takes_over_from_the_autopilot_in_mid_run():
    player = Player(COMB)
    player.live.hand_over("R" * 14)
    assert player.ticks(3).tap("D").ticks().at == (5, 3)


def test_an_early_press_waits_for_the_end_of_the_countdown():
    live = LiveRun(Run(drawn(COMB)), countdown=0.2)
    live.press("R")
    live.advance(0.1)
    assert live.run.commands == ""
    live.advance(0.1)
    assert live.run.commands == "R"


def test_a_held_key_never_turns_the_run_round():
    player = Player("S..#\n##.#\n...#\n#.##\n#E##").hold("R").ticks()
    assert player.moves == "RRDDL"


def test_going_back_does_not_wait_for_a_stop_with_nothing_on_it():
    assert Player("E.S....").tap("R").ticks(1).tap("L").ticks().moves == "RLLL"
    assert Player("E.S...*").tap("R").ticks(1).tap("L").ticks().moves == "RRRRLLLLLL"


def test_pulling_back_with_space_stops_between_two_cells():
    assert Player(BENDS).tap("R").ticks(3).space().tap("U").ticks().at == (3, 2)


def test_a_turn_pressed_just_after_a_held_key_ran_past_it_is_taken():
    player = Player("S.......#..\n######.####\n######E####").hold("R").ticks(7)
    player.live.advance(TICK / 2)
    assert player.at == (7, 0)
    assert player.hold("D").ticks().moves == "RRRRRRDD"


def test_a_dash_pressed_just_after_a_bend_leaves_from_it_though_it_points_back():
    player = Player("##S##\n##.##\n##.##\n##.##\nE#...", dashes=1).tap("D").ticks(5)
    player.live.advance(TICK / 2)
    assert player.at == (3, 4)
    assert player.space().tap("L").ticks().moves == "DDDDl"


@pytest.mark.parametrize(
    ("model", "ends_at"),
    [(STEERS_BENDS, (5, 3)), (IGNORES_BENDS, (5, 5)), (TimingModel(), (5, 3))],
    ids=["steers bends", "ignores bends", "newcomer"],
)
def test_a_press_that_fits_a_bend_and_the_junction_after_it_goes_by_habit_or_stops(model, ends_at):
    player = Player(BEND_THEN_JUNCTION, timing=model).tap("R").ticks(4).tap("D").ticks()
    assert (player.at, player.bumps) == (ends_at, [])


def test_presses_that_could_mean_two_routes_stop_the_run_where_they_part():
    """Down for the bend and Right for the junction, or Down for the junction and Right for the next?"""
    player = Player(BEND_THEN_JUNCTION, timing=TimingModel(lead=1, variance=4))
    assert player.tap("R").ticks(4).tap("D").ticks(1).tap("R").ticks().at == (5, 3)


@pytest.mark.parametrize("ticks", [2, 3, 4])
def test_an_early_dash_waits_for_the_stop_ahead(ticks):
    player = Player(LEDGE, dashes=1).tap("R").ticks(ticks).space().tap("D")
    assert player.ticks().moves == "RRRRd"


def test_space_a_moment_before_its_direction_is_no_brake():
    player = Player(LEDGE, dashes=1).tap("R").ticks(2).space().ticks(1)
    assert player.tap("D").ticks().moves.replace(".", "") == "RRRRd"


@pytest.mark.parametrize("early", [0.05, 0.1])
@pytest.mark.parametrize("style", HABITS)
def test_each_habit_keeps_to_the_route(style, early):
    for seed in range(5):
        maze = build(Recipe(width=14, height=8, seed=seed)).maze
        assert attempt(maze, best_route(maze).moves, HABITS[style]._replace(early=early), seed).kept_to_it


@pytest.mark.parametrize("seed", range(10))
def test_the_keys_can_give_any_move_or_wait_at_any_tick(seed):
    """So no best route is out of their reach, however it doubles back or dodges."""
    maze, rng = build(Recipe(width=6, height=5, seed=seed, loops=0.2, portals=1, mud=2)).maze, random.Random(seed)
    run, steering = Run(maze), Steering(maze, timing=IGNORES_BENDS)
    while len(run.moves) < 120 and not run.won:
        wanted, now = rng.choice([*open_ways(maze, run.state), "."]), run.state.tick * TICK
        if steering.course not in (wanted, None):
            steering.press_dash(now)
            steering.press(steering.motion.back, now)
            steering.release_dash()
        if wanted not in (steering.course, "."):
            steering.press(wanted, now)
        steering.release_all()
        assert steering.command(run.state, now) == wanted
        run.apply(wanted)


RINK = "S____________#\n############.#\n############E#"


@pytest.mark.parametrize("ticks", range(1, 13))
def test_a_press_waits_for_the_end_of_a_slide_however_long(ticks):
    player = Player(RINK).tap("R").ticks(ticks).tap("D").ticks()
    assert (player.moves, player.bumps) == ("R" * 12 + "DD", [])


def test_going_back_and_braking_wait_for_the_end_of_a_slide_too():
    grid = "E.S___......"
    assert Player(grid).tap("R").ticks(1).tap("L").ticks().moves == "RRRR" + "L" * 6
    assert Player(grid).tap("R").ticks(1).space().ticks().moves == "RRRR"


@pytest.mark.parametrize(("grid", "stop"), [("S..o..=.E", 3), ("S....=.oE", 4), ("S..+....E", 8)])
def test_a_run_stops_on_a_switch_and_at_a_shut_gate_but_not_on_a_charger_that_it_does_not_need(grid, stop):
    assert Player(grid, dashes=1).tap("R").ticks().at == (stop, 0)


def test_a_run_stops_on_a_charger_that_restores_a_dash():
    player = Player("S#..+...E", dashes=1).space().tap("R")
    player.steering.release_dash()
    assert player.ticks(3).tap("R").ticks().at == (4, 0)


EVERY_FOE = [(glyph, pace) for glyph, kind in FOE_KINDS.items() for pace in kind.paces]


def run_to_a_stop(player):
    player.ticks(1)
    while player.live.run.moves[-1] != "." and not player.live.run.state.ending:
        player.ticks(1)
    return player


@pytest.mark.parametrize(("foe", "pace"), EVERY_FOE)
@pytest.mark.parametrize("key", [Player.tap, Player.hold])
def test_a_run_brakes_before_a_foe_with_half_a_second_to_turn_back(key, foe, pace):
    for gap in range(14, 18):
        player = run_to_a_stop(key(Player("#E...S" + "." * gap + foe, pace=pace), "R"))
        assert player.ticks(8).tap("L").ticks().live.run.won


@pytest.mark.parametrize(("foe", "pace"), [(foe, pace) for foe, pace in EVERY_FOE if foe != "W"])
def test_a_run_brakes_before_a_junction_that_a_foe_is_about_to_reach(foe, pace):
    for distance in range(10 // pace + 1, 24 // pace):
        grid = [f"###########{foe}#", *["###########.#"] * distance, "E...S.......#", "###########.#"]
        player = run_to_a_stop(Player("\n".join(grid), pace=pace).tap("R"))
        assert not player.ticks(8).tap("L").ticks(6).live.run.state.caught


def test_one_tap_on_the_first_level_with_a_hunter_leaves_time_to_turn_back():
    player = Player("SE")
    player.live = LiveRun(Run(read_level(Path("levels/31-something-stirs.toml").read_text()).level().maze))
    player.steering = player.live.steering
    assert not run_to_a_stop(player.tap("D")).ticks(8).tap("D").ticks(16).live.run.state.caught


def test_only_a_fresh_press_goes_on_towards_the_hunter():
    def run(ticks):
        return Player("E.S" + "." * 9 + "H", pace=8).tap("R").ticks(ticks).tap("R").ticks(10 - ticks).moves

    assert run(4) == "R" * 7
    assert run(8) == "R" * 7 + ".R"


@pytest.mark.parametrize("key", "RD")
def test_one_press_goes_on_from_a_stop_for_a_foe_to_a_junction_that_the_runner_reaches_first(key):
    grid = ["#########H#", *["#########.#"] * 5, "S.........#", "#########.#", "#########E#"]
    player = run_to_a_stop(Player("\n".join(grid), pace=3).tap("R"))
    assert player.at[0] < 9
    assert player.tap(key).ticks(5).moves.replace(".", "") == "R" * 9 + "DD" * (key == "D")


def test_a_run_brakes_before_a_slide_that_would_end_in_the_hunter():
    assert Player("E.S...._______H", pace=8).tap("R").ticks(8).at == (6, 0)


@pytest.mark.parametrize(("foe", "pace"), [(foe, pace) for foe, pace in EVERY_FOE if pace > 2])
def test_a_foe_behind_brakes_nothing(foe, pace):
    assert "." not in Player(f"{foe}.S~~....E", pace=pace).tap("R").ticks().moves
    assert Player(f"E{foe}....S......#", pace=pace).tap("R").ticks(6).at == (12, 0)


@pytest.mark.parametrize("foe", FOE_KINDS)
def test_a_run_goes_through_a_fleeing_foe_unless_the_power_ends_first(foe):
    def chase(idle):
        return run_to_a_stop(Player(f"#E.SP{'.' * 20}{foe}.#", pace=4).tap("R").ticks(idle).tap("R").ticks(1))

    assert chase(idle=4).live.run.state.foes.tiles == (None,)
    late = chase(idle=66)
    assert late.live.run.state.has_foes
    assert not late.ticks(8).tap("L").ticks(16).live.run.state.caught
