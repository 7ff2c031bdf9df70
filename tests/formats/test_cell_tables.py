"""Simulated tables of cells, down to the smallest: each is read rightly or refused. FUZZ_ROUNDS makes it longer."""

import json
import os
import random

import numpy as np
import pytest

from game.core.model.errors import MazeError
from game.formats.any_file import read_any
from tests.formats.test_maze_text import as_csv, flags_of

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "60"))
NAMES = ("north", "east", "south", "west"), ("top", "right", "bottom", "left"), "NESW"


def random_walls(chance):
    """Return a maze of 1x2 to 8x8 cells, mostly a tiny one, with up to two loops and two openings."""
    height = width = 1
    while height * width < 2:
        height, width = chance.choices([1, 2, 2, 2, 3, 3, 4, 5, 8], k=2)
    walls = np.ones((2 * height + 1, 2 * width + 1), bool)
    walls[1::2, 1::2] = False
    between = [(y, x) for y, x in np.ndindex(walls.shape) if (y + x) % 2]
    inner = [(y, x) for y, x in between if 0 < y < 2 * height and 0 < x < 2 * width]
    parts = np.arange(height * width).reshape(height, width)
    for y, x in chance.sample(inner, len(inner)):
        if (one := parts[(y - 1) // 2, (x - 1) // 2]) != (other := parts[y // 2, x // 2]):
            parts[parts == one], walls[y, x] = other, False
    rim = [tile for tile in between if tile not in inner]
    for tile in chance.choices(inner, k=chance.choice([0, 0, 2])) + chance.sample(rim, chance.choice([0, 0, 1, 2])):
        walls[tile] = False
    return walls


def bit_masks(flags, order, chance):
    masks = (flags[..., order] @ [1, 2, 4, 8]).tolist()
    digits = [[f"{mask:X}" for mask in row] for row in masks]
    return chance.choice([as_csv(masks), as_csv(masks, " "), json.dumps(masks), as_csv(digits, "")])


def wall_table(flags, order, chance):
    height, width, _ = flags.shape
    return as_csv([(x, y, *flags[height - 1 - y, x, order]) for x, y in np.ndindex(width, height)], " ")


def table_with_header(flags, order, chance):
    names = np.array([*chance.choice(NAMES)])[order]
    cells = [(y + 1, x + 1, *flags[y, x, order]) for y, x in np.ndindex(flags.shape[:2])]
    pyamaze = [("cell", *names), *((f'"({y}, {x})"', *sides) for y, x, *sides in cells)]
    return as_csv(chance.choice([[("row", "col", *names), *cells], pyamaze]))


def json_objects(flags, order, chance):
    names, is_list = np.array([*chance.choice(NAMES)])[order].tolist(), chance.random() < 0.5
    rows = [
        [{"walls": cell if is_list else dict(zip(names, cell, strict=True))} for cell in row]
        for row in flags[..., order].tolist()
    ]
    placed = [{"x": x, "y": y, **cell} for y, row in enumerate(rows) for x, cell in enumerate(row)]
    return json.dumps(chance.choice([rows, placed]))


@pytest.mark.parametrize("write", [bit_masks, wall_table, table_with_header, json_objects])
def test_no_order_of_flags_is_misread(write):
    chance, opened = random.Random(write.__name__), 0
    for _ in range(ROUNDS):
        walls, order = random_walls(chance), chance.sample(range(4), 4)
        text = write((flags_of(walls) ^ chance.choice([False, True])).astype(int), order, chance)
        rights = [walls]
        if write is wall_table and order != [0, 1, 2, 3]:  # then nothing says which way is up
            rights = [np.rot90(side, turns) for side in (walls, walls.T) for turns in range(4)]
        try:
            read = read_any(text.encode(), "table")[0].maze.walls
        except MazeError:
            continue
        assert any(np.array_equal(read, right) for right in rights), text
        opened += 1
    assert opened > ROUNDS / 2
