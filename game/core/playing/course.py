"""A level made ready to race on: its par is proven, and its carving recorded."""

from dataclasses import dataclass

from game.core.carving.carve_trace import MAX_TRACED_CELLS, CarveTrace
from game.core.level import Level
from game.core.maze import Route
from game.core.solving.solver import Solver
from game.core.work import Work


@dataclass(frozen=True)
class Course:
    level: Level
    solver: Solver
    best: Route | None  # None if the level cannot be won
    carving: CarveTrace | None  # None if it was drawn, or is too large to show being carved


def prepare(source: Level | Work[Level]) -> Work[Course]:
    level = source if isinstance(source, Level) else (yield from source)
    solver = Solver(level.maze)
    best = (yield from solver.solve()).route
    recipe, carving = level.recipe, None
    if recipe and recipe.width * recipe.height <= MAX_TRACED_CELLS:
        carving = yield from CarveTrace(recipe.algorithm, recipe.weights()).record()
    return Course(level, solver, best, carving)
