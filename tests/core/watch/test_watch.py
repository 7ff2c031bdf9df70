import random

import numpy as np
import pytest

from game.core.edit.draft import tiles_between
from game.core.generate.carve_trace import CarveTrace
from game.core.generate.generators import GENERATORS
from game.core.generate.recipe import Recipe
from game.core.level import build
from game.core.model.errors import MazeError
from game.core.model.tiles import manhattan
from game.core.run.run import Run
from game.core.search.solver import Solver
from game.core.watch.carving import WallQueue, dead_ends, route_across
from game.core.watch.own_search import Attempt, RecordingProblem
from game.core.watch.search_trace import SearchTrace
from game.core.watch.sketch import Stroke
from game.core.watch.views import OWN, SEARCHES, WEIGHTS, view_named
from tests.core.search.test_solver import mixed_maze
from tests.support.maps import drawn


@pytest.mark.parametrize("strategy", SEARCHES)
@pytest.mark.parametrize("row", ["S......#E", "S..~...#E"])
def test_a_search_with_no_route_expands_every_tile_that_it_can_reach(row, strategy):
    trace = SearchTrace(drawn(row), strategy)
    assert (trace.steps, trace.route) == (7, None)
    assert trace.sets(7).tolist() == [[1] * 7 + [0, 0]]


@pytest.mark.parametrize("seed", range(40))
def test_with_any_rules_the_route_wins_and_the_queues_head_is_taken_next(seed, monkeypatch):
    monkeypatch.setattr("game.core.watch.search_trace.MAX_WATCHED_STATES", 1500)
    maze = mixed_maze(random.Random(seed))
    best = Solver(maze).solve().route
    for strategy in SEARCHES:
        trace = SearchTrace(maze, strategy)
        assert trace.gave_up or bool(trace.route) == bool(best)
        if trace.route:
            run = Run(maze, trace.route.moves)
            assert (run.won, run.ticks) == (True, trace.route.ticks)
            assert strategy not in ("astar", "dijkstra") or run.ticks == best.ticks
        assert [trace.frontier(step)[0] for step in range(trace.steps)] == list(trace.expanded)
        for step in range(1, trace.steps + 1, 7):
            state, entry = Run(maze, trace.commands_to(step)).state, trace.entry(trace.expanded[step - 1])
            assert (state.at, state.tick) == (entry.tile, entry.g)


def test_with_things_astar_has_to_search_but_less_than_dijkstra():
    maze = build(Recipe(width=10, height=7, loops=0.2, gems=3, seed=1)).maze
    astar, dijkstra = SearchTrace(maze, "astar"), SearchTrace(maze, "dijkstra")
    assert 3 * astar.route.ticks < astar.steps < dijkstra.steps


def test_a_recorded_search_is_shown_in_its_own_order_even_if_it_expands_a_state_twice():
    problem = RecordingProblem(drawn("..S.E"), most=4)
    (_, left, _), (_, right, _) = problem.successors(problem.start)
    for state in (right, problem.start, left, right):
        problem.successors(state)
    trace = SearchTrace(problem.maze, OWN, attempt=Attempt(None, None, problem.expanded, problem.expansions))
    assert [trace.entry(index)[:2] for index in trace.expanded] == [((2, 0), 0), ((3, 0), 1), ((2, 0), 0), ((1, 0), 1)]
    assert [trace.entry(index).tile for index in trace.frontier(1)] == [(3, 0), (1, 0)]
    assert (trace.sets(2).tolist(), problem.expanded) == ([[0, 2, 1, 1, 2]], 5)


def test_a_heavier_estimate_expands_less_and_may_miss_par():
    solver = Solver(build(Recipe(width=14, height=7, loops=0.2, mud=20, seed=3)).maze)
    traces = {weight: SearchTrace(solver.maze, "astar", weight) for weight in WEIGHTS}
    par = solver.solve().route.ticks
    assert traces[0].expanded == SearchTrace(solver.maze, "dijkstra").expanded
    assert traces[5].steps < traces[1].steps < traces[0].steps
    assert traces[5].route.ticks > par
    for weight, trace in traces.items():
        assert par <= trace.route.ticks <= max(1, weight) * par
        assert [trace.frontier(step)[0] for step in range(trace.steps)] == list(trace.expanded)


def test_a_search_past_its_budget_is_shown_as_far_as_it_got(monkeypatch):
    monkeypatch.setattr("game.core.watch.search_trace.MAX_WATCHED_STATES", 4)
    trace = SearchTrace(drawn("S.....*E"), "astar")
    assert (trace.gave_up, trace.route, trace.steps) == (True, None, 4)


@pytest.mark.parametrize("algorithm", GENERATORS)
@pytest.mark.parametrize("extras", [{}, {"shape": "heart"}, {"ice": 1}])
def test_a_carving_with_loops_ends_at_the_finished_maze(algorithm, extras):
    recipe = Recipe(algorithm, 12, 10, seed=5, loops=0.15, **extras)
    trace = CarveTrace(recipe)
    assert np.array_equal(trace.walls(trace.steps), build(recipe).maze.walls)


@pytest.mark.parametrize("algorithm", ["prim", "kruskal"])
def test_the_lightest_waiting_wall_is_the_next_one_taken(algorithm):
    trace = CarveTrace(Recipe(algorithm, 9, 8, seed=2, shape="heart"))
    walls, steps = WallQueue(trace), range(algorithm == "prim", trace.tree_steps)
    assert [walls.wall(walls.waiting(step)[0]) for step in steps] == trace.looked_at[steps.start : steps.stop]


@pytest.mark.parametrize("algorithm", GENERATORS)
def test_dead_ends_and_the_route_are_those_of_the_maze(algorithm):
    recipe = Recipe(algorithm, 8, 6, seed=4, loops=0.1)
    trace, maze = CarveTrace(recipe), build(recipe).maze
    cells = [(x, y) for x in range(1, maze.width, 2) for y in range(1, maze.height, 2)]
    walls_round = [sum(map(maze.is_wall, [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)])) for x, y in cells]
    assert dead_ends(trace) == walls_round.count(3)
    assert route_across(trace).ticks == Solver(maze).solve().route.ticks


@pytest.mark.parametrize("end", [(x, y) for x in (-7, -1, 0, 3) for y in (-2, 0, 1, 9)])
def test_a_stroke_joins_its_tiles_side_to_side(end):
    tiles = [(0, 0), *tiles_between((0, 0), end)]
    assert (tiles[-1], len(tiles) - 1) == (end, manhattan((0, 0), end))
    assert set(map(manhattan, tiles, tiles[1:])) <= {1}


@pytest.mark.parametrize(
    ("first", "last", "row"),
    [(0, 1, ".S*#.E"), (0, 2, "S.*#.E"), (0, 3, "S.*#.E"), (5, 4, "S.*#E."), (1, 5, "S#*##E"), (3, 0, "S.*..E")],
)
def test_a_stroke_carries_an_end_or_changes_walls_and_covers_nothing(first, last, row):
    maze = drawn("S.*#.E")
    stroke = Stroke(maze, (first, 0))
    assert stroke.to(stroke.to(maze, (first, 0)), (last, 0)).fingerprint == drawn(row).fingerprint


def test_views_are_named_as_people_type_them():
    assert [view_named(name).names for name in ("A*", "Race", "both", "Wilson, prim")] == [
        ("astar",), ("astar", "dijkstra", "greedy"), ("prim", "kruskal"), ("wilson", "prim"),
    ]  # fmt: skip
    for name in ("", "own", "prim,astar", "prim,", "prim,prim,prim"):
        with pytest.raises(MazeError, match="there is no view"):
            view_named(name)
