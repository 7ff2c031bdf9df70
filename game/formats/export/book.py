"""A puzzle book: a cover, the mazes, and their solutions at the back."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from game.core.generate.puzzles import MAX_BOOK_CELLS
from game.core.generate.recipe import Recipe
from game.core.i18n import tr, tr_count
from game.core.level import Level, build
from game.core.model.errors import MazeError, error_context, stop_if_cancelled
from game.core.model.maze import Maze, Route
from game.core.model.rules import play
from game.core.search.solver import Solver
from game.formats import share_code
from game.formats.export.paper import Figure, figure_of
from game.formats.export.pdf import Document

_COVER_RECIPE = Recipe("kruskal", 21, 21, seed=1, shape="star")


class Puzzle(NamedTuple):
    """One maze of a book, with its solution."""

    level: Level
    solution: Route
    steps: int  # as a child counts them: cell by cell


def write_book(
    mazes: Sequence[Level | Recipe], title: str, paper: str, per_page: int, progress: Callable[[int, int], None]
) -> tuple[bytes, str]:
    """Return the PDF, and a note on any letters that it could not print.

    Levels keep their order and their names; recipes go by the length of their solutions.
    `progress` is told the steps done and the steps in all.
    """
    count, levels = len(mazes), [maze for maze in mazes if isinstance(maze, Level)]
    if sum(level.maze.walls.size for level in levels) > 4 * MAX_BOOK_CELLS:
        raise MazeError(tr("a book holds at most {most:,} cells in all", most=MAX_BOOK_CELLS))
    puzzles = []
    for maze in mazes:
        stop_if_cancelled()
        puzzles.append(_solved_puzzle(maze if isinstance(maze, Level) else replace(build(maze), name="")))
        progress(len(puzzles), 3 * count)
    puzzles.sort(key=lambda puzzle: 0 if levels else puzzle.steps)
    document = Document(title or "Maze Dash", paper)
    lines = [tr_count("{count} maze", "{count} mazes", count), tr("This book belongs to {name}", name="_" * 24)]
    document.add_cover(figure_of(replace(build(_COVER_RECIPE), name="")), lines)
    are_small = all(max(puzzle.level.maze.walls.shape) <= 75 for puzzle in puzzles)
    for part, slots in enumerate((per_page, max(per_page, 6 if are_small else 2)), 1):
        for first in range(0, count, slots):
            stop_if_cancelled()
            figures = list(_figures(puzzles[first : first + slots], first, solved=part == 2))
            has_codes = part == 1 and any(figure.caption for figure in figures)
            document.add_page(
                figures, slots, tr("To race a maze, type its code into Maze Dash") if has_codes else "Maze Dash"
            )
            progress(part * count + first + len(figures), 3 * count)
    return document.finish()


def _solved_puzzle(level: Level) -> Puzzle:
    with error_context(level.name):
        if not (solution := Solver(level.maze).solve().route):
            raise MazeError(tr("it cannot be won, so it has no place in a book"))
    return Puzzle(level, solution, _count_steps(level.maze, solution))


def _count_steps(maze: Maze, route: Route) -> int:
    tiles = [maze.start, *(state.at for state, _ in play(maze, route.moves))]
    return sum(before != after and maze.is_cell(after) for before, after in pairwise(tiles))


def _figures(puzzles: Sequence[Puzzle], before: int, solved: bool) -> Iterator[Figure]:
    for number, (level, solution, steps) in enumerate(puzzles, before + 1):
        heading = tr("Solution {number}", number=number) if solved else tr("Maze {number}", number=number)
        named = replace(level, name=" · ".join(filter(None, [heading, level.name])))
        if solved:
            yield figure_of(named, tr_count("{count} step", "{count} steps", steps), solution)._replace(legend=[])
        else:
            yield figure_of(named, share_code.code_of(level))
