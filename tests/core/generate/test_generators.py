import sys
from collections import Counter
from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest

from game.core.fast.flood import UNREACHED, flood
from game.core.generate.carve import walls_of
from game.core.generate.carve_trace import CarveTrace
from game.core.generate.generators import GENERATORS, kruskal, prim
from game.core.generate.grid import Act, Grid
from game.core.generate.recipe import Recipe
from game.core.generate.rng import Rng
from game.core.generate.weights import GRAINS
from game.core.level import build
from game.core.model.cell_walls import OUTER
from game.core.model.errors import MazeError

SIZES = [(2, 2), (2, 3), (3, 2), (3, 3), (2, 30), (31, 2), (8, 13), (20, 20)]


def grid_of(width, height, seed=1, grain="none"):
    return Grid(Recipe("prim", width, height, seed, grain).weights(), Rng("test", seed))


def opened(carving):
    return [tile for act, tile in carving if act is Act.OPEN]


def is_perfect(walls):
    cells = np.argwhere(~walls[1::2, 1::2])
    y, x = 2 * cells[0] + 1
    return np.array_equal(flood(walls, [(x, y)]) == UNREACHED, walls) and (~walls).sum() == 2 * len(cells) - 1


@pytest.mark.parametrize("algorithm", GENERATORS)
def test_every_maze_is_perfect(algorithm):
    for seed, size in enumerate(SIZES * 2):
        walls = walls_of(Recipe(algorithm, *size, seed))
        assert is_perfect(walls) and not walls[1::2, 1::2].any()


@pytest.mark.parametrize("grain", GRAINS)
def test_prim_and_kruskal_carve_the_same_tree(grain):
    for seed, size in enumerate(SIZES):
        grid = grid_of(*size, seed, grain)
        assert sorted(opened(prim(grid))) == sorted(opened(kruskal(grid)))


def test_prim_grows_from_one_cell_through_the_lightest_wall_on_its_frontier():
    grid, joined = grid_of(7, 5), {(1, 1)}
    for tile in opened(prim(grid)):
        lightest = min(wall for wall in grid.walls() if (wall.near in joined) != (wall.far in joined))
        assert tile == lightest.tile
        joined |= {lightest.near, lightest.far}


def test_kruskal_looks_at_the_walls_from_the_lightest_up():
    grid = grid_of(7, 5)
    seen = [tile for _, tile in kruskal(grid)]
    assert len(seen) >= 34 and seen == [wall.tile for wall in sorted(grid.walls())][: len(seen)]


@pytest.mark.parametrize("algorithm", GENERATORS)
def test_no_generator_recurses(algorithm):
    assert is_perfect(walls_of(Recipe(algorithm, 100, sys.getrecursionlimit() // 20, grain="rows")))


@pytest.mark.parametrize("grain", GRAINS)
def test_no_two_inner_walls_weigh_the_same(grain):
    weights = Recipe("prim", 200, 150, grain=grain).weights()
    assert np.unique(weights[weights != OUTER]).size == 199 * 150 + 200 * 149


@pytest.mark.parametrize(("grain", "least", "most"), [("rows", 0.7, 1), ("none", 0.45, 0.55), ("columns", 0, 0.3)])
def test_a_grain_steers_the_corridors(grain, least, most):
    eastward = np.mean([y % 2 for _, y in opened(kruskal(grid_of(30, 30, grain=grain)))])
    assert least < eastward < most


@pytest.mark.parametrize("algorithm", GENERATORS)
def test_a_trace_opens_only_between_sets_until_its_loops_and_ends_on_the_finished_maze(algorithm):
    recipe = Recipe(algorithm, 9, 7, seed=2, loops=0.2)
    trace = CarveTrace(recipe)
    for step, (act, (x, y)) in enumerate(zip(trace.acts, trace.looked_at, strict=True), 1):
        sides = ((y - 1) // 2, y // 2), ((x - 1) // 2, x // 2)
        before, after = trace.sets(step - 1)[sides], trace.sets(step)[sides]
        assert (before[0] != before[1], after[0] == after[1]) == (act is Act.OPEN, True)
        if algorithm == "prim":
            assert trace.frontier(step - 1)[y, x] == (act is Act.OPEN)
    assert np.array_equal(trace.walls(trace.tree_steps), walls_of(replace(recipe, loops=0)))
    assert np.array_equal(trace.walls(trace.steps), walls_of(recipe))


def test_each_generator_keeps_its_mazes_for_ever():
    assert {name: build(Recipe(name, 12, 9, 7)).maze.fingerprint[:8] for name in GENERATORS} == {
        "prim": "0a559a61",
        "kruskal": "674749e2",
        "backtracker": "ea7f1302",
        "hunt-and-kill": "ac3833c3",
        "wilson": "5e59f2cf",
        "growing-tree": "0282100a",
    }


@pytest.mark.parametrize("algorithm", GENERATORS)
def test_a_maze_past_its_generators_limit_is_refused(algorithm):
    side = GENERATORS[algorithm].max_side
    with pytest.raises(MazeError, match=str(side)):
        Recipe(algorithm, side + 1, 2)


@pytest.mark.parametrize(("algorithm", "is_uniform"), [("wilson", True), ("backtracker", False)])
def test_wilson_makes_each_of_the_15_mazes_of_3x2_cells_as_often(algorithm, is_uniform):
    grid = grid_of(3, 2)
    counts = Counter(frozenset(opened(GENERATORS[algorithm].carve(grid))) for _ in range(3000))
    chi_squared = sum((count - 200) ** 2 / 200 for count in counts.values())
    assert (len(counts) == 15 and chi_squared < 36) == is_uniform  # chance passes 36 once in a thousand


def test_the_backtrackers_active_cells_are_the_way_back_to_its_first():
    trace = CarveTrace(Recipe("backtracker", 8, 6, 1))
    for step, (act, (x, y)) in enumerate(zip(trace.acts, trace.looked_at, strict=True), 1):
        if act is Act.DROP:
            assert trace.active(step - 1).sum() == flood(trace.walls(step), trace.looked_at[:1])[y, x] // 2 + 1


def test_hunt_and_kill_hunts_for_the_first_fresh_cell_beside_the_maze():
    trace = CarveTrace(Recipe("hunt-and-kill", 15, 9, 1, shape="ring"))
    hunts = [step for step, act in enumerate(trace.acts) if act is Act.HUNT]
    for step in hunts:
        joined = np.pad(trace.joined_at <= step, 1)
        beside = joined[:-2, 1:-1] | joined[2:, 1:-1] | joined[1:-1, :-2] | joined[1:-1, 2:]
        y, x = np.argwhere(beside & trace.inside & ~joined[1:-1, 1:-1])[0]
        assert trace.looked_at[step] == (2 * x + 1, 2 * y + 1)
    assert hunts


def test_wilson_carves_the_walk_that_the_trace_shows():
    trace = CarveTrace(Recipe("wilson", 8, 6, 1))
    step = trace.acts.index(Act.OPEN)
    walk = [*trace.walk(step), trace.looked_at[0]]
    between = [((x + far_x) // 2, (y + far_y) // 2) for (x, y), (far_x, far_y) in pairwise(walk)]
    assert len(walk) < step - 1 and trace.looked_at[step : step + len(between)] == between
    assert trace.walk(trace.steps) == []
