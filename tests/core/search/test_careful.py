import random
import re

import pytest

from game.core.model.rules import COMMANDS, step
from game.core.play.run import Run
from game.core.search.careful import careful_route
from game.core.search.chart import Chart
from game.core.search.solver import Solver
from tests.core.search.test_solver import mixed_maze
from tests.maps import drawn

RING = """
    #############
    #S......#####
    #.#####.#####
    #.#####....E#
    #.#####.###H#
    #.......#####
    #############
"""


def test_a_careful_player_pauses_at_the_start_and_at_junctions_but_not_at_bends():
    maze = drawn("#######\n#S..###\n###.###\n#....E#\n#######", dashes=0)
    assert careful_route(Solver(maze), strategy="astar").moves == "....RRDD....RR"


def test_a_level_can_be_winnable_and_yet_unfair():
    solver = Solver(drawn("H.S..E", pace=2))
    assert (solver.solve().route.ticks, careful_route(solver)) == (3, None)


@pytest.mark.parametrize("seed", range(40))
def test_a_careful_route_wins(seed):
    solver = Solver(mixed_maze(random.Random(seed)))
    if route := careful_route(solver, budget=2000):
        run = Run(solver.maze, route.moves)
        assert (run.won, run.state.tick) == (True, route.ticks)
        assert route.ticks >= solver.solve().route.ticks


def test_the_best_lure_waits_and_does_not_jitter():
    moves = Solver(drawn(RING, pace=3)).solve().route.moves
    assert len(re.findall(r"\.+", moves)) == 1
    assert not any(jitter in moves for jitter in ("RLR", "LRL", "UDU", "DUD"))


@pytest.mark.parametrize("seed", range(8))
def test_the_chart_shares_trials_only_between_moves_that_are_alike(seed):
    dice = random.Random(seed)
    rows = ["".join(dice.choices("#.~_>vAa=:o+", [8, 20, *[1] * 10], k=12)) for _ in range(8)]
    maze = drawn("\n".join(["S..........1", *rows, "1..*.......E"]), dashes=1)
    chart = Chart(maze)
    charted = {(origin, command): rest for origin, command, *rest in zip(*chart.moves[:5], strict=True)}
    for node in chart.reached.nonzero()[0].tolist():
        state = chart.state(node)
        for number, command in enumerate(COMMANDS):
            after = step(maze, state, command).state
            entry = charted.get((node, COMMANDS.index(state.slide) if state.slide else number), [node, 1, 0])
            assert entry == [chart.node(after), after.tick, after.gems]
