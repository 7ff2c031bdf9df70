"""Random plain mazes of every kind, for the tests of the searches."""

import numpy as np

from game.core.generate.carve import walls_of
from game.core.generate.recipe import Recipe
from game.core.model.maze import Maze
from game.core.model.tiles import ahead


def generated(width, height, seed, loops=0.0):
    return walls_of(Recipe("prim", width, height, seed, loops=loops))


def perfect(chance, loops=0.0):
    width, height = chance.choice([(2, 2), (9, 7), (16, 16), (64, 3), (67, 5), (3, 40)])
    return generated(width, height, chance.getrandbits(32), loops)


def looped(chance):
    return perfect(chance, chance.choice([0.05, 0.3, 1.0]))


def cropped(chance):
    """Even sizes, no outer wall, cells at either parity."""
    return looped(chance)[chance.randrange(3) : -chance.randrange(3) or None, chance.randrange(3) :]


def with_doorways(chance):
    walls = looped(chance)
    walls[0, 1::4] = walls[-1, 1::4] = walls[1::4, 0] = walls[1::4, -1] = False
    return walls


def roomy(chance):
    walls = perfect(chance)
    for _ in range(4):
        y, x = (chance.randrange(side) for side in walls.shape)
        walls[y : y + 9, x : x + 9] = False
    return walls


def broken(chance):
    """Blocked cells and corridors seal parts off."""
    walls = looped(chance)
    return walls | (np.random.default_rng(chance.getrandbits(32)).random(walls.shape) < 0.08)


def noise(chance):
    shape = chance.choice([(1, 2), (1, 70), (70, 1), (2, 2), (2, 65), (24, 30), (6, 128)])
    return np.random.default_rng(chance.getrandbits(32)).random(shape) < chance.choice([0, 0.1, 0.35])


KINDS = [perfect, looped, cropped, with_doorways, roomy, broken, noise]


def with_any_ends(walls, chance):
    walls = walls.copy()
    if walls.all():
        walls[0, 0] = False
    floor = [(x, y) for y, x in np.argwhere(~walls).tolist()]
    return Maze(walls, chance.choice(floor), tuple(chance.choices(floor, k=chance.choice([1, 1, 2, 6]))))


def assert_wins(maze, route):
    tile = maze.start
    for move in route.moves:
        assert tile not in maze.exits
        tile = ahead(tile, move)
        assert not maze.is_wall(tile)
    assert tile in maze.exits
    assert route.ticks == len(route.moves)
