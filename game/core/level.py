"""A level: a maze, and what the player is told about it."""

from dataclasses import dataclass

from game.core.generate.make import make_maze
from game.core.generate.recipe import Recipe
from game.core.model.maze import Maze


@dataclass(frozen=True)
class Level:
    name: str
    maze: Maze
    recipe: Recipe | None = None  # None for a drawn or opened maze
    world: int = 0  # 1 to 5 pick a campaign world's colours and music
    lesson: str = ""  # one line of teaching
    fog: bool = False
    ends_note: str = ""  # for an opened file, how its ends were chosen
    notes: tuple[str, ...] = ()  # and what its reader skipped or had to guess

    @property
    def algorithm(self) -> str:
        return self.recipe.algorithm if self.recipe else "drawn"


def build(recipe: Recipe, name: str = "") -> Level:
    name = name or f"{recipe.width}x{recipe.height}, seed {recipe.seed}"
    return Level(name, make_maze(recipe), recipe, fog=recipe.fog)
