"""A level made ready to race on: its par is proven, and its carving recorded."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from game.core.generate.carve import MAX_STEPPED_CELLS
from game.core.generate.carve_trace import CarveTrace
from game.core.level import Level
from game.core.model.maze import Route
from game.core.search.solver import Solver


@dataclass(frozen=True)
class SolvedLevel:
    level: Level
    solver: Solver
    best: Route | None  # None if the level cannot be won
    carving: CarveTrace | None  # None if it was drawn, or is too large to show being carved


LevelSource: TypeAlias = SolvedLevel | Level | Callable[[], Level]


def prepare(source: LevelSource) -> SolvedLevel:
    if isinstance(source, SolvedLevel):
        return source
    level = source if isinstance(source, Level) else source()
    solver = Solver(level.maze)
    best = solver.solve().route
    recipe, carving = level.recipe, None
    if recipe and recipe.width * recipe.height <= MAX_STEPPED_CELLS:
        carving = CarveTrace(recipe)
    return SolvedLevel(level, solver, best, carving)
