"""A hint shows a stretch at a time, and times each wait when the runner arrives."""

import pytest

from game.core.generate.recipe import Recipe
from game.core.level import build
from game.core.model.rules import WAIT
from game.core.run.hint import Hint
from game.core.run.run import Run
from game.core.search.solver import Solver
from game.storage.levels.campaign import campaign
from tests.support.maps import drawn

THREE_FOES = Recipe("kruskal", 7, 8, 5, loops=0.35, ends="farthest", gems=4, dashes=1, hunter=1, guard=1, minotaur=1)


def commands(hint):
    return "".join(move.command for move in hint.stretch)


def walk(run, hint, moves):
    for command in moves:
        hint.follow(run.apply(command).state)


def test_the_way_back_shows_only_once_the_runner_has_got_there():
    run = Run(drawn("*..S...E"))
    hint = Hint(run.maze, run.state, "LLLRRRRRRR")
    assert commands(hint) == "LLLR"  # the last move, from the gem, is shown as a place to turn
    walk(run, hint, "LLL")
    assert commands(hint) == "RRRRRRR"


def test_a_runner_who_goes_another_way_does_not_move_the_hint_on():
    run = Run(drawn("*..S...E"))
    hint = Hint(run.maze, run.state, "LLLRRRRRRR")
    walk(run, hint, "RRL")
    assert commands(hint) == "LLLR"


@pytest.mark.parametrize(("late", "wait"), [(0, 19), (6, 13)])
def test_a_wait_is_timed_on_arrival(late, wait):
    run = Run(campaign()["31-something-stirs"].level().maze)
    hint = Hint(run.maze, run.state, "UUUURRRRRLLLLL" + WAIT * 19 + "DDDDDDDDRRRRRRRRRRUUUURRRRUUUURRRRRRDDDDDDDDLL")
    assert hint.leave_at == 0
    walk(run, hint, "UUUURRRRR" + WAIT * late + "LLLLL")
    assert hint.leave_at - run.state.tick == wait


@pytest.mark.parametrize("late", [0, 3, 8])
@pytest.mark.parametrize("level_id", ["31-something-stirs", "25-night-watch", "33-a-long-lead", "three foes"])
def test_a_late_runner_who_does_as_told_is_never_shown_a_tile_twice_nor_caught(level_id, late):
    run = Run((campaign()[level_id].level() if level_id in campaign() else build(THREE_FOES)).maze)
    solver = Solver(run.maze)
    hint = Hint(run.maze, run.state, solver.solve().route.moves, length=999)
    walk(run, hint, WAIT * late)
    while not run.state.ending:
        assert len({move.at for move in hint.stretch}) == len(hint.stretch)
        if hint.is_stale:
            hint = Hint(run.maze, run.state, solver.solve(run.state).route.moves, length=999)
        walk(run, hint, WAIT if run.state.tick < hint.leave_at else hint.stretch[0].command)
    assert run.won
