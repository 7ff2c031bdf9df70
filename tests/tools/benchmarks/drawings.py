"""Drawings of the kinds that are easiest to misread, and what the reader makes of them.

python -m tests.tools.benchmarks.drawings [FIRST_SEED]
"""

import random
import sys
from collections import Counter

from PIL import ImageOps

import game
from game.core.model.maze import Maze
from game.formats.export.drawing import trail
from tests.support.pictures import MazeImage, saved, scaled, walls_of
from tests.tools.benchmarks.camera import outcome

KINDS = ("tiny", "no outer wall", "cut off", "route in ink")


def drawing(kind, seed):
    """Return a file that shows a maze in lines or blocks, perhaps enlarged or as a JPEG, and the whole maze's walls."""
    chance = random.Random(f"{kind} {seed}")
    width, height = (chance.randint(*(2, 5) if kind == "tiny" else (5, 14)) for _ in range(2))
    walls = walls_of(width, height, seed, chance.choice([0, 0, 0.15]), chance.random() < 0.7)
    wall, margin = chance.choice([1, 2, 3, 4, 6]), chance.choice([0, 5, 20])
    corridor = chance.randint(2 * wall + 3, 28)
    if chance.random() < 0.3:
        wall = corridor = chance.choice([3, 4, 6, 10, 16])
    sheet = MazeImage(walls, wall, corridor, margin)
    image = sheet.image
    if kind == "route in ink":
        maze = Maze(walls.copy(), (1, 1), ((2 * width - 1, 2 * height - 1),))
        sheet.line(trail(maze, game.solve(maze))[0], "black", chance.randint(1, corridor // 3))
    elif kind == "cut off":
        box, side, share = [0, 0, *image.size], chance.randrange(4), chance.uniform(0.2, 0.45)
        box[side] = round(image.size[side % 2] * (share if side < 2 else 1 - share))
        image = image.crop(box)
    elif kind == "no outer wall":
        walls = walls[1:-1, 1:-1]
        image = ImageOps.expand(image.crop((sheet.xs[1], sheet.ys[1], sheet.xs[-2], sheet.ys[-2])), margin, "white")
    if corridor > 5 and chance.random() < 0.4:
        image = scaled(image, chance.uniform(1, 2))
    return saved(image, "JPEG" if corridor > 5 and chance.random() < 0.2 else "PNG"), walls


def main(first=3000):
    for kind in KINDS:
        outcomes = {seed: outcome(*drawing(kind, seed)) for seed in range(int(first), int(first) + 100)}
        print(kind, dict(Counter(outcomes.values())), [seed for seed in outcomes if outcomes[seed] == "misread"])


if __name__ == "__main__":
    main(*sys.argv[1:])
