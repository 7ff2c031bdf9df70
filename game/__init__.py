"""Maze Dash. The public API is `generate`, `load` and `solve`; bad input raises a `ValueError`.

Each imports what it needs when it is called, so that importing one part of the game does not load the rest.
"""

import os as _os
import typing as _typing

if _typing.TYPE_CHECKING:
    from game.core.model.maze import Maze, Route

__all__ = ["generate", "load", "solve"]

# Installed, the package holds `assets` and `levels`. In a checkout they lie beside it.
if not _os.path.isdir(_os.path.join(__path__[0], "levels")):  # noqa: PTH112, PTH118
    __path__.append(_os.path.dirname(__path__[0]))  # noqa: PTH120


def generate(
    width: int = 20, height: int = 20, algorithm: str = "prim", seed: int | None = None, loops: float = 0.0
) -> "Maze":
    """A maze of width x height cells. `loops` is the share of its inner walls that is then removed."""
    from game.core.generate.recipe import Recipe
    from game.core.level import build
    from game.storage.library import fresh_seed

    return build(Recipe(algorithm, width, height, fresh_seed() if seed is None else seed, loops=loops)).maze


def load(source: "str | _os.PathLike[str]") -> "Maze":
    """The maze in a file, or that of a campaign id, a share code, `daily` or `daily-YYYY-MM-DD`."""
    from game.storage.library import open_level

    return open_level(_os.fspath(source)).maze


def solve(maze: "Maze", start: tuple[int, int] | None = None, goal: tuple[int, int] | None = None) -> "Route | None":
    """The fastest way to win, between the maze's own ends unless others are given; None if there is none."""
    from game.core.search.solver import Solver

    return Solver(maze.with_ends(_tile(start, "start"), _tile(goal, "goal"))).solve().route


def _tile(value: _typing.Any, role: str) -> tuple[int, int] | None:
    """Lists and numpy's integers serve as well as a tuple of ints."""
    from operator import index

    from game.core.model.errors import MazeError

    if value is None:
        return None
    try:
        x, y = map(index, value)
    except (TypeError, ValueError):
        raise MazeError(f"{role} must be two whole numbers (x, y), not {value!r}") from None
    return x, y
