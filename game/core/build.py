"""From a recipe to its level."""

from game.core.carve import carve
from game.core.dice import Dice
from game.core.level import Level
from game.core.maze import Maze
from game.core.recipe import Recipe
from game.core.work import Work


def build(recipe: Recipe, name: str = "") -> Work[Level]:
    walls = yield from carve(recipe.weights(), recipe.loops, Dice("loops", recipe.seed))
    maze = Maze(walls, (1, 1), ((2 * recipe.width - 1, 2 * recipe.height - 1),))
    return Level(name or f"{recipe.width}x{recipe.height}, seed {recipe.seed}", maze, recipe, fog=recipe.fog)
