import hashlib

import numpy as np
import pytest

from game.core.fast import batches, boruvka
from game.core.generate import carve
from game.core.generate.recipe import Recipe
from game.core.generate.weights import GRAINS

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


@pytest.mark.parametrize(("algorithm", "width", "height", "seed", "grain", "loops", "digest"), PINNED)
def test_a_seed_keeps_its_walls(algorithm, width, height, seed, grain, loops, digest):
    walls = carve.walls_of(Recipe(algorithm, width, height, seed, grain, loops))
    assert hashlib.sha256(np.packbits(walls).tobytes()).hexdigest()[:16] == digest


@pytest.mark.parametrize("batch", [7, batches.BATCH])
@pytest.mark.parametrize("grain", GRAINS)
@pytest.mark.parametrize("algorithm", ["prim", "kruskal"])
def test_boruvka_carves_what_the_plain_generators_do(algorithm, grain, batch, monkeypatch):
    recipes = [Recipe(algorithm, *size, seed, grain, seed % 2 / 5) for seed, size in enumerate(SIZES)]
    plain = list(map(carve.walls_of, recipes))
    monkeypatch.setattr(batches, "BATCH", batch)
    monkeypatch.setattr(carve, "MAX_STEPPED_CELLS", 0)
    monkeypatch.delattr(carve, "carving")
    assert all(map(np.array_equal, map(carve.walls_of, recipes), plain))


@pytest.mark.parametrize("algorithm", ["prim", "kruskal"])
def test_the_generator_itself_carves_a_maze_of_the_size_that_people_play(algorithm, monkeypatch):
    monkeypatch.delattr(boruvka, "minimum_spanning_tree")
    assert np.count_nonzero(~carve.walls_of(Recipe(algorithm, 50, 50))) == 2 * 50 * 50 - 1


@pytest.mark.parametrize("loops", [0.001, 0.01, 0.1, 0.5, 0.999, 1.0])
@pytest.mark.parametrize(("width", "height"), [*SIZES, (260, 250)])
def test_loops_open_their_share_of_the_inner_walls_and_nothing_else(width, height, loops):
    perfect, looped = (carve.walls_of(Recipe("prim", width, height, 3, loops=share)) for share in (0, loops))
    assert not (looped & ~perfect).any()
    assert (perfect & ~looped).sum() == round(loops * (width - 1) * (height - 1))
    assert looped[[0, -1]].all() and looped[:, [0, -1]].all() and looped[::2, ::2].all()
