from dataclasses import replace
from random import Random

import pytest

from game.core.level import Level, build
from game.core.model.errors import MazeError
from game.core.run.run import Run
from game.core.search.solver import Solver
from game.core.versus.computer import STRENGTHS, plan_run
from game.core.versus.match import MAZES, MIXED, Match, Setup
from game.core.versus.race import COUNT_TICKS, LAST_CALL_TICKS, SETBACK_TICKS, Race, time_left_in
from tests.support.maps import drawn


def started(maze, waits=(0, 0)):
    race = Race(maze, time_left_in(Solver(maze)), waits)
    race.advance(COUNT_TICKS)
    return race


def run(race, *commands):
    """A tick for each command of the longer string. Gives who was sent back."""
    sent_back = []
    for tick in range(max(map(len, commands))):
        for lane, moves in zip(race.lanes, commands, strict=True):
            if moves[tick : tick + 1].strip():
                lane.run.apply(moves[tick])
        sent_back += race.advance(1)
    return sent_back


def test_the_lead_goes_by_the_solvers_time_and_not_by_nearness_to_the_exit():
    race = started(drawn("*.S...E"))
    run(race, "LL", "RR")
    assert (race.way_left(0), race.way_left(1), race.lead) == (6, 10, 4)
    assert (race.progress(0), race.progress(1)) == (0.25, 0)


def test_a_plain_maze_has_a_lead_too_and_a_head_start_is_part_of_it():
    race = started(drawn("S...\n###.\nE..."), waits=(5, 0))
    run(race, "  ", "RR")
    assert (race.wait(0), race.lead) == (3, -5)


def test_the_second_has_a_few_seconds_to_finish():
    race = started(drawn("S.E"))
    run(race, "RR", "..")
    race.advance(LAST_CALL_TICKS - 1)
    assert (race.winner, race.over) == (0, False)
    race.advance(1)
    assert (race.over, race.lanes[1].finish) == (True, None)


def test_each_has_their_own_gem_and_a_dead_heat_scores_for_neither():
    race, match = started(drawn("S*E")), Match(Setup(), 0)
    run(race, "RR", "RR")
    match.score(race)
    assert (race.over, race.winner, match.wins) == (True, None, [0, 0])


@pytest.mark.parametrize(("grid", "mistake"), [("E*.S.H", "RR"), ("E*.S.>", "RR")], ids=["caught", "shut in"])
def test_a_lost_run_starts_again_while_the_clock_goes_on(grid, mistake):
    race = started(drawn(grid))
    assert run(race, mistake + " " * SETBACK_TICKS, "L") == [0]
    lane = race.lanes[0]
    assert (lane.run.commands, lane.last_attempt.commands, race.lanes[1].run.commands) == ("", mistake, "L")
    run(race, " " * int(race.wait(0)) + "LLL", "")
    assert lane.finish == race.clock == 2 + SETBACK_TICKS * 3 // 2 + 3


def won_by(match, player):
    race = match.race(match.prepared(0))
    race.advance(COUNT_TICKS + race.lanes[player].began)
    run(race, *("RR" if player == lane else "" for lane in (0, 1)))
    race.advance(LAST_CALL_TICKS)
    match.score(race)


def test_a_match_is_the_first_to_three():
    match = Match(Setup(), 0, Level("Short", drawn("S.E")))
    for player in (1, 0, 1, 0):
        won_by(match, player)
    assert match.winner is None
    won_by(match, 1)
    assert (match.winner, match.head_start) == (1, 0)
    match.rematch()
    assert (match.wins, match.matches) == ([0, 0], [0, 1])


def test_catching_up_gives_the_loser_a_start_within_a_limit():
    match = Match(Setup(catch_up=True), 0, Level("Short", drawn("S.E")))
    won_by(match, 0)
    assert [lane.began for lane in match.race(match.prepared(1)).lanes] == [4 * 16, 0]
    for _ in range(8):
        won_by(match, 0)
    assert match.head_start == -20 * 16


def test_each_race_has_a_fresh_maze_and_one_with_no_route_is_refused():
    match = Match(Setup(mazes="Tiny"), 5)
    assert len({match.prepared(number).solved.level.maze.fingerprint for number in range(5)}) == 5
    with pytest.raises(MazeError, match="no route"):
        Match(Setup(), 0, Level("Sealed", drawn("S#E"))).prepared(0)


def test_a_stored_setup_keeps_only_what_is_on_offer():
    assert Setup.from_saved({"first": "Keen", "second": [], "mazes": MIXED, "head_start": 4, "x": 1}) == Setup(
        "Keen", mazes=MIXED
    )


@pytest.mark.parametrize("mazes", ["Easy", "Hard", "Chase", "Rinks", "Gates"])
def test_the_computer_wins_in_the_time_of_its_strength_whatever_is_in_the_maze(mazes):
    solver = Solver(build(replace(MAZES[mazes], seed=1)).maze)
    best = solver.solve().route
    for strength, pars in STRENGTHS.items():
        plan = plan_run(solver, best, strength, Random(1))
        ran = Run(solver.maze, plan.moves)
        assert (ran.won, ran.commands) == (True, plan.moves)
        assert (plan.wait + ran.ticks) / best.ticks == pytest.approx(pars, rel=0.11)
        assert 0 <= plan.wait < ran.ticks / 2
