"""Rinks, gates, chargers and the hunter, as recipes place them."""

import random
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

from game.core.generate.carve_trace import CarveTrace
from game.core.generate.generators import GENERATORS
from game.core.generate.place.rinks import LEAST_SLIDES, slides
from game.core.generate.recipe import ENDS, MAX_COUNTS, PRESETS, Recipe
from game.core.level import build
from game.core.model.errors import MazeError
from game.core.model.rules import MOVES, begin, play, step
from game.core.model.state import Event
from game.core.model.tiles import Kind
from game.core.run.run import Run
from game.core.search.astar import NEVER
from game.core.search.solver import Solver

SEEDS = range(3)

FOES = ("hunter", "minotaur", "guard", "wraith")


def made(preset, seed, **changes):
    level = build(replace(PRESETS[preset], seed=seed, **changes))
    assert level.notes == ()
    return level.maze


def best(maze):
    return Solver(maze).solve().route


def less(maze, *kinds):
    glyphs = "".join(kind.value for kind in kinds)
    return replace(maze, things={tile: glyph for tile, glyph in maze.things.items() if glyph not in glyphs})


def events(maze):
    return [event for taken in play(maze, best(maze).moves) for event in taken.events]


def can_be_stranded(maze):
    estimate, states = Solver(maze).heuristic, [begin(maze)]
    seen = set(states)
    for state in states:
        fresh = {step(maze, state, move).state._replace(tick=0) for move in MOVES} - seen
        seen |= fresh
        states += fresh
    return any(estimate.ticks_left(state) >= NEVER for state in states)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_hunter_spoils_the_best_route_and_a_careful_player_still_wins(seed):
    maze = made("Chase", seed)
    unhunted = best(less(maze, Kind.HUNTER))
    assert Run(maze, unhunted.moves).state.caught and best(maze).ticks > unhunted.ticks
    assert Run(maze, Solver(maze).careful().route.moves).won


def test_a_hunter_that_would_be_unfair_is_left_out_with_a_note():
    level = build(Recipe(width=9, height=2, shape=("#", "."), hunter=1))
    assert (level.maze.foes, level.notes) == ((), ("Hunter: only 0 of 1 could be placed",))


@pytest.mark.parametrize("seed", SEEDS)
def test_a_rink_takes_several_slides_and_strands_nobody(seed):
    maze = made("Rinks", seed, width=12, height=8, loops=0, gems=1, ice=1)
    stops = [
        state for state, happened in play(maze, best(maze).moves) if Event.ICE in happened and not state.movement.slide
    ]
    assert len(stops) >= LEAST_SLIDES - 2 and maze.has_cells
    assert not can_be_stranded(maze)


def test_the_shortcut_slides_as_step_does():
    maze = made("Rinks", 1)
    ice = set(maze.places(Kind.ICE))
    floor = {(x, y) for y, x in np.argwhere(~maze.walls).tolist()} - ice
    for tile in ice:
        ends = []
        for move in MOVES:
            state = step(maze, begin(maze)._replace(at=tile), move).state
            while state.movement.slide:
                state = step(maze, state, ".").state
            ends.append(state.at)
        assert slides(tile, ice, floor) == ends


def test_the_carving_ends_on_the_walls_of_the_rinks():
    recipe = replace(PRESETS["Rinks"], gates=1)
    trace = CarveTrace(recipe)
    assert np.array_equal(trace.walls(trace.steps), build(recipe).maze.walls)


@pytest.mark.parametrize("seed", SEEDS)
def test_gates_need_every_switch_and_strand_nobody(seed):
    maze = made("Gates", seed, width=12, height=7, gems=1)
    assert events(maze).count(Event.SWITCHED) >= 2
    assert best(less(maze, Kind.SWITCH)) is None
    assert best(maze).ticks > best(less(maze, Kind.SWITCH, Kind.GATE)).ticks
    assert not can_be_stranded(maze)


@pytest.mark.parametrize("seed", SEEDS)
def test_chargers_chain_dashes(seed):
    assert events(made("Leaps", seed, width=14, height=8, chargers=2)).count(Event.DASHED) >= 3


@pytest.mark.parametrize("seed", range(12))
def test_any_mix_in_any_shape_can_be_won(seed):
    rng = random.Random(seed)
    counts = {thing: rng.randint(0, min(most, 2)) for thing, most in MAX_COUNTS.items()} | {"dashes": 1}
    counts |= dict.fromkeys(FOES, 0) | Counter(rng.choices(FOES, k=rng.randint(1, 3)))
    layout = {"loops": rng.choice([0, 0.2]), "ends": rng.choice(ENDS), "shape": rng.choice(["", "heart"])}
    maze = build(Recipe(rng.choice(list(GENERATORS)), 9, 6, seed, **layout, **counts)).maze
    assert Run(maze, best(maze).moves).won


@pytest.mark.parametrize(
    ("changes", "cause"),
    [({"chargers": 1}, "needs a dash"), ({"hunter_pace": 1}, "from 2 to 8"), ({"hunter_pace": 9}, "from 2 to 8")],
)
def test_a_bad_recipe_names_its_fault(changes, cause):
    with pytest.raises(MazeError, match=cause):
        Recipe(**changes)
