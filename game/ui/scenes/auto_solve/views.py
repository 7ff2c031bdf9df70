"""Which panes each view of auto-solve shows."""

from typing import NamedTuple

from game.core.generate.carve_trace import CarveTrace
from game.core.generate.generators import GENERATORS
from game.core.play.solved_level import SolvedLevel
from game.core.search.astar import PRIORITIES
from game.core.search.search_trace import MAX_TRACED_TILES, trace_search
from game.core.words import phrase
from game.storage.settings import Settings
from game.ui.board.run_view import RunView
from game.ui.feedback import Feedback
from game.ui.scenes.auto_solve.carve_pane import CarvePane
from game.ui.scenes.auto_solve.pane import Pane
from game.ui.scenes.auto_solve.search_pane import TITLES, SearchPane


class View(NamedTuple):
    title: str  # a phrase
    strategies: tuple[str, ...] = ()
    algorithms: tuple[str, ...] = ()


_SEARCH_VIEWS = [*(View(title, (name,)) for name, title in TITLES.items()), View(phrase("Race"), tuple(PRIORITIES))]
_CARVING_VIEWS = {name: View(generator.title, algorithms=(name,)) for name, generator in GENERATORS.items()}
_BOTH = View(phrase("Both"), algorithms=("prim", "kruskal"))
FIRST_VIEW = _SEARCH_VIEWS[0]


def views_of(solved: SolvedLevel) -> list[View]:
    searches = _SEARCH_VIEWS if _can_trace(solved) else [FIRST_VIEW]
    if not solved.carving:
        return searches
    if solved.carving.algorithm in _BOTH.algorithms:
        return [*searches, *(_CARVING_VIEWS[name] for name in _BOTH.algorithms), _BOTH]
    return [*searches, _CARVING_VIEWS[solved.carving.algorithm]]


def make_panes(
    solved: SolvedLevel, view: View, settings: Settings, feedback: Feedback, audible: bool = True
) -> list[Pane]:
    panes: list[Pane] = []
    for strategy in view.strategies:
        legs = trace_search(solved, strategy) if _can_trace(solved) else []
        run_view = RunView(solved.level, settings, feedback, overview=True, audible=audible and not panes)
        panes.append(SearchPane(run_view, solved, strategy, legs))
    for algorithm in view.algorithms:
        assert solved.level.recipe
        # The level's own weights, whichever algorithm is shown, so that all end on the level's maze.
        panes.append(CarvePane(CarveTrace(solved.level.recipe, algorithm)))
    return panes


def _can_trace(solved: SolvedLevel) -> bool:
    return solved.level.maze.walls.size <= MAX_TRACED_TILES
