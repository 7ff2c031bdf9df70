from dataclasses import replace
from functools import cache

import pytest

from game.core.model.foes import GUARD, MINOTAUR, WRAITH
from game.core.model.rules import WAIT
from game.core.model.tiles import Kind
from game.core.modes.hunt import EXIT_POINTS, GEM_POINTS, HEAT_A_STEP, MAX_MULTIPLIER, NEAR_MISS_WORDS, HuntMode
from game.core.modes.hunt_rounds import (
    FIRST_LATE_START,
    FIRST_PELLET_STEPS,
    LATE_START,
    THREAT_TICKS,
    hunt_level,
    is_fair,
)
from game.core.run.closeness import CLOSE, is_within
from game.core.run.run import Run
from game.core.search.beam.beam_search import BeamSearch
from game.core.search.solver import Solver
from tests.support.maps import drawn

FAR_FROM_THE_HUNTER = drawn("S******.E#H")


def after(maze, commands, **standing):
    mode = HuntMode(1, **standing)
    mode.follow(Run(maze, commands))
    return mode


def test_a_move_that_is_taken_back_leaves_no_trace_in_the_score():
    maze, mode = drawn(".S*.E#H"), HuntMode(1)
    run = Run(maze, "L")
    mode.follow(run)
    run.take_back()
    for command in "RR":
        run.apply(command)
        mode.follow(run)
    assert (mode.score, mode) == (GEM_POINTS, after(maze, "RR"))


def test_gems_score_as_they_are_taken_and_quick_ones_raise_the_multiplier():
    assert after(FAR_FROM_THE_HUNTER, "RR.").score == 2 * GEM_POINTS
    won = after(FAR_FROM_THE_HUNTER, "R" * 8)
    assert [gain.points for gain in won.take_gains()] == [100, 100, 100, 200, 200, 300, 3 * EXIT_POINTS]
    assert (won.cleared, won.is_done_with_maze, won.lives) == (1, True, 3)


def test_time_drains_the_multiplier_and_it_has_a_top():
    assert after(FAR_FROM_THE_HUNTER, "RRR" + WAIT * 100).multiplier == 1
    assert after(FAR_FROM_THE_HUNTER, "R" * 8, heat=8 * HEAT_A_STEP).multiplier == MAX_MULTIPLIER


def test_a_near_miss_counts_once_it_is_survived_and_once_for_each_gem():
    maze = drawn("H..S" + "." * 30 + "*" + "." * 12 + "E")
    tease = WAIT * 4 + "R" * 7 + WAIT

    def near_misses(commands):
        return sum(gain.words == NEAR_MISS_WORDS for gain in after(maze, commands).gains)

    again = tease + WAIT * 20 + "R" * 7 + WAIT
    assert is_within(maze, Run(maze, tease + WAIT * 20).state, 2)
    assert [near_misses(commands) for commands in (WAIT * 12, "R" * 9, tease, again)] == [0, 0, 1, 1]


def knockout_points(mode):
    return [gain.points for gain in mode.gains if gain.points and gain.words]


def test_each_further_knockout_on_one_pellet_doubles_even_as_the_multiplier_rises():
    mode = after(drawn("E.SPHGW#"), "R" * 5, heat=HEAT_A_STEP + 400)
    assert (knockout_points(mode), mode.score) == ([400, 800, 1600], 2800)
    assert mode.multiplier > 2
    assert [gain.at for gain in mode.gains if gain.points] == [(4, 0), (5, 0), (6, 0)]


def test_a_second_pellet_starts_the_doubling_again():
    assert knockout_points(after(drawn("E.SPHPW#"), "R" * 5)) == [200, 200]


def test_a_capture_costs_one_life_and_the_multiplier_but_not_the_score():
    mode, run = HuntMode(1, heat=4 * HEAT_A_STEP + 100), Run(drawn("S*.H.E"), "RRR")
    for _ in range(2):
        mode.follow(run)
        mode.give_up(run)
    assert (mode.lives, mode.multiplier, mode.score) == (2, 1, 5 * GEM_POINTS)


@pytest.mark.parametrize("seed", range(4))
def test_the_first_round_threatens_soon_offers_a_pellet_and_needs_no_dash(seed):
    maze = hunt_level(seed, 0).maze
    idle = Run(maze, WAIT * THREAT_TICKS).state
    assert is_within(maze, idle, CLOSE)
    assert not idle.caught
    assert maze.terrain(False).is_within(maze.start, *maze.pellet_bits, FIRST_PELLET_STEPS)
    assert is_fair(replace(maze, dashes=0), FIRST_LATE_START)


@cache
def rounds_of_seed_7():
    return [hunt_level(7, round) for round in [*range(17), 24]]


def test_a_seed_gives_the_same_rounds_for_ever():
    assert "".join(level.maze.fingerprint[:2] for level in rounds_of_seed_7()) == "a5cc414112d6671ebb185dbeec8eab55fd3a"


def test_the_beam_search_has_no_say_in_what_a_seed_gives(monkeypatch):
    expected = [rounds_of_seed_7()[round].maze.fingerprint for round in (0, 4, 11)]
    monkeypatch.delattr(BeamSearch, "run")
    assert [hunt_level(7, round).maze.fingerprint for round in (0, 4, 11)] == expected


def test_a_careful_player_wins_each_round_after_a_late_start():
    for level in rounds_of_seed_7():
        late = Run(level.maze, WAIT * LATE_START)
        assert Run(level.maze, late.commands + Solver(level.maze).careful(late.state, enough=0).route.moves).won


def test_each_foe_comes_alone_with_its_lesson_and_then_in_pairs_and_threes():
    levels = rounds_of_seed_7()
    assert [len(level.maze.foes) for level in levels] == [1] * 5 + [2] * 6 + [3] * 7
    assert all(level.maze.pellet_bits for level in levels)
    for kind in (GUARD, WRAITH, MINOTAUR):
        first = next(level for level in levels if level.maze.places(kind.tile))
        assert (len(first.maze.foes), kind.name in first.lesson) == (1, True)


def test_each_further_rule_is_announced_when_it_first_comes():
    levels = rounds_of_seed_7()
    assert any(level.recipe.shape for level in levels)
    for kind in (Kind.PORTAL, Kind.MUD, Kind.CHARGER, Kind.ONE_WAY, Kind.ICE, Kind.KEY, Kind.SWITCH):
        assert next(level for level in levels if level.maze.places(kind)).lesson.startswith("New: ")


def test_a_win_that_needs_an_instant_start_is_not_fair():
    maze = drawn("S.E\n#.#\n#H#")
    assert Solver(maze).solve().route
    assert not is_fair(maze)
