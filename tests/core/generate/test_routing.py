import random
from dataclasses import replace

import pytest

from game.core.generate.place.routing import fastest_steps
from game.core.generate.recipe import Recipe
from game.core.level import build
from game.core.model.errors import MazeError
from game.core.model.rules import DASHES, MOVES, begin, step
from game.core.model.tiles import Kind
from game.core.search.heuristic import Heuristic
from game.core.search.state_graph import Outcomes


def first_best_route(maze):
    heuristic, state, steps = Heuristic(maze), begin(maze), []
    par = heuristic.ticks_left(state)
    while not state.won:
        options = (step(maze, state, command) for command in MOVES + DASHES)
        steps.append(next(each for each in options if each.state.tick + heuristic.ticks_left(each.state) == par))
        state = steps[-1].state
    return steps


@pytest.mark.parametrize("seed", range(9))
def test_placement_finds_the_route_that_the_heuristic_gives(seed):
    rng = random.Random(seed)
    things = {thing: rng.randint(0, 2) for thing in ("keys", "one_ways", "portals", "gates", "chargers")}
    recipe = Recipe(width=8, height=5, seed=seed, loops=0.2, gems=seed, mud=4, dashes=1, ice=seed % 2, **things)
    maze, outcomes = build(recipe).maze, Outcomes()
    for version in maze.without(Kind.MUD, Kind.CHARGER, Kind.ONE_WAY), maze:  # the second reuses the first's outcomes
        steps = first_best_route(version)
        par = steps[-1].state.tick
        assert fastest_steps(version, outcomes) == fastest_steps(version, outcomes, par) == steps
        assert fastest_steps(version, outcomes, par - 1) == []
        assert fastest_steps(version, outcomes, guess=par // 2) == steps


@pytest.mark.parametrize("asks_for_a_route", ["portals", "one_ways", "mud", "sentries", None])
def test_a_seed_whose_gates_leave_no_route_is_refused(asks_for_a_route):
    things = {"gems": 7, "keys": 3, "gates": 3}
    recipe = Recipe("hunt-and-kill", 14, 7, 1072, grain="rings", loops=0.12, ends="random", **things)
    with pytest.raises(MazeError, match="try another seed"):
        build(replace(recipe, **{asks_for_a_route: 1} if asks_for_a_route else {}))


def test_a_kept_heuristic_is_given_once_to_a_maze_that_differs_only_in_foes_and_pellets():
    maze = build(Recipe(width=6, height=4, gems=1, dashes=1)).maze
    heuristic = Heuristic.of(maze, keep=True)
    assert Heuristic.of(replace(maze, dashes=2)) is not heuristic
    assert Heuristic.of(replace(maze, things={**maze.things, (3, 1): "H", (1, 3): "P"})) is heuristic
    assert Heuristic.of(maze) is not heuristic
