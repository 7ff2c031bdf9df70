"""A level together with what the solver found out about it, and the trace of its carving."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from game.core.generate.carve import MAX_STEPPED_CELLS
from game.core.generate.carve_trace import CarveTrace
from game.core.i18n import tr
from game.core.level import Level
from game.core.model.errors import TooHardError
from game.core.model.maze import Route
from game.core.search.solver import Solver

NO_PAR = 0  # stands for a par that is not proven, in the save file too; no time earns a medal against it


@dataclass(frozen=True)
class SolvedLevel:
    level: Level
    solver: Solver
    best: Route | None  # the best route found
    carving: CarveTrace | None  # None if the level was drawn, or is too large to show being carved
    proven: bool  # no route is faster than `best`; where that is None, the level cannot be won
    searchable: bool  # False if the maze is too large for the solver's tables: do not ask it again

    @property
    def par(self) -> int:
        return self.best.ticks if self.best and self.proven else NO_PAR


LevelSource: TypeAlias = SolvedLevel | Level | Callable[[], Level]


def prepare_to_play(source: LevelSource) -> SolvedLevel:
    """Make the level and search it as far as the budget allows."""
    if isinstance(source, SolvedLevel):
        return source
    level = source if isinstance(source, Level) else source()
    solver, recipe = Solver(level.maze), level.recipe
    carving = CarveTrace(recipe) if recipe and recipe.width * recipe.height <= MAX_STEPPED_CELLS else None
    try:
        answer = solver.best_found()
    except TooHardError:
        return SolvedLevel(level, solver, None, carving, proven=False, searchable=False)
    return SolvedLevel(level, solver, answer.route, carving, answer.proven, searchable=True)


def prepare(source: LevelSource) -> SolvedLevel:
    """Make the level and solve it. Raise `TooHardError` unless the answer is proven."""
    solved = prepare_to_play(source)
    if not solved.proven:
        raise TooHardError(tr("this level has no proven par, but it can still be played"))
    return solved
