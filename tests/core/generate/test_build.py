import random
from dataclasses import replace

import numpy as np
import pytest

from game.core.fast.flood import UNREACHED, flood
from game.core.generate.place.floor_plan import FloorPlan
from game.core.generate.recipe import ENDS, MAX_COUNTS, PRESETS, Recipe
from game.core.level import build
from game.core.model.errors import MazeError
from game.core.model.rules import MOVES, begin, target
from game.core.model.tiles import Kind
from game.core.run.run import Run
from tests.support.maps import drawn
from tests.support.players import best_route, sentry_windows, without

EVERYTHING = Recipe(
    "kruskal", 16, 8, loops=0.15, ends="farthest", gems=3, keys=2, mud=6, one_ways=2, portals=1, dashes=1, sentries=2
)  # fmt: skip


def made(recipe, **changes):
    return build(replace(recipe, **changes)).maze


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"algorithm": "eller"}, "algorithm must be one of prim, kruskal"),
        ({"grain": "oak"}, "grain"),
        ({"width": 1}, "width must be a whole number from 2"),
        ({"height": 2001}, "height"),
        ({"width": 2.5}, "width"),
        ({"seed": -1}, "seed"),
        ({"seed": 2**64}, "seed"),
        ({"seed": True}, "seed"),
        ({"loops": 1.01}, "loops"),
        ({"loops": float("nan")}, "loops"),
        ({"loops": 10**400}, "loops"),
        ({"loops": "0.1"}, "loops"),
        ({"ends": "middle"}, "ends"),
        ({"ends": ((1, 1), (41, 1))}, "the exit's x"),
        ({"ends": ((1, 1), (1, 1))}, "both at"),
        ({"ends": ((2, 2), (1, 1))}, "on a wall"),
        ({"width": 51, "height": 50, "dashes": 1}, "at most 2500 cells"),
        *(({thing: most + 1}, thing) for thing, most in MAX_COUNTS.items()),
    ],
)
def test_a_bad_recipe_names_its_fault(changes, cause):
    with pytest.raises(MazeError, match=cause):
        made(Recipe(), **changes)


@pytest.mark.parametrize("whole", [np.int8, np.uint8, np.uint64])
def test_numpys_integers_give_the_same_maze(whole):
    assert made(Recipe("prim", whole(20), whole(20), whole(7))).fingerprint == made(Recipe(seed=7)).fingerprint


def test_the_default_is_the_classic_maze():
    maze = made(Recipe())
    assert (maze.walls.shape, maze.start, maze.exits, maze.is_plain) == ((41, 41), (1, 1), ((39, 39),), True)


@pytest.mark.parametrize("ends", [*ENDS, ((3, 5), (9, 1))])
def test_ends_and_things_never_change_the_walls(ends):
    furnished = made(EVERYTHING, width=8, height=5, keys=1, ends=ends)
    assert np.array_equal(furnished.walls, made(Recipe("kruskal", 8, 5, loops=0.15)).walls)


def test_flood_counts_steps_from_the_nearest_source_up_to_a_limit():
    maze = drawn("S...E\n.###.\n.#.#.")
    x = UNREACHED
    assert flood(maze.walls, [(0, 0), (4, 2)], 2).tolist() == [
        [0, 1, 2, x, 2],
        [1, x, x, x, 1],
        [2, x, x, x, 0],
    ]


@pytest.mark.parametrize("loops", [0, 0.1, 0.4, 1])
@pytest.mark.parametrize("seed", range(5))
def test_no_two_cells_are_farther_apart_than_the_farthest_ends(loops, seed):
    maze = made(Recipe(width=7, height=6, seed=seed, loops=loops, ends="farthest"))
    plan = FloorPlan(maze)
    cells = [(x, y) for x in range(1, 14, 2) for y in range(1, 12, 2)]
    walks = (plan.distances([cell]) for cell in cells)
    assert best_route(maze).ticks == max(steps[cell] for steps in walks for cell in cells)


