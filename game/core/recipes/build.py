"""From a recipe to its level."""

from game.core.carving.carve import carve
from game.core.dice import Dice
from game.core.errors import MazeError
from game.core.level import Level
from game.core.maze import Maze, Walls
from game.core.recipes.ends import choose_ends
from game.core.recipes.placement import furnish
from game.core.recipes.recipe import Recipe
from game.core.solving.solver import Solver
from game.core.work import Work


def walls_of(recipe: Recipe) -> Work[Walls]:
    return carve(recipe.weights(), recipe.loops, Dice("loops", recipe.seed))


def build(recipe: Recipe, name: str = "") -> Work[Level]:
    """Every cell of a carved maze is joined to every other, so only one with things in it needs a proof."""
    walls = yield from walls_of(recipe)
    start, goal = yield from choose_ends(recipe, walls)
    maze = Maze(walls, start, (goal,))
    if not recipe.is_plain:
        maze = yield from furnish(maze, recipe)
        if (yield from Solver(maze).solve()).route is None:
            raise MazeError("this recipe makes a level that cannot be won: try another seed")
    return Level(name or f"{recipe.width}x{recipe.height}, seed {recipe.seed}", maze, recipe, fog=recipe.fog)
