import hashlib

import numpy as np
import pytest

from game.core.fast import batches
from game.core.generate.carve import carve
from game.core.generate.dice import Dice
from game.core.generate.generators import GENERATORS
from game.core.generate.weights import GRAINS, OUTER, wall_tile, wall_weights

# Share codes, records and the campaign all hang on these. They must never change.
PINNED = [
    ("prim", 20, 20, 7, "none", 0, "61e59d1a41f5bcd1"),
    ("kruskal", 20, 20, 7, "none", 0.1, "d99cfe1f5a7a04fa"),
    ("prim", 2, 2, 0, "none", 0, "917c43bce9fc2d9e"),
    ("prim", 31, 17, 1, "rows", 0.05, "4005ecd169c5c784"),
    ("kruskal", 12, 45, 2**64 - 1, "columns", 0, "e29a8b54b655f86f"),
    ("kruskal", 64, 64, 3, "rings", 0.3, "8c84852b4ea75e7f"),
    ("prim", 150, 130, 4, "weave", 0.02, "487c323b3fe9305b"),
    ("kruskal", 400, 300, 5, "none", 0.1, "480a54828c78129a"),
    ("prim", 333, 401, 6, "rings", 0.5, "ab8c29ebafe96515"),
    ("prim", 9, 8, 9, "none", 1.0, "0da9fc5de732978a"),
    ("prim", 1000, 1000, 7, "none", 0.1, "d995557d894a4059"),
]
SIZES = [(2, 2), (2, 3), (3, 2), (2, 41), (40, 2), (7, 7), (20, 20), (33, 18)]


def carved(weights, loops=0.0, seed=0):
    return carve(weights, loops, Dice("loops", seed))


@pytest.mark.parametrize(("algorithm", "width", "height", "seed", "grain", "loops", "digest"), PINNED)
def test_a_seed_keeps_its_walls(algorithm, width, height, seed, grain, loops, digest):
    walls = carved(wall_weights(width, height, Dice(algorithm, seed), grain), loops, seed)
    assert hashlib.sha256(np.packbits(walls).tobytes()).hexdigest()[:16] == digest


@pytest.mark.parametrize("batch", [7, batches.BATCH])
@pytest.mark.parametrize("grain", GRAINS)
@pytest.mark.parametrize("algorithm", GENERATORS)
def test_the_arrays_carve_what_the_steppable_generators_do(algorithm, grain, batch, monkeypatch):
    monkeypatch.setattr(batches, "BATCH", batch)
    for seed, (width, height) in enumerate(SIZES):
        weights = wall_weights(width, height, Dice(algorithm, seed), grain)
        expected = np.ones((2 * height + 1, 2 * width + 1), bool)
        expected[1::2, 1::2] = False
        for wall, opens in GENERATORS[algorithm](weights):
            x, y = wall_tile(wall, width, width * height)
            expected[y, x] = not opens
        assert np.array_equal(carved(weights), expected)


def test_carving_leaves_the_weights_for_the_animation():
    weights = wall_weights(9, 6, Dice("prim", 1))
    before = weights.copy()
    carved(weights, 0.5)
    assert np.array_equal(weights, before)
    assert np.count_nonzero(weights == OUTER) == 9 + 6


@pytest.mark.parametrize("loops", [0.001, 0.01, 0.1, 0.5, 0.999, 1.0])
@pytest.mark.parametrize(("width", "height"), [*SIZES, (190, 180)])
def test_loops_open_their_share_of_the_inner_walls_and_nothing_else(width, height, loops):
    weights = wall_weights(width, height, Dice("prim", 3))
    perfect, looped = carved(weights), carved(weights, loops)
    assert not (looped & ~perfect).any()
    assert (perfect & ~looped).sum() == round(loops * (width - 1) * (height - 1))
    assert looped[[0, -1]].all() and looped[:, [0, -1]].all() and looped[::2, ::2].all()


def test_the_size_of_a_batch_moves_no_wall(monkeypatch):
    whole = carved(wall_weights(30, 25, Dice("prim", 5), "rings"), 0.2)
    monkeypatch.setattr(batches, "BATCH", 11)
    assert np.array_equal(carved(wall_weights(30, 25, Dice("prim", 5), "rings"), 0.2), whole)
