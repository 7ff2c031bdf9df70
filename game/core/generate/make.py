"""Makes a recipe's maze."""

from game.core.generate.carve import walls_of
from game.core.generate.ends import choose_ends
from game.core.generate.place.floor_plan import UnwinnableError
from game.core.generate.place.foes import with_foes
from game.core.generate.place.hunter_spawn import with_hunter
from game.core.generate.place.placement import place_things
from game.core.generate.recipe import Recipe
from game.core.generate.rng import Rng
from game.core.model.foes import HUNTER
from game.core.model.maze import Maze
from game.core.search.heuristic import Heuristic
from game.core.search.solver import Solver


def make_maze(recipe: Recipe) -> Maze:
    """Return a recipe's maze. Carving joins every cell, so only a maze with things in it is checked for a win."""
    walls = walls_of(recipe)
    start, goal = choose_ends(recipe, walls)
    maze = Maze(walls, start, (goal,))
    if not recipe.is_plain:
        maze = place_things(maze, recipe)
        if recipe.foes == (HUNTER,) and not recipe.pellets:
            maze = with_hunter(maze, recipe.hunter_pace, Rng("hunter", recipe.seed))
        elif recipe.foes:
            maze = with_foes(maze, recipe)
        # A foe is placed only once a win is known.
        if not maze.foes and Solver(maze, Heuristic.of(maze, keep=True)).solve().route is None:
            raise UnwinnableError
    return maze
