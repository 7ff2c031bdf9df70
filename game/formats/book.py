"""A puzzle book: mazes in rising order of difficulty, with their solutions at the back."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from game.core.generate.dice import Dice
from game.core.generate.recipe import Recipe
from game.core.level import Level, build
from game.core.model.errors import MazeError
from game.core.model.maze import Route
from game.core.search.solver import Solver
from game.formats import share_code
from game.formats.drawing import describe
from game.formats.pdf import Document, Figure

MAX_COUNT = 500
MAX_BOOK_SIDE = 100  # cells; a corridor is then 1.5 mm wide on a page of its own
MAX_BOOK_CELLS = 1_000_000
TITLE = "Maze Dash"

# Grains and ends that give longer and longer routes.
_STAGES = (("none", "corners"), ("none", "farthest"), ("weave", "farthest"), ("rings", "farthest"))
_SEEDS = 1_000_000  # short ones, for short codes


class Puzzle(NamedTuple):
    level: Level
    solution: Route
    code: str


def write_book(
    count: int, size: tuple[int, int], seed: int, paper: str, per_page: int, progress: Callable[[int, int], None]
) -> bytes:
    """`progress` is told the steps done and the steps in all."""
    _check_limits(count, *size)
    puzzles = []
    for recipe in _recipes(count, size, seed):
        puzzles.append(_puzzle(recipe))
        progress(len(puzzles), 3 * count)
    puzzles.sort(key=lambda puzzle: puzzle.solution.ticks)
    document = Document(f"{TITLE}: {count} mazes", paper)
    solutions_a_page = max(per_page, 6 if max(size) <= 30 else 2)
    for part, (heading, slots) in enumerate((("Maze", per_page), ("Solution", solutions_a_page)), 1):
        for first in range(0, count, slots):
            page = enumerate(puzzles[first : first + slots], first + 1)
            figures = [_figure(puzzle, f"{heading} {number}", solved=part == 2) for number, puzzle in page]
            document.add_page(figures, slots, f"Race any maze with: mazedash play CODE · {TITLE}")
            progress(part * count + first + len(figures), 3 * count)
    return document.finish()


def _check_limits(count: int, width: int, height: int) -> None:
    if not 1 <= count <= MAX_COUNT:
        raise MazeError(f"a book holds from 1 to {MAX_COUNT} mazes, not {count}")
    if max(width, height) > MAX_BOOK_SIDE:
        raise MazeError(f"a book's mazes have at most {MAX_BOOK_SIDE} cells a side, not {width}x{height}")
    if count * width * height > MAX_BOOK_CELLS:
        raise MazeError(f"a book holds at most {MAX_BOOK_CELLS:,} cells in all, not {count * width * height:,}")


def _recipes(count: int, size: tuple[int, int], seed: int) -> Iterator[Recipe]:
    first_seed = Dice("book", seed).below(_SEEDS)
    for index in range(count):
        grain, ends = _STAGES[index * len(_STAGES) // count]
        yield Recipe(("prim", "kruskal")[index % 2], *size, first_seed + index, grain, ends=ends)


def _puzzle(recipe: Recipe) -> Puzzle:
    level = build(recipe)
    solution = Solver(level.maze).solve().route
    assert solution, "a carved maze joins all its cells"
    return Puzzle(level, solution, share_code.encode(recipe))


def _figure(puzzle: Puzzle, title: str, solved: bool) -> Figure:
    drawing = describe(replace(puzzle.level, name=title), ends=True, solution=puzzle.solution if solved else None)
    return Figure(drawing, f"{puzzle.solution.ticks} steps" if solved else puzzle.code)
