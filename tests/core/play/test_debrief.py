import random
from dataclasses import replace
from itertools import pairwise

import pytest

from game.core.generate.recipe import Recipe
from game.core.level import build
from game.core.model.errors import MazeError
from game.core.model.rules import COMMANDS, step
from game.core.play.debrief import Moment, debrief
from game.core.play.run import HINT_TICKS, Run
from game.core.search import finishes
from game.core.search.solver import Solver
from tests.maps import drawn

MIXED = Recipe(width=8, height=5, loops=0.2, gems=2, keys=1, mud=3, one_ways=1, portals=1, dashes=1, sentries=2)


def debriefed(maze, commands):
    return debrief(Solver(maze), Run(maze, commands))


def wandering_win(solver, seed):
    """Stumble about wherever the level can still be won, take a hint, and then run home."""
    dice, run = random.Random(seed), Run(solver.maze)
    for command in dice.choices(COMMANDS, k=60):
        if solver.solve(step(solver.maze, run.state, command).state).route and not run.won:
            run.apply(command)
    run.take_hint()
    for command in solver.solve(run.state).route.moves:
        run.apply(command)
    return run


@pytest.mark.parametrize("recipe", [MIXED, replace(MIXED, sentries=0), Recipe(width=6, height=6, loops=0.2)])
@pytest.mark.parametrize("seed", range(3))
def test_each_loss_is_exact_and_with_the_hints_they_add_up_to_the_time_over_par(recipe, seed):
    solver = Solver(build(replace(recipe, seed=seed)).maze)
    run = wandering_win(solver, seed)
    best, losses, _ = debrief(solver, run)
    assert sum(losses) + HINT_TICKS == run.ticks - best.ticks > HINT_TICKS
    times = [state.tick + solver.solve(state).route.ticks for state in run.states]
    assert losses == [after - before for before, after in pairwise(times)]


def test_with_its_effort_spent_a_debrief_still_adds_up_and_never_gains_time(monkeypatch):
    monkeypatch.setattr(finishes, "EFFORT", 50)
    solver = Solver(build(MIXED).maze)
    run = wandering_win(solver, 1)
    best, losses, _ = debrief(solver, run)
    assert (sum(losses), min(losses)) == (run.state.tick - best.ticks, 0)


def test_a_perfect_run_has_no_moments():
    assert debriefed(drawn("S.E"), "RR") == ((2, "RR"), [0, 0], [])


@pytest.mark.parametrize(
    ("grid", "commands", "moment"),
    [
        ("..S.E", "LLRRRR", Moment((2, 0), 0, 4, "wrong turn")),
        ("..S.*.*E", "LLRRRRRRR", Moment((2, 0), 0, 4, "wrong turn")),
        ("S.E", "R..UR", Moment((1, 0), 1, 3, "hesitation")),
        ("*..S.*.E", "RRLLLLLRRRRRRR", Moment((3, 0), 0, 4, "gem order")),
        ("S#.#E\n...#.\n##...", "rDDRRUU", Moment((0, 0), 0, 2, "wasted dash")),
    ],
)
def test_a_moment_is_named_for_its_cause(grid, commands, moment):
    assert debriefed(drawn(grid, dashes=1), commands).moments == [moment]


def test_waiting_for_a_sentry_that_must_be_waited_for_costs_nothing():
    maze = drawn("S.E\n#.#", sentries=[[(1, 0), (1, 1)]])
    assert debriefed(maze, "....RR").losses == [0, 0, 0, 1, 0, 0]


def test_the_three_costliest_moments_come_first_and_a_detour_is_one_with_its_pauses():
    commands = ".RRRRR" + "L....L..R.R" + "RR..RR..." + "R" * 11
    moments = debriefed(drawn("S" + "." * 19 + "E"), commands).moments
    assert [(moment.at[0], moment.loss, moment.kind) for moment in moments] == [
        (5, 11, "wrong turn"),
        (9, 3, "hesitation"),
        (7, 2, "hesitation"),
    ]


def test_a_run_that_did_not_win_has_no_debrief():
    with pytest.raises(MazeError, match="winning"):
        debriefed(drawn("S.E"), "R")
