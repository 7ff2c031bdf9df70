"""A level: a maze, and what the player is told about it."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.core.generate.recipe import THINGS, Recipe
from game.core.i18n import phrase, tr
from game.core.model.maze import Maze

LAST_WORLD = 10

# The names that the game makes up. They are stored in English, and translated when they are shown.
RECIPE_NAME = phrase("{width}x{height}, seed {seed}")
DAILY_NAME = phrase("Daily {day}")
ROUND_NAME, HUNT_NAME = phrase("Round {number}"), phrase("Hunt, round {number}")
MAZE_NAME, RUSH_NAME = phrase("Maze {number}"), phrase("Rush, maze {number}")
MADE_UP_NAMES = (RECIPE_NAME, DAILY_NAME, ROUND_NAME, HUNT_NAME, MAZE_NAME, RUSH_NAME)


@dataclass(frozen=True)
class Level:
    """A maze with its name, its world, and the rules of play that are not the maze's own, such as fog."""

    name: str
    maze: Maze
    recipe: Recipe | None = None  # None for a drawn or opened maze
    world: int = 0  # from 1 up, picks a campaign world's colours and music
    lesson: str = ""  # one line of teaching
    fog: bool = False
    ends_note: str = ""  # for an opened file, how its ends were chosen
    notes: tuple[str, ...] = ()  # what its reader skipped or had to guess, or its recipe found no place for
    puzzle: bool = False  # outside time trial it is played turn by turn, and earns its medal that way

    @property
    def algorithm(self) -> str:
        return self.recipe.algorithm if self.recipe else "drawn"


def build(recipe: Recipe, name: str = "") -> Level:
    """Return the level that a recipe makes."""
    from game.core.generate.make import make_maze  # it brings in the solver, for which the first frame must not wait

    name = name or RECIPE_NAME.format(width=recipe.width, height=recipe.height, seed=recipe.seed)
    maze = make_maze(recipe)
    return Level(name, maze, recipe, fog=recipe.fog, notes=tuple(_notes_on_missing_things(recipe, maze)))


def _notes_on_missing_things(recipe: Recipe, maze: Maze) -> Iterator[str]:
    for key, thing in THINGS.items():
        if (placed := thing.count_in(maze)) < (asked := getattr(recipe, key)):
            yield tr(
                "{things}: only {placed} of {asked} could be placed", things=tr(thing.title), placed=placed, asked=asked
            )
