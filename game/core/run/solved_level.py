"""A level together with what the solver found out about it, and the trace of its carving."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.core.fast.flood import flood
from game.core.generate.carve import MAX_STEPPED_CELLS
from game.core.generate.carve_trace import CarveTrace
from game.core.i18n import tr
from game.core.level import Level
from game.core.model.errors import TooHardError
from game.core.model.maze import Route
from game.core.model.state import State
from game.core.search.solver import Solver

_MOST_FLOODED_TILES = 40_000  # a larger flood would hold up a frame
NO_PAR = 0  # stands for a par that is not proven, in the save file too; no time earns a medal against it


@dataclass(frozen=True)
class SolvedLevel:
    """A level that is ready to play, with its solver and its best known route."""

    level: Level
    solver: Solver
    best: Route | None  # the best route found
    carving: CarveTrace | None  # None if the level was drawn, or is too large to show being carved
    proven: bool  # no route is faster than `best`; where that is None, the level cannot be won
    searchable: bool  # False if the maze is too large for the solver's tables: do not ask it again

    @property
    def par(self) -> int:
        return self.best.ticks if self.best and self.proven else NO_PAR

    def ticks_left(self, state: State) -> int:
        """Return a lower bound on the ticks from a state to the win, quickly enough for every frame."""
        maze, (x, y) = self.level.maze, state.at
        if not maze.is_plain:
            return self.solver.heuristic.ticks_left(state)
        return self._steps_to_an_exit.item(y, x) if maze.walls.size <= _MOST_FLOODED_TILES else 0

    @cached_property
    def _steps_to_an_exit(self) -> NDArray[np.int32]:
        return flood(self.level.maze.walls, self.level.maze.exits)


LevelSource: TypeAlias = SolvedLevel | Level | Callable[[], SolvedLevel | Level]


def prepare_to_play(source: LevelSource) -> SolvedLevel:
    """Make the level and search it as far as the budget allows."""
    level = source() if callable(source) else source
    if isinstance(level, SolvedLevel):
        return level
    solver, recipe, carving = Solver(level.maze), level.recipe, None
    if recipe and recipe.width * recipe.height <= MAX_STEPPED_CELLS:
        carving = CarveTrace(recipe, finished=level.maze.walls)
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
