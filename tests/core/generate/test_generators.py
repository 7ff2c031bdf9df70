import sys

import numpy as np
import pytest

from game.core.generate.dice import Dice
from game.core.generate.generators import GENERATORS, kruskal, prim
from game.core.generate.weights import GRAINS, OUTER, cells_beside, wall_tile, wall_weights

SIZES = [(2, 2), (2, 3), (3, 2), (3, 3), (2, 30), (31, 2), (8, 13), (20, 20)]


def weights_for(width, height, seed=1, grain="none"):
    return wall_weights(width, height, Dice("test", seed), grain)


def opened(carving):
    return [wall for wall, opens in carving if opens]


@pytest.mark.parametrize(("width", "height"), SIZES)
@pytest.mark.parametrize("algorithm", GENERATORS)
def test_every_maze_is_perfect_and_only_a_loop_is_refused(algorithm, width, height):
    cells = width * height
    for seed in range(5):
        weights = weights_for(width, height, seed)
        group = np.arange(cells)
        for wall, opens in GENERATORS[algorithm](weights):
            a, b = cells_beside(wall, width, cells)
            assert weights.flat[wall] != OUTER
            assert opens == (group[a] != group[b])
            group[group == group[a]] = group[b]
        assert len(set(group)) == 1


@pytest.mark.parametrize("grain", GRAINS)
def test_prim_and_kruskal_carve_the_same_tree(grain):
    for seed, size in enumerate(SIZES):
        weights = weights_for(*size, seed, grain)
        assert sorted(opened(prim(weights))) == sorted(opened(kruskal(weights)))


def test_prim_grows_from_one_cell_through_the_lightest_wall_on_its_frontier():
    weights = weights_for(7, 5)
    inner = np.flatnonzero(weights != OUTER).tolist()
    joined = {0}
    for wall in opened(prim(weights)):
        frontier = [other for other in inner if len(joined.intersection(cells_beside(other, 7, 35))) == 1]
        assert wall == min(frontier, key=weights.item)
        joined.update(cells_beside(wall, 7, 35))


def test_kruskal_looks_at_every_inner_wall_from_the_lightest_up():
    weights = weights_for(7, 5)
    assert [weights.item(wall) for wall, _ in kruskal(weights)] == sorted(weights[weights != OUTER])


@pytest.mark.parametrize("algorithm", GENERATORS)
def test_a_corridor_longer_than_the_recursion_limit_is_carved(algorithm):
    width = 3 * sys.getrecursionlimit()
    assert len(opened(GENERATORS[algorithm](weights_for(width, 2, grain="rows")))) == 2 * width - 1


@pytest.mark.parametrize("grain", GRAINS)
def test_no_two_inner_walls_weigh_the_same(grain):
    weights = weights_for(200, 150, grain=grain)
    assert np.unique(weights[weights != OUTER]).size == 199 * 150 + 200 * 149


@pytest.mark.parametrize(("grain", "least", "most"), [("rows", 0.7, 1), ("none", 0.45, 0.55), ("columns", 0, 0.3)])
def test_a_grain_steers_the_corridors(grain, least, most):
    eastward = np.mean([wall < 900 for wall in opened(kruskal(weights_for(30, 30, grain=grain)))])
    assert least < eastward < most


def test_a_wall_stands_on_the_tile_between_its_cells():
    assert (cells_beside(4, 3, 9), wall_tile(4, 3, 9)) == ((4, 5), (4, 3))
    assert (cells_beside(9 + 4, 3, 9), wall_tile(9 + 4, 3, 9)) == ((4, 7), (3, 4))
