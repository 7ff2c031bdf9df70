"""Maze Dash. The public API is what `__all__` lists; bad input raises a `ValueError`.

Each imports what it needs when it is called, so that importing one part of the game does not load the rest.
"""

import operator as _operator
import os as _os
import typing as _typing

if _typing.TYPE_CHECKING:
    from numpy.typing import ArrayLike

    from game.core.model.maze import Maze, Route
    from game.core.model.observation import Observation
    from game.core.model.state import State
    from game.core.search.problem import Problem

__all__ = ["Problem", "begin", "from_walls", "generate", "load", "observe", "save", "solve", "step"]
_FOREIGN_STATE = "state must be a state of this maze, not of another"

# Installed, the package holds `assets` and `levels`. In a checkout they lie beside it.
if not _os.path.isdir(_os.path.join(__path__[0], "levels")):  # noqa: PTH112, PTH118
    __path__.append(_os.path.dirname(__path__[0]))  # noqa: PTH120


def __getattr__(name: str) -> object:
    if name != "Problem":
        raise AttributeError(f"module 'game' has no attribute {name!r}")
    from game.core.search.problem import Problem

    return Problem


def __dir__() -> list[str]:
    return [*globals(), "Problem"]


def generate(
    width: int = 20,
    height: int = 20,
    algorithm: str = "prim",
    seed: int | None = None,
    loops: float = 0.0,
    **keys: object,
) -> "Maze":
    """Return a maze of width x height cells. `loops` is the share of its inner walls that is then removed.

    Any other key of a recipe is spelled as in a level file: `gems=3, hunter=True`.
    """
    from game.core.generate.recipe import Recipe
    from game.core.level import build
    from game.formats.level_file import recipe_of
    from game.storage.levels.library import fresh_seed

    seed = fresh_seed() if seed is None else seed
    Recipe(algorithm, width, height, seed, loops=loops)  # which names a bad argument as the caller did
    if "size" in keys and (width, height) != (20, 20):
        _refuse("the size must be given once: as width and height, or as size")
    keys = {"algorithm": algorithm, "size": (width, height), "seed": seed, "loops": loops} | keys
    return build(recipe_of({key: _as_in_toml(value) for key, value in keys.items()})).maze


def load(source: "str | _os.PathLike[str]") -> "Maze":
    """Return the maze in a file, or that of a campaign id, a share code, `daily` or `daily-YYYY-MM-DD`."""
    from game.core.model.errors import AmbiguousFileError
    from game.storage.levels.library import open_level

    try:
        return open_level(_checked_path(source)).maze
    except AmbiguousFileError as error:
        _refuse(f"{error}; load takes no options, so give them to `mazedash export FILE -o maze.toml` and load that")


def solve(
    maze: "Maze",
    start: tuple[int, int] | None = None,
    goal: tuple[int, int] | None = None,
    state: "State | None" = None,
) -> "Route | None":
    """Return the fastest way to win, or None. The ends are the maze's own unless others are given.

    With a state, return the fastest way on from there; its ticks count from that state.
    """
    from game.core.model.state import Event
    from game.core.search.solver import Solver

    maze = _checked_maze(maze).with_ends(_checked_tile(start, "start"), _checked_tile(goal, "goal"))
    solver = Solver(maze)
    if state is None:
        return solver.solve().route
    if start is not None:
        _refuse("a search must be given a start or a state, not both")
    if not _checked_state(maze, state).caught:  # `goal` may have moved the exit to the runner, or away
        state = state._replace(ending=Event.WON if state.at in maze.exits and state.gems == maze.all_gems else None)
    if not (maze.is_plain or state.ending):
        graph = solver.heuristic.graph
        if state.movement not in graph.movements or not graph.reachable[graph.node(state)]:
            _refuse(_FOREIGN_STATE)
    return solver.solve(state).route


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


def save(maze: "Maze", path: "str | _os.PathLike[str]", moves: str | None = None) -> None:
    """Write the format that the path's ending names, as `mazedash export` does. A `.replay` holds the run `moves`."""
    from pathlib import Path

    from game.core.level import Level
    from game.core.model.rules import COMMANDS
    from game.core.run.run import Run
    from game.formats.replay import SUFFIX, check_length, write_replay
    from game.storage.files import export, write_file

    file = Path(_checked_path(path))
    level = Level(file.stem, _checked_maze(maze))
    if file.suffix.lower() != SUFFIX:
        if moves is not None:
            _refuse(f"moves must be saved in a file whose name ends in {SUFFIX}, unlike {file.name}")
        export(level, file)
    elif not isinstance(moves, str) or moves.strip(COMMANDS):
        _refuse(f"a replay's moves must be a string of the commands {' '.join(COMMANDS)}, not {moves!r:.40}")
    else:
        write_file(file, write_replay(level, Run(maze, check_length(moves, maze), autopilot=True)).encode())


def begin(maze: "Maze") -> "State":
    """Return the state before the first command. States are immutable and hashable."""
    from game.core.model import rules

    return rules.begin(_checked_maze(maze))


def step(maze: "Maze", state: "State", command: str) -> "State":
    """Return the state after one command: `U D L R` move, `u d l r` dash and `.` waits. An ended run stays as it is."""
    from game.core.model import rules

    if not (isinstance(command, str) and len(command) == 1 and command in rules.COMMANDS):
        _refuse(f"command must be one of {' '.join(rules.COMMANDS)}, not {command!r:.40}")
    return rules.step(_checked_maze(maze), _checked_state(maze, state), command).state


def observe(maze: "Maze", state: "State") -> "Observation":
    """Return a state's `gems` that are left, `keys`, `dashes`, `foes`, `sentries` and `power`."""
    from game.core.model.observation import observation

    return observation(_checked_maze(maze), _checked_state(maze, state))


def _refuse(cause: str) -> _typing.NoReturn:
    from game.core.model.errors import MazeError

    raise MazeError(cause) from None


def _checked_maze(value: object) -> "Maze":
    from game.core.model.maze import Maze

    if not isinstance(value, Maze):
        _refuse(f"maze must be what generate, load or from_walls gave, not {type(value).__name__}")
    return value


def _checked_state(maze: "Maze", value: object) -> "State":
    from game.core.model.observation import could_occur
    from game.core.model.state import State

    if not isinstance(value, State):
        _refuse(f"state must be what begin, step or a Problem gave, not {type(value).__name__}")
    if not could_occur(maze, value):
        _refuse(_FOREIGN_STATE)
    return value


def _as_in_toml(value: _typing.Any) -> object:
    """Return a value with lists in place of tuples and arrays, and Python's numbers in place of numpy's."""
    if isinstance(value, tuple | list):
        return [_as_in_toml(item) for item in value]
    return value.tolist() if hasattr(value, "tolist") else value


def _checked_path(value: object) -> str:
    if not isinstance(value, str | bytes | _os.PathLike):
        _refuse(f"a file's name must be text or a path, not {type(value).__name__}; from_walls takes an array")
    if "\0" in (name := _os.fsdecode(value)):
        _refuse("a file's name must be free of NUL characters")
    return name


def _checked_tile(value: _typing.Any, role: str) -> tuple[int, int] | None:
    """Return the value as (x, y). Lists and numpy's integers serve as well as a tuple of ints."""
    if value is None:
        return None
    try:
        x, y = map(_operator.index, value)
    except (TypeError, ValueError):
        _refuse(f"{role} must be two whole numbers (x, y), not {value!r:.40}")
    return x, y
