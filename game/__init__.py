"""Maze Dash. The public API is what `__all__` lists; bad input raises a `ValueError`.

Each imports what it needs when it is called, so that importing one part of the game does not load the rest.
"""

import os as _os
import typing as _typing

if _typing.TYPE_CHECKING:
    from numpy.typing import ArrayLike

    from game.core.model.maze import Maze, Route
    from game.core.model.state import State

__all__ = ["begin", "from_walls", "generate", "load", "save", "solve", "step"]

# Installed, the package holds `assets` and `levels`. In a checkout they lie beside it.
if not _os.path.isdir(_os.path.join(__path__[0], "levels")):  # noqa: PTH112, PTH118
    __path__.append(_os.path.dirname(__path__[0]))  # noqa: PTH120


def generate(
    width: int = 20, height: int = 20, algorithm: str = "prim", seed: int | None = None, loops: float = 0.0
) -> "Maze":
    """Return a maze of width x height cells. `loops` is the share of its inner walls that is then removed."""
    from game.core.generate.recipe import Recipe
    from game.core.level import build
    from game.storage.levels.library import fresh_seed

    return build(Recipe(algorithm, width, height, fresh_seed() if seed is None else seed, loops=loops)).maze


def load(source: "str | _os.PathLike[str]") -> "Maze":
    """Return the maze in a file, or that of a campaign id, a share code, `daily` or `daily-YYYY-MM-DD`."""
    from game.storage.levels.library import open_level

    return open_level(_checked_path(source)).maze


def solve(maze: "Maze", start: tuple[int, int] | None = None, goal: tuple[int, int] | None = None) -> "Route | None":
    """Return the fastest way to win, or None. The ends are the maze's own unless others are given."""
    from game.core.search.solver import Solver

    maze = _checked_maze(maze).with_ends(_checked_tile(start, "start"), _checked_tile(goal, "goal"))
    return Solver(maze).solve().route


def from_walls(array: "ArrayLike", start: tuple[int, int] | None = None, goal: tuple[int, int] | None = None) -> "Maze":
    """Return the maze of a 2-D array, indexed [y, x] and true for wall. An end left out is chosen as for a file."""
    import numpy as np

    from game.formats.grid import Grid, check_size

    tiles = np.asarray(array)
    if tiles.ndim != 2 or tiles.dtype.kind not in "biuf":
        _refuse(f"walls must be a 2-D array of numbers or bools, not {tiles.ndim}-D of {tiles.dtype}")
    check_size(*tiles.shape[::-1])
    if not tiles.size:
        _refuse("walls must be an array with something in it")
    grid = Grid(np.array(tiles, np.bool_, order="C"))
    return grid.level("maze", _checked_tile(start, "start"), _checked_tile(goal, "goal")).maze


def save(maze: "Maze", path: "str | _os.PathLike[str]") -> None:
    """Write the format that the path's ending names, as `mazedash export` does."""
    from pathlib import Path

    from game.core.level import Level
    from game.storage.files import export

    file = Path(_checked_path(path))
    export(Level(file.stem, _checked_maze(maze)), file)


def begin(maze: "Maze") -> "State":
    """Return the state before the first command. States are immutable and hashable."""
    from game.core.model import rules

    return rules.begin(_checked_maze(maze))


def step(maze: "Maze", state: "State", command: str) -> "State":
    """Return the state after one command: `U D L R` move, `u d l r` dash and `.` waits. An ended run stays as it is."""
    from game.core.model import rules
    from game.core.model.state import State

    if not isinstance(state, State):
        _refuse(f"state must be what begin or step gave, not {type(state).__name__}")
    if not (isinstance(command, str) and len(command) == 1 and command in rules.COMMANDS):
        _refuse(f"command must be one of {' '.join(rules.COMMANDS)}, not {command!r:.40}")
    return rules.step(_checked_maze(maze), state, command).state


def _refuse(cause: str) -> _typing.NoReturn:
    from game.core.model.errors import MazeError

    raise MazeError(cause) from None


def _checked_maze(value: object) -> "Maze":
    from game.core.model.maze import Maze

    if not isinstance(value, Maze):
        _refuse(f"maze must be what generate, load or from_walls gave, not {type(value).__name__}")
    return value


def _checked_path(value: object) -> str:
    if not isinstance(value, str | bytes | _os.PathLike):
        _refuse(f"a file's name must be text or a path, not {type(value).__name__}; from_walls takes an array")
    if "\0" in (name := _os.fsdecode(value)):
        _refuse("a file's name must be free of NUL characters")
    return name


def _checked_tile(value: _typing.Any, role: str) -> tuple[int, int] | None:
    """Return the value as (x, y). Lists and numpy's integers serve as well as a tuple of ints."""
    from operator import index

    if value is None:
        return None
    try:
        x, y = map(index, value)
    except (TypeError, ValueError):
        _refuse(f"{role} must be two whole numbers (x, y), not {value!r:.40}")
    return x, y