@pytest.mark.parametrize("arrow", Kind.ONE_WAY.value)
def test_a_plan_minds_one_ways_as_step_does(arrow):
    maze = drawn(f"S..\n.{arrow}.\n..E")
    plan = FloorPlan(maze)
    for tile in plan.neighbours:
        entered = {target(maze, begin(maze)._replace(at=tile), move) for move in MOVES} - {None}
        assert {side for side, steps in plan.distances([tile]).items() if steps == 1} == entered


def test_random_ends_are_any_two_different_cells():
    mazes = [made(Recipe(width=2, height=2, seed=seed, ends="random")) for seed in range(80)]
    assert len({(maze.start, *maze.exits) for maze in mazes}) == 4 * 3
    assert all(maze.start not in maze.exits for maze in mazes)


@pytest.mark.parametrize("seed", range(30))
def test_any_recipe_can_be_won_and_its_sentries_are_fair(seed):
    rng = random.Random(seed)
    counts = {thing: rng.randint(0, most) * rng.randint(0, 1) for thing, most in list(MAX_COUNTS.items())[:7]}
    size, loops = (rng.randint(2, 10), rng.randint(2, 6)), rng.choice([0, 0.1, 0.3, 1])
    maze = made(Recipe("prim", *size, seed, loops=loops, ends=rng.choice(ENDS), **counts))
    moves = best_route(maze).moves
    assert Run(maze, moves).won
    assert all(window >= 8 for window in sentry_windows(maze, moves))


@pytest.mark.parametrize("seed", range(3))
def test_things_are_placed_to_make_decisions(seed):
    maze = made(EVERYTHING, seed=seed, dashes=0, portals=0)
    plan = FloorPlan(maze)
    counts = [len(maze.places(kind)) for kind in (Kind.GEM, Kind.KEY, Kind.MUD, Kind.ONE_WAY)]
    assert (counts, len(maze.sentries)) == ([3, 2, 6, 2], 2)
    # The doors shut the exit off, and the keys lie off the way to it.
    assert not plan.path(maze.start, plan.exit, plan.barriers())
    direct = FloorPlan(without(maze, "one-ways")).path(maze.start, plan.exit)
    assert not set(direct) & set(maze.places(Kind.KEY))
    # No mud has to be waded through.
    for mud in maze.places(Kind.MUD):
        assert {plan.exit, *maze.gem_bits} <= plan.distances([maze.start], {mud}).keys()


def test_a_portal_mostly_saves_time():
    mazes = [made(Recipe(width=14, height=8, seed=seed, gems=2, portals=1)) for seed in range(10)]
    assert sum(best_route(maze).ticks < best_route(without(maze, "portals")).ticks for maze in mazes) >= 8


def test_recipes_give_the_same_levels_for_ever():
    recipes = {"everything": EVERYTHING, "random ends": Recipe(ends="random"), **PRESETS}
    assert {name: made(recipe, seed=7).fingerprint[:12] for name, recipe in recipes.items()} == {
        "everything": "81e016882493",
        "random ends": "1408294d40ff",
        "Easy": "0bd037225f8f",
        "Normal": "6e8e334bb8e8",
        "Hard": "a83d39c4228b",
        "Expert": "d763865b7915",
        "Chase": "554d8e80dc8f",
        "Rinks": "ef60cdf24d94",
        "Gates": "b72d77348c44",
        "Leaps": "1e6278a5473a",
        "Gauntlet": "7aeffbffaa3c",
        "Monsters": "0e2c561257d9",
    }


def test_a_recipe_that_cannot_place_all_its_things_says_so():
    recipe = Recipe("kruskal", 8, 8, 104, loops=0.1, gems=3, keys=2)
    assert build(recipe).notes == ("Keys: only 1 of 2 could be placed",)
    assert build(replace(recipe, seed=105)).notes == ()
