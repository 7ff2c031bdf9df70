"""Which panes each view of auto-solve shows."""

from game.core.generate.carve_trace import CarveTrace
from game.core.generate.generators import GENERATORS
from game.core.play.solved_level import SolvedLevel
from game.core.search.astar import PRIORITIES
from game.core.search.search_trace import MAX_TRACED_TILES, trace_search
from game.ui.app import App
from game.ui.viewer.carve_pane import CarvePane
from game.ui.viewer.pane import Pane
from game.ui.viewer.search_pane import TITLES, SearchPane

_SEARCH_VIEWS = {**{title: (strategy,) for strategy, title in TITLES.items()}, "Race": tuple(PRIORITIES)}
_CARVING_VIEWS = {**{name.title(): (name,) for name in GENERATORS}, "Both": tuple(GENERATORS)}
FIRST_VIEW = TITLES["astar"]


def views_of(course: SolvedLevel) -> list[str]:
    searches = list(_SEARCH_VIEWS) if _can_trace(course) else [FIRST_VIEW]
    return searches + (list(_CARVING_VIEWS) if course.carving else [])


def make_panes(app: App, course: SolvedLevel, view: str, audible: bool = True) -> list[Pane]:
    panes: list[Pane] = []
    for strategy in _SEARCH_VIEWS.get(view, ()):
        legs = trace_search(course, strategy) if _can_trace(course) else []
        panes.append(SearchPane(app, course, strategy, legs, audible and not panes))
    for algorithm in _CARVING_VIEWS.get(view, ()):
        assert course.carving
        # The level's own weights, whichever algorithm is shown, so that all end on the level's maze.
        panes.append(CarvePane(CarveTrace(algorithm, course.carving.weights).record()))
    return panes


def _can_trace(course: SolvedLevel) -> bool:
    return course.level.maze.walls.size <= MAX_TRACED_TILES
