"""The hunter, ice, gates and chargers."""

import random

import pytest

from game.core.model.rules import begin, play
from game.core.model.tiles import DIRECTIONS, ahead
from tests.support.maps import drawn


def after(maze, commands):
    return [begin(maze), *(taken.state for taken in play(maze, commands))][-1]


@pytest.mark.parametrize(
    ("grid", "commands", "at"),
    [
        ("S___.E", "R.Lu", (4, 0)),
        ("S__#E", "R.L", (1, 0)),  # the wall ends the slide, and the next command counts
        ("S__#E", "R..", (2, 0)),
        ("S_A.E", "RL", (0, 0)),
        ("S_<.E", "RL", (0, 0)),
        ("S#__.E", "r..", (4, 0)),
        ("S=E", "R", (0, 0)),
        ("S=.E", "r", (0, 0)),
        ("S#=E", "r", (0, 0)),
        ("S:.E", "RR", (2, 0)),
        ("So=.E", "R..RR", (3, 0)),
        ("So:.E", "RRR", (1, 0)),
        ("So=.E", "RLRR", (1, 0)),
        ("S#+#.E", "rr", (4, 0)),
        ("S#.#.E", "rr", (2, 0)),
    ],
)
def test_where_commands_lead(grid, commands, at):
    assert after(drawn(grid, dashes=1), commands).at == at


def test_a_charger_restores_every_dash_and_stays():
    maze = drawn("S#.#.+\n.....E", dashes=2)
    assert [after(maze, "rrRLl"[:count]).movement.dashes for count in (2, 3, 5)] == [0, 2, 1]
    assert after(maze, "rrRLlrR").movement.dashes == 2


@pytest.mark.parametrize(
    ("grid", "commands", "hunter"),
    [
        ("ES....H", ".", (6, 0)),
        ("ES....H", "....", (4, 0)),
        ("ES.1~<H\n#######\n1######", "......", (3, 0)),
        ("ESa.A.H", "R...", (6, 0)),
        ("E.AaS..H", "LL....", (7, 0)),  # safe in the doorway
        ("ES.=..H", "....", (6, 0)),
        ("ES....:H\n.o######", "..D.", (5, 0)),  # it steps off the gate that shut on it
        ("S..\n...\nE.H", "..", (2, 1)),
        ("H..\n...\nE.S", "..", (0, 1)),
    ],
)
def test_where_the_hunter_goes(grid, commands, hunter):
    assert after(drawn(grid, pace=2), commands).foes.tiles == (hunter,)


@pytest.mark.parametrize(
    ("grid", "commands", "caught", "tick"),
    [
        ("SH.E", "R", True, 1),
        ("ESH", "..", True, 2),
        ("S~H.E", "R", True, 2),  # in the mud's second tick
        ("S.EH", "RR", False, 2),  # the win comes before the hunter's step
    ],
)
def test_how_a_chase_ends(grid, commands, caught, tick):
    state = after(drawn(grid, pace=2), commands)
    assert (state.caught, state.won, state.tick) == (caught, not caught, tick)


def test_the_hunters_step_is_that_of_a_plain_flood():
    for seed in range(60):
        rng = random.Random(seed)
        rows = ["SE" + "." * 5, *("".join(rng.choices("...#A=:", k=7)) for _ in range(5))]
        maze, flipped = drawn("\n".join(rows)), seed % 2 == 1
        floor = [(x, y) for y, row in enumerate(rows) for x, glyph in enumerate(row) if glyph != "#"]
        walkable = {(x, y) for x, y in floor if rows[y][x] not in "A" + "=:"[flipped]}
        hunter, runner = rng.sample(floor, 2)
        steps = {runner: 0} if runner in walkable else {}
        for tile in (queue := list(steps)):
            for side in {ahead(tile, way) for way in DIRECTIONS} & walkable - steps.keys():
                steps[side] = steps[tile] + 1
                queue.append(side)
        sides = [side for way in "UDLR" if (side := ahead(hunter, way)) in steps]
        assert maze.terrain(flipped).first_step(hunter, runner) == min(sides, key=steps.get, default=hunter)


def test_the_pace_is_part_of_a_level_only_with_a_hunter():
    assert drawn("SHE", pace=3).fingerprint != drawn("SHE").fingerprint
    assert drawn("S.E", pace=3).fingerprint == drawn("S.E").fingerprint
