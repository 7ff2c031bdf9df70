"""What auto-solve can be asked to show."""

from typing import NamedTuple

from game.core.generate.carve import MAX_STEPPED_CELLS
from game.core.generate.generators import GENERATORS
from game.core.generate.recipe import Recipe
from game.core.i18n import phrase, tr
from game.core.model.errors import MazeError

SEARCHES = {"astar": "A*", "dijkstra": phrase("Dijkstra"), "greedy": phrase("Greedy"), "bfs": "BFS", "dfs": "DFS"}
OWN = "own"  # stands for the search in `View.search_file`
WEIGHTS = (0, 0.5, 1, 1.5, 2, 3, 5)


class View(NamedTuple):
    """The searches or generators to show side by side."""

    names: tuple[str, ...] = ("astar",)
    weight: float = 1  # of A*'s heuristic
    search_file: str = ""  # only the command line names one, since it is run

    @property
    def carves(self) -> bool:
        return self.names[0] in GENERATORS


FIRST_VIEW, RACE = View(), View(("astar", "dijkstra", "greedy"))
_NAMED = {"race": RACE, "both": View(("prim", "kruskal"))}
VIEW_NAMES = f"{', '.join([*SEARCHES, *GENERATORS, *_NAMED])}, or two of a kind, like prim,wilson"


def view_named(name: str) -> View:
    names = tuple(part.strip() for part in name.lower().replace("a*", "astar").split(","))
    if len(names) == 1 and names[0] in _NAMED:
        return _NAMED[names[0]]
    if len(names) > 2 or not any(set(names) <= kind.keys() for kind in (SEARCHES, GENERATORS)):
        raise MazeError(f"there is no view {name!r}: choose {VIEW_NAMES}")
    return View(names)


def can_carve(recipe: Recipe) -> bool:
    return recipe.width * recipe.height <= MAX_STEPPED_CELLS


def recipe_to_carve(recipe: Recipe | None) -> Recipe:
    if not (recipe and can_carve(recipe)):
        message = phrase("only a recipe or a share code of up to {most:,} cells can be shown being carved")
        raise MazeError(tr(message, most=MAX_STEPPED_CELLS))
    return recipe
