"""What the first version of each format cannot hold. All else is still written in it, for the first release to open."""

from game.core.generate.recipe import Recipe
from game.core.model.maze import Maze
from game.core.model.tiles import KIND_OF

FIRST, NEWEST = 1, 2
LAST_WORLD = 10
NEW_KEYS = ("ice", "gates", "chargers", "hunter")  # of a recipe, in the order that share codes hold them

_FIRST_ALGORITHMS = ("prim", "kruskal")
_FIRST_LAST_WORLD = 5
NEW_GLYPHS = KIND_OF.keys() - set("#. SE*abcABC~^v<>123456789")


def new_in_recipe(recipe: Recipe) -> str:
    """The first thing that needs the newest version, in words; empty if nothing does."""
    if recipe.algorithm not in _FIRST_ALGORITHMS:
        return f"the algorithm {recipe.algorithm}"
    return next((f"the key {key!r}" for key in NEW_KEYS if getattr(recipe, key)), "a shape" if recipe.shape else "")


def new_in_maze(maze: Maze) -> str:
    newer = (f"the glyph {glyph!r} at {tile}" for tile, glyph in maze.things.items() if glyph in NEW_GLYPHS)
    return next(newer, "")


def new_in_world(world: int) -> str:
    return f"world {world}" if world > _FIRST_LAST_WORLD else ""
