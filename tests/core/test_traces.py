from dataclasses import replace

import pytest

from game.core.edit.draft import tiles_between
from game.core.generate.recipe import PRESETS
from game.core.level import build
from game.core.model.tiles import manhattan
from game.core.play.run import Run
from game.core.play.solved_level import prepare
from game.core.search.search_trace import trace_search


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
