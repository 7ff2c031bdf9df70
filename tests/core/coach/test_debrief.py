import random

import pytest

from game.core.coach.debrief import Cause, Lesson, debrief
from game.core.generate.recipe import Recipe
from game.core.level import build
from game.core.model.errors import MazeError
from game.core.model.rules import COMMANDS, step
from game.core.run.run import HINT_TICKS, Run
from game.core.run.splits import latest_split
from game.core.search.solver import Solver
from tests.core.search.test_solver import mixed_maze
from tests.support.maps import drawn
from tests.tools.mistakes import MISTAKES, first_cards


def lessons(maze, commands):
    return debrief(Solver(maze), Run(maze, commands)).lessons


def wandering_win(solver, seed):
    """Stumble about wherever the level can still be won, take a hint, and then run home."""
    rng, run = random.Random(seed), Run(solver.maze)
    for command in rng.choices(COMMANDS, k=30):
        if not run.won and solver.plain_search("greedy", step(solver.maze, run.state, command).state).route:
            run.apply(command)
    run.take_hint()
    for command in solver.solve(run.state).route.moves:
        run.apply(command)
    return run


@pytest.mark.parametrize("seed", range(16))
def test_the_losses_add_up_to_the_time_over_par_under_any_rules(seed):
    solver = Solver(mixed_maze(random.Random(seed)))
    if not ((route := solver.solve().route) and route.ticks):
        solver = Solver(build(Recipe(width=5, height=4, seed=seed, loops=0.2, gems=2, dashes=1, sentries=1)).maze)
    run = wandering_win(solver, seed)
    best, found = debrief(solver, run)
    assert sum(lesson.loss for lesson in found) == run.ticks - best.ticks
    assert (Cause.HINTS, HINT_TICKS, []) in found
    assert debrief(solver, Run(solver.maze, best.moves)).lessons == []


@pytest.mark.parametrize(
    ("grid", "dashes", "commands", "lesson"),
    [
        ("..S.E", 0, "LLRRRR", Lesson(Cause.WRONG_TURN, 4, [(2, 0)])),
        ("..S.*.*E", 0, "L...LRRRRRRR", Lesson(Cause.WRONG_TURN, 7, [(2, 0)])),
        ("S...E", 0, "R..URR.R", Lesson(Cause.HESITATION, 4, [(1, 0), (3, 0)])),
        ("S.E\n.#.\n...", 0, "DDRRUU", Lesson(Cause.LONG_WAY, 4, [(0, 0)])),
        ("*..S.*.E", 0, "RRLLLLLRRRRRRR", Lesson(Cause.GEM_ORDER, 4, [(5, 0)])),
        ("S~~E\n....", 0, "RRR", Lesson(Cause.MUD, 2, [(0, 0)])),
        ("S.....E\n1#####1", 0, "RRRRRR", Lesson(Cause.PORTAL, 4, [(0, 0)])),
        ("S#.#E\n...#.\n##...", 1, "rDDRRUU", Lesson(Cause.MISPLACED_DASH, 2, [(0, 0)])),
        ("S#E\n...", 1, "DRRU", Lesson(Cause.UNUSED_DASH, 3, [(0, 0)])),
    ],
)
def test_a_loss_is_put_down_to_its_cause(grid, dashes, commands, lesson):
    assert lessons(drawn(grid, dashes), commands) == [lesson]


def test_a_dash_onto_a_charger_counts_as_a_dash():
    assert lessons(drawn("S#+E\n....", 1), "DRRRU") == [Lesson(Cause.UNUSED_DASH, 3, [(0, 0)])]
    assert [lesson.cause for lesson in lessons(drawn("E#S#+\n.###.\n.....", 1), "rDDLLLLUU")] == [Cause.MISPLACED_DASH]


def test_waiting_for_a_sentry_costs_only_what_the_best_run_does_not_wait():
    maze = drawn("S.E\n#.#", sentries=[[(1, 0), (1, 1)]])
    assert [(lesson.cause, lesson.loss) for lesson in lessons(maze, "....RR")] == [(Cause.FOES, 1)]


def test_the_first_card_names_a_simulated_players_one_mistake():
    cards = [(cause, named) for cause in MISTAKES for named in first_cards(cause, seeds=range(4))]
    right = [cause for cause, named in cards if named is cause]
    assert set(right) == set(MISTAKES)
    assert len(right) >= 0.95 * len(cards)


def test_a_better_order_is_ahead_although_its_first_gem_comes_later():
    maze = drawn("*...S.*..E")
    run, rival = Run(maze, "LLLL"), Run(maze, "RR" + "L" * 6 + "R" * 9)
    assert latest_split(Solver(maze), run, rival, within=2) == -4
    assert latest_split(Solver(maze), Run(maze, "LLLLRR"), rival, within=2) is None


def test_a_run_that_did_not_win_has_no_debrief():
    with pytest.raises(MazeError, match="winning"):
        lessons(drawn("S.E"), "R")


def test_fetching_a_pellet_that_the_best_run_needs_is_no_loss_but_dawdling_on_it_is():
    maze = drawn("#P..S....H.E#")
    assert lessons(maze, "LLL" + "R" * 10) == []
    assert lessons(maze, "LLL....." + "R" * 10) == [Lesson(Cause.HESITATION, 5, [(1, 0)])]
