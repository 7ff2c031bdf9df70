from functools import cache

import pytest

from game.core.generate.recipe import Recipe
from game.core.level import build
from game.core.model.errors import MazeError
from game.core.model.rules import TICKS_PER_SECOND, play
from game.core.model.state import Event
from game.core.model.tiles import Kind
from game.core.search.solver import Solver

MIXES = [
    {"hunter": True, "minotaur": True, "wraith": True, "pellets": 1},
    {"guard": 2, "guard_pace": 5, "pellets": 2},
    {"minotaur": 1, "minotaur_pace": 1},
    {"hunter": 1, "pellets": 1},
]


@cache
def made(number):
    return build(Recipe(width=10, height=6, seed=number, loops=0.2, ends="farthest", gems=2, dashes=1, **MIXES[number]))


def test_a_seed_keeps_its_foes_and_pellets():
    assert [made(number).maze.fingerprint[:8] for number in range(len(MIXES))] == [
        "39b49e78",
        "c1abf272",
        "ca0a642c",
        "c56f90a0",
    ]


@pytest.mark.parametrize("number", range(len(MIXES)))
def test_all_are_placed_with_time_to_look_and_a_win_for_the_careful(number):
    level = made(number)
    maze, recipe = level.maze, level.recipe
    assert [(foe.kind, foe.pace) for foe in maze.foes] == [(k, getattr(recipe, k.pace_key)) for k in recipe.foes]
    assert len(maze.pellet_bits) == recipe.pellets and not level.notes
    assert not any(taken.state.caught for taken in play(maze, "." * 2 * TICKS_PER_SECOND))
    assert Solver(maze).careful(enough=0).route


@pytest.mark.parametrize("number", range(len(MIXES)))
def test_the_foes_catch_a_careful_player_who_ignores_them(number):
    maze = made(number).maze.without(Kind.PELLET)
    heedless = Solver(maze.without_foes()).careful().route
    assert any(Event.CAUGHT in taken.events for taken in play(maze, heedless.moves))


def test_a_foe_with_no_room_is_reported():
    level = build(Recipe(width=2, height=2, wraith=1, pellets=1))
    assert level.notes == ("Wraith: only 0 of 1 could be placed", "Power pellets: only 0 of 1 could be placed")


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"hunter": 2, "guard": 2}, "at most 3 foes, not 4"),
        ({"pellets": 1}, "needs a foe"),
        ({"wraith": "yes"}, "wraith must be a whole number from 0 to 3"),
        ({"minotaur": 1, "minotaur_pace": 0}, "minotaur_pace must be a whole number from 1 to 8"),
    ],
)
def test_a_bad_mix_names_its_fault(keys, cause):
    with pytest.raises(MazeError, match=cause):
        Recipe(**keys)
