from dataclasses import replace

import numpy as np
import pytest

from game.core.edit.draft import tiles_between
from game.core.generate.carve_trace import CarveTrace
from game.core.generate.recipe import PRESETS, Recipe
from game.core.level import build
from game.core.model.tiles import manhattan
from game.core.play.run import Run
from game.core.play.solved_level import prepare
from game.core.search.search_trace import trace_search


@pytest.mark.parametrize("algorithm", ["prim", "kruskal"])
def test_each_step_of_a_carving_merges_two_sets_or_is_refused_within_one(algorithm):
    recipe = Recipe(algorithm, 7, 5, seed=2)
    trace = CarveTrace(algorithm, recipe.weights()).record()
    for step, (x, y) in enumerate(trace.looked_at, 1):
        sides = ((y - 1) // 2, y // 2), ((x - 1) // 2, x // 2)
        before, after = trace.sets(step - 1)[sides], trace.sets(step)[sides]
        assert (before[0] != before[1], after[0] == after[1]) == (trace.opens(step), True)
        if algorithm == "prim":
            assert trace.frontier(step - 1)[y, x] == trace.opens(step)
    assert np.array_equal(trace.walls(trace.steps), build(recipe).maze.walls)


@pytest.mark.parametrize("seed", range(6))
def test_the_legs_join_into_a_win_which_takes_par_unless_greedy(seed):
    course = prepare(build(replace(PRESETS["Hard"], width=12, height=8, seed=seed)))
    for strategy in ("astar", "dijkstra", "greedy"):
        legs = trace_search(course, strategy)
        run = Run(course.level.maze, "".join(leg.route.moves for leg in legs))
        assert run.won
        assert run.ticks >= course.best.ticks if strategy == "greedy" else run.ticks == course.best.ticks


@pytest.mark.parametrize("end", [(x, y) for x in (-7, -1, 0, 3) for y in (-2, 0, 1, 9)])
def test_a_stroke_joins_its_tiles_side_to_side(end):
    tiles = [(0, 0), *tiles_between((0, 0), end)]
    assert (tiles[-1], len(tiles) - 1) == (end, manhattan((0, 0), end))
    assert set(map(manhattan, tiles, tiles[1:])) <= {1}
