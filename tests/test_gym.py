import random
import subprocess
import sys

import gymnasium
import numpy as np
import pygame
import pytest
from gymnasium.utils.env_checker import check_env

import game
from game.core.model.glyphs import maze_from_rows
from game.core.model.observation import Planes
from game.core.model.rules import COMMANDS
from game.core.model.tiles import Kind
from game.gym import PLANES
from tests.core.search.test_solver import mixed_maze
from tests.support.maps import drawn

RECIPE = {"width": 6, "height": 5, "loops": 0.2, "gems": 1, "sentries": 1}


def make(**keys):
    return gymnasium.make("game.gym:MazeDash-v0", **keys)


def episode(environment, moves):
    """The return, whether it terminated, whether it was truncated, and the last info."""
    environment.reset()
    total = 0
    for command in moves:
        _, reward, terminated, truncated, info = environment.step("UDLRudlr.".index(command))
        total += reward
        if terminated or truncated:
            break
    return total, terminated, truncated, info


@pytest.mark.filterwarnings("error::UserWarning")
@pytest.mark.parametrize("keys", [{"maze": drawn("H...S~.E")}, RECIPE])
def test_it_passes_gymnasiums_own_check(keys):
    check_env(make(**keys).unwrapped, skip_render_check=keys is RECIPE)


def test_the_best_run_returns_most_and_a_capture_least():
    environment = make(maze=drawn("H...S~.E"), max_ticks=50)
    best, slow, caught_at_once, caught_late = (
        episode(environment, moves) for moves in ("RRR", ".RRR", "LLLL", "." * 50)
    )
    idle = episode(make(maze=drawn("S~.E"), max_ticks=50), "." * 49 + "R")
    assert best[0] > slow[0] > idle[0] > max(caught_at_once[0], caught_late[0])
    assert best[1:] == (True, False, {"ticks": 5, "par": 5, "won": True})
    assert idle == (pytest.approx(-1), False, True, {"ticks": 52, "par": 5, "won": False})
    assert caught_late[1:] == (True, False, {"ticks": 16, "par": 5, "won": False})


def test_an_episode_is_truncated_even_where_there_is_no_route():
    assert episode(make(maze=drawn("S#E")), "." * 2000)[1:] == (False, True, {"ticks": 1000, "par": None, "won": False})


def test_a_recipe_gives_each_seeds_maze_unless_it_has_a_seed_of_its_own():
    environment, fixed = make(**RECIPE), make(**RECIPE, seed=4)
    for seed in (4, 5):
        environment.reset(seed=seed)
        assert environment.unwrapped.maze.fingerprint == game.generate(**RECIPE, seed=seed).fingerprint
    assert not np.array_equal(environment.reset()[0], environment.reset()[0])
    assert np.array_equal(fixed.reset(seed=9)[0], environment.reset(seed=4)[0])


def test_a_pool_makes_each_of_its_mazes_once():
    environment, mazes = make(width=4, height=3, pool=3), set()
    for seed in range(9):
        environment.reset(seed=seed)
        mazes.add(environment.unwrapped.maze)
    assert sorted(maze.fingerprint for maze in mazes) == sorted(
        game.generate(4, 3, seed=n).fingerprint for n in range(3)
    )


@pytest.mark.parametrize("seed", range(30))
def test_states_that_look_the_same_have_the_same_future(seed):
    chance = random.Random(seed)
    planes, futures = Planes(maze := mixed_maze(chance)), {}
    state = game.begin(maze)
    for _ in range(150):
        afters = [game.step(maze, state, command) for command in COMMANDS]
        future = [(after.ending, after.tick - state.tick, planes.encode(after).tobytes()) for after in afters]
        assert futures.setdefault(planes.encode(state).tobytes(), future) == future
        state = chance.choice([after for after in afters if not after.ending] or [game.begin(maze)])


def test_the_planes_are_those_of_the_manual():
    environment = make(maze=maze_from_rows(["Sb*=E#H#.."], 2, (((8, 0), (9, 0)),)))
    environment.reset()
    planes = dict(zip(PLANES, environment.step(COMMANDS.index("R"))[0][:, 0].tolist(), strict=True))
    assert {name: "".join(map(str, row)) for name, row in planes.items() if any(row)} == {
        "wall": "0000010100", "exit": "0000100000", "runner": "0100000000", "gem": "0010000000", "key": "0200000000",
        "gate": "0002000000", "sentry": "0000000010", "sentry_due": "0000000021", "hunter": "0000001000",
        "keys": "2" * 10, "dashes": "2" * 10, "phase": "1" * 10, "hunter_due": "3" * 10,
    }  # fmt: skip


def test_no_plane_ever_moves_and_every_kind_of_tile_has_one():
    assert " ".join(PLANES).startswith(
        "wall exit runner gem key door mud one_way portal charger ice switch gate pellet sentry sentry_due keys dashes "
        "slide flipped power phase hunter hunter_due minotaur minotaur_due guard guard_due wraith wraith_due"
    )
    assert {kind.name.lower() for kind in Kind} - set(PLANES) == {"floor", "start"}


def test_the_window_shows_what_rgb_array_returns():
    pictured, shown = (make(maze=drawn("S..*E"), render_mode=mode) for mode in ("rgb_array", "human"))
    for environment in (pictured, shown):
        environment.reset()
    before = pictured.render()
    for environment in (pictured, shown):
        environment.step(COMMANDS.index("R"))
    assert not np.array_equal(after := pictured.render(), before)
    assert np.array_equal(pygame.surfarray.array3d(pygame.display.get_surface()).swapaxes(0, 1), after)
    shown.close()
    assert not pygame.display.get_init()


def test_it_needs_pygame_only_to_render_and_survives_another_environments_quitting_it():
    script = """if True:
        import sys, gymnasium
        environment = gymnasium.make("game.gym:MazeDash-v0", width=3, height=3, render_mode="rgb_array")
        environment.reset()
        assert "pygame" not in sys.modules
        for _ in range(3):
            environment.step(8)
            environment.render()
            sys.modules["pygame"].quit()
    """
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.parametrize(
    "keys",
    [
        {"maze": "no such level"},
        {"maze": 3},
        {"maze": "01-first-steps", "gems": 1},
        {"gem": 1},
        {"max_ticks": 0},
        {"seed": 1, "pool": 2},
    ],
)
def test_bad_keys_are_a_value_error(keys):
    with pytest.raises(ValueError, match=r"must be|no file|not both|unknown key"):
        make(**keys)


@pytest.mark.parametrize("action", [-1, 9, "R", 1.0])
def test_a_bad_action_is_a_value_error(action):
    with pytest.raises(ValueError, match="an action must be"):
        make(maze=drawn("S.E")).unwrapped.step(action)
