import random
from heapq import heappop, heappush

import pytest

import game
from game.core.model.glyphs import maze_from_rows
from game.core.model.rules import COMMANDS
from game.core.search.textbook import simple_heuristic
from tests.core.search.test_solver import mixed_maze
from tests.support.maps import drawn


def uniform_cost(problem):
    """As a student writes it, with the states themselves breaking ties on the heap."""
    frontier, closed = [(0, problem.start)], set()
    while frontier:
        cost, state = heappop(frontier)
        if problem.is_goal(state):
            return cost
        if state not in closed:
            closed.add(state)
            for _, successor, ticks in problem.successors(state):
                heappush(frontier, (cost + ticks, successor))
    return None


def test_states_hold_no_running_clock():
    problem = game.Problem(game.load("03-short-circuit"))
    assert (uniform_cost(problem), problem.expanded) == (116, 1619)


def test_a_search_of_a_maze_with_no_route_ends_though_foes_and_sentries_move():
    assert uniform_cost(game.Problem(maze_from_rows(["S.#E.H", "###..."], 0, (((3, 1), (4, 1)),)))) is None


def test_states_are_ordered_even_where_a_foe_is_out():
    maze = drawn("SPH..E")
    standing = game.begin(maze)
    out = standing._replace(foes=standing.foes._replace(tiles=(None,)))
    assert sorted([standing, out]) == sorted([out, standing])


@pytest.mark.parametrize("seed", range(40))
def test_uniform_cost_search_finds_par(seed):
    maze = mixed_maze(random.Random(seed))
    best = game.solve(maze)
    assert uniform_cost(game.Problem(maze)) == (best and best.ticks)


@pytest.mark.parametrize("seed", range(40))
def test_along_any_walk_successors_are_all_that_step_allows_and_the_heuristic_is_consistent(seed):
    chance = random.Random(seed)
    problem = game.Problem(maze := mixed_maze(chance))
    state, timed, heuristic = problem.start, game.begin(maze), simple_heuristic(maze)

    def seen(state):
        return state.at, state.won, state.movement, game.observe(maze, state)

    for _ in range(60):
        if not (successors := problem.successors(state)):
            break
        afters = {command: game.step(maze, timed, command) for command in COMMANDS}
        allowed = {seen(after) for after in afters.values() if not after.caught}
        assert {seen(successor) for _, successor, _ in successors} | {seen(state)} == allowed | {seen(state)}
        for command, successor, ticks in successors:
            assert (seen(successor), ticks) == (seen(afters[command]), afters[command].tick - timed.tick)
            assert heuristic(state) <= ticks + heuristic(successor)
            assert not (successor.won and heuristic(successor))
        command, state, _ = chance.choice(successors)
        timed = afters[command]
    routes = [game.solve(maze, state=each) for each in (state, timed)]
    assert len({route and route.ticks for route in routes}) == 1
