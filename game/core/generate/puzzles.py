"""The recipes of a puzzle book. What a seed gives must never change."""

from collections.abc import Iterator
from dataclasses import replace

from game.core.generate.recipe import Recipe
from game.core.generate.rng import Rng
from game.core.model.errors import MazeError

MAX_COUNT = 500
MAX_BOOK_SIDE = 100  # cells; a corridor is then 1.5 mm wide on a page of its own
MAX_BOOK_CELLS = 1_000_000

# Grains and ends that give longer and longer routes.
_STAGES = (("none", "corners"), ("none", "farthest"), ("weave", "farthest"), ("rings", "farthest"))
_SHAPES = ("heart", "ring", "star", "ghost", "diamond", "skull", "crown", "moon", "circle", "cross")
# By mazes to a page: the first size and the last, in the proportions of the space that each has.
_SIZES = {1: ((6, 8), (27, 37)), 2: ((8, 5), (30, 20)), 4: ((5, 7), (16, 22)), 6: ((6, 5), (19, 16))}
_NARROWEST_SHAPE = 13  # cells
_SEEDS = 1_000_000  # short ones, for short codes


def recipes_of_one_size(count: int, size: tuple[int, int], seed: int) -> list[Recipe]:
    """Return recipes of one size, with longer and longer routes."""
    check_count(count)
    width, height = size
    if max(size) > MAX_BOOK_SIDE:
        raise MazeError(f"a book's mazes have at most {MAX_BOOK_SIDE} cells a side, not {width}x{height}")
    if count * width * height > MAX_BOOK_CELLS:
        raise MazeError(f"a book holds at most {MAX_BOOK_CELLS:,} cells in all, not {count * width * height:,}")
    stages = (_STAGES[index * len(_STAGES) // count] for index in range(count))
    plain = zip(_plain(count, seed), stages, strict=True)
    return [replace(recipe, width=width, height=height, grain=grain, ends=ends) for recipe, (grain, ends) in plain]


def graded(count: int, per_page: int, seed: int) -> list[Recipe]:
    """Return recipes that grow from a small child's size to fill the page. Every other large one has a shape."""
    check_count(count)
    recipes = []
    for index, recipe in enumerate(_plain(count, seed)):
        share = index / (count - 1) if count > 1 else 0.5
        width, height = (round(first + (last - first) * share) for first, last in zip(*_SIZES[per_page], strict=True))
        if index % 2 and width >= _NARROWEST_SHAPE:
            side = min(width, height)
            recipe = replace(recipe, width=side, height=side, shape=_SHAPES[(seed + index // 2) % len(_SHAPES)])
        else:
            recipe = replace(recipe, width=width, height=height, grain=_STAGES[index * len(_STAGES) // count][0])
        recipes.append(recipe)
    return recipes


def check_count(count: int) -> None:
    if not 1 <= count <= MAX_COUNT:
        raise MazeError(f"a book holds from 1 to {MAX_COUNT} mazes, not {count}")


def _plain(count: int, seed: int) -> Iterator[Recipe]:
    first_seed = Rng("book", seed).below(_SEEDS)
    return (Recipe(("prim", "kruskal")[index % 2], seed=first_seed + index) for index in range(count))
