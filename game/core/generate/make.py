"""From a recipe to its maze."""

from game.core.generate.carve import walls_of
from game.core.generate.ends import choose_ends
from game.core.generate.placement import furnish
from game.core.generate.recipe import Recipe
from game.core.model.errors import MazeError
from game.core.model.maze import Maze
from game.core.search.solver import Solver


def make_maze(recipe: Recipe) -> Maze:
    """Every cell of a carved maze is joined to every other, so only one with things in it needs a proof."""
    walls = walls_of(recipe)
    start, goal = choose_ends(recipe, walls)
    maze = Maze(walls, start, (goal,))
    if not recipe.is_plain:
        maze = furnish(maze, recipe)
        if Solver(maze).solve().route is None:
            raise MazeError("this recipe makes a level that cannot be won: try another seed")
    return maze
