import random
from itertools import islice

import pytest

from game.core.model.rules import COMMANDS, begin, step, time_period
from game.core.run.run import Run
from game.core.search.careful import choices, take_choice
from game.core.search.careful_graph import CarefulGraph
from game.core.search.heuristic import Heuristic
from game.core.search.solver import Solver
from game.core.search.state_graph import StateGraph
from tests.core.search.test_solver import mixed_maze
from tests.support.maps import drawn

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
    assert Solver(maze).careful().route.moves == "....RRDD....RR"


def test_a_level_can_be_winnable_and_yet_unfair():
    solver = Solver(drawn("H.S..E", pace=2))
    assert (solver.solve().route.ticks, solver.careful().route) == (3, None)


@pytest.mark.parametrize("seed", range(40))
def test_a_careful_route_wins(seed):
    solver = Solver(mixed_maze(random.Random(seed)))
    if route := solver.careful(enough=0).route:
        run = Run(solver.maze, route.moves)
        assert (run.won, run.state.tick) == (True, route.ticks)
        assert route.ticks >= solver.solve().route.ticks


@pytest.mark.parametrize("seed", range(40))
def test_cached_choices_give_the_successors_that_step_gives(seed):
    rng = random.Random(seed)
    maze = mixed_maze(rng, foes=rng.randint(1, 3))
    graph, period = CarefulGraph(maze, Heuristic(maze)), time_period(maze)

    def plain(node):
        runner, foes, tick = node
        return runner.state._replace(tick=tick, foes=foes), runner.mode

    for node, _ in islice(graph.search(begin(maze), "dijkstra").steps(), 300):
        state, mode = plain(node)
        taken = [(commands, *take_choice(maze, state, commands)) for commands in choices(maze, state, mode)]
        assert state.won or [(commands, *plain(after), ticks) for commands, after, ticks in graph.successors(node)] == [
            (commands, after._replace(tick=after.tick % period), mode, after.tick - state.tick)
            for commands, after, mode in taken
        ]


@pytest.mark.parametrize("seed", range(8))
def test_the_state_graph_shares_calls_of_step_only_between_moves_that_are_alike(seed):
    rng = random.Random(seed)
    rows = ["".join(rng.choices("#.~_>vAa=:o+", [8, 20, *[1] * 10], k=12)) for _ in range(8)]
    maze = drawn("\n".join(["S..........1", *rows, "1..*.......E"]), dashes=1)
    graph = StateGraph(maze)
    edges = {(origin, command): rest for origin, command, *rest in zip(*graph.edges[:5], strict=True)}
    for node in graph.reachable.nonzero()[0].tolist():
        state = graph.state(node)
        for number, command in enumerate(COMMANDS):
            after = step(maze, state, command).state
            entry = edges.get(
                (node, COMMANDS.index(state.movement.slide) if state.movement.slide else number), [node, 1, 0]
            )
            assert entry == [graph.node(after), after.tick, after.gems]
