"""Which panes each view of auto-solve shows."""

from game.core.generate.carve_trace import CarveTrace
from game.core.generate.generators import GENERATORS
from game.core.play.solved_level import SolvedLevel
from game.core.search.astar import PRIORITIES
from game.core.search.search_trace import MAX_TRACED_TILES, trace_search
from game.ui.app import App
from game.ui.scenes.auto_solve.carve_pane import CarvePane
from game.ui.scenes.auto_solve.pane import Pane
from game.ui.scenes.auto_solve.search_pane import TITLES, SearchPane

_SEARCH_VIEWS = {**{title: (strategy,) for strategy, title in TITLES.items()}, "Race": tuple(PRIORITIES)}
_CARVING_VIEWS = {**{name.title(): (name,) for name in GENERATORS}, "Both": ("prim", "kruskal")}
FIRST_VIEW = TITLES["astar"]


def views_of(solved: SolvedLevel) -> list[str]:
    searches = list(_SEARCH_VIEWS) if _can_trace(solved) else [FIRST_VIEW]
    if not solved.carving:
        return searches
    algorithm = solved.carving.algorithm
    return searches + (["Prim", "Kruskal", "Both"] if algorithm in _CARVING_VIEWS["Both"] else [algorithm.title()])


def make_panes(app: App, solved: SolvedLevel, view: str, audible: bool = True) -> list[Pane]:
    panes: list[Pane] = []
    for strategy in _SEARCH_VIEWS.get(view, ()):
        legs = trace_search(solved, strategy) if _can_trace(solved) else []
        panes.append(SearchPane(app, solved, strategy, legs, audible and not panes))
    for algorithm in _CARVING_VIEWS.get(view, ()):
        assert solved.level.recipe
        # The level's own weights, whichever algorithm is shown, so that all end on the level's maze.
        panes.append(CarvePane(CarveTrace(solved.level.recipe, algorithm)))
    return panes


def _can_trace(solved: SolvedLevel) -> bool:
    return solved.level.maze.walls.size <= MAX_TRACED_TILES
