import hashlib
from dataclasses import replace

import numpy as np
import pytest

from game.core.generate import carve
from game.core.generate.carve_trace import CarveTrace
from game.core.generate.generators import GENERATORS
from game.core.generate.recipe import ENDS, PRESETS, Recipe
from game.core.generate.shapes.lettering import LETTERS, word_cells
from game.core.generate.shapes.masks import connected, mask_of
from game.core.generate.shapes.named import SHAPES, cells_of
from game.core.level import build
from game.core.model.errors import MazeError
from tests.core.generate.test_generators import is_perfect
from tests.support.maps import drawn

NAMES = [*SHAPES, "word:run"]


@pytest.mark.parametrize("algorithm", GENERATORS)
@pytest.mark.parametrize("shape", NAMES)
def test_every_generator_fills_every_shape_and_nothing_outside_it(shape, algorithm):
    recipe = Recipe(algorithm, 15, 9, 3, shape=shape)
    maze = build(recipe).maze
    assert is_perfect(maze.walls) and maze.has_cells
    assert np.array_equal(~maze.walls[1::2, 1::2], cells_of(shape, 15, 9))
    looped = replace(recipe, loops=0.5)
    trace = CarveTrace(looped)
    assert np.array_equal(trace.walls(trace.steps), carve.walls_of(looped))
    assert build(looped).maze.has_cells


def test_shapes_keep_their_cells_for_ever():
    masks = [mask_of(cells_of(name, *size)) for name in NAMES for size in ((15, 9), (20, 20), (61, 38))]
    masks += [mask_of(word_cells(letter, 5, 5)) for letter in LETTERS]
    assert hashlib.sha256(str(masks).encode()).hexdigest()[:16] == "9fba72055dc299cc"


@pytest.mark.parametrize("letter", LETTERS.strip())
def test_each_letter_is_one_piece(letter):
    assert np.array_equal(connected(cells := word_cells(letter, 5, 5)), cells)


@pytest.mark.parametrize(("shape", "ends"), list(zip(["ring", "heart", "skull"], ENDS, strict=True)))
def test_ends_and_things_lie_inside_a_shape(shape, ends):
    level = build(replace(PRESETS["Hard"], width=17, shape=shape, ends=ends, seed=2, gems=2))
    assert level.notes == ()
    assert not any(map(level.maze.is_wall, level.maze.things))


def test_the_corners_of_a_shape_are_its_cells_nearest_to_them():
    maze = build(Recipe(width=4, height=3, shape=("...#", "####", ".#.."))).maze
    assert (maze.start, maze.exits) == ((1, 3), ((7, 3),))


def test_a_mask_is_stretched_and_its_pieces_are_joined_by_the_shortest_bridges():
    assert mask_of(cells_of(("#.", "##"), 4, 2)) == ("##..", "####")
    assert mask_of(cells_of(("#..##", "#...#", ".....", "....#"), 5, 4)) == ("#####", "#...#", "....#", "....#")


def test_a_large_shape_is_not_left_to_the_shortcut_for_rectangles(monkeypatch):
    monkeypatch.setattr(carve, "MAX_STEPPED_CELLS", 0)
    assert is_perfect(carve.walls_of(Recipe(shape="ring")))


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"shape": "blob"}, "shape must be one of ring, heart"),
        ({"shape": None}, "shape must be one of"),
        ({"shape": ()}, "the mask is empty"),
        ({"shape": ("..", "..")}, "the mask is empty"),
        ({"shape": ("#.", ".x")}, r"'x' at \(1, 1\)"),
        ({"shape": ("##", "#")}, "row at y = 1"),
        ({"shape": ("#" * 501,)}, "at most 500x500"),
        ({"shape": ("#." * 10, "." * 20) * 10}, "more than 40 pieces"),
        ({"shape": ("#.", ".."), "width": 2, "height": 2}, "fewer than two cells"),
        ({"shape": "word:"}, "1 to 16 letters"),
        ({"shape": "word:é"}, "1 to 16 letters"),
        ({"shape": "word:hunter"}, "at least 26x5"),
        ({"shape": "ring", "width": 501}, "a shaped maze has at most 500x500"),
        ({"shape": "ring", "ends": ((1, 1), (21, 1))}, "on a wall"),
    ],
)
def test_a_bad_shape_is_refused_with_the_cause(changes, cause):
    with pytest.raises(MazeError, match=cause):
        build(Recipe(**changes))


def test_a_walk_that_would_take_too_long_is_refused(monkeypatch):
    monkeypatch.setattr(carve, "MAX_STEPS", 1000)
    with pytest.raises(MazeError, match="too long and narrow"):
        build(Recipe("wilson", 250, 2))


def test_a_corridor_that_ends_at_a_solid_cell_is_not_of_cells():
    assert drawn("#######\n#S.E###\n#######").has_cells
    assert not drawn("#######\n#S..E##\n#######").has_cells
