"""Pictures of mazes as other programs draw them, made with Pillow and so apart from the game's own writer."""

import io
import math
import random

import numpy as np
from PIL import Image, ImageDraw

import game


def walls_of(width, height, seed=1, loops=0.0, doors=True):
    """With doors, an opening in the top wall and one in the bottom."""
    walls = game.generate(width, height, seed=seed, loops=loops).walls.copy()
    if doors:
        walls[0, 1] = walls[-1, -2] = False
    return walls


class MazeImage:
    """A maze whose walls and corridors have these widths in pixels."""

    def __init__(self, walls, wall, corridor, margin=0, ink="black", paper="white", mode="RGB"):
        self.ys, self.xs = (
            np.cumsum([margin, *((wall, corridor)[index % 2] for index in range(count))]).tolist()
            for count in walls.shape
        )
        self.image = Image.new(mode, (self.xs[-1] + margin, self.ys[-1] + margin), paper)
        self.pen = ImageDraw.Draw(self.image)
        for y, x in np.argwhere(walls).tolist():
            self.fill((x, y), ink)

    def box(self, tile, inset=0):
        x, y = tile
        return self.xs[x] + inset, self.ys[y] + inset, self.xs[x + 1] - 1 - inset, self.ys[y + 1] - 1 - inset

    def centre(self, tile):
        left, top, right, bottom = self.box(tile)
        return (left + right) // 2, (top + bottom) // 2

    def fill(self, tile, colour):
        self.pen.rectangle(self.box(tile), colour)

    def line(self, tiles, colour, width):
        self.pen.line([self.centre(tile) for tile in tiles], colour, width, joint="curve")


def saved(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def scaled(image, factor, resample=Image.Resampling.LANCZOS):
    return image.resize((round(image.width * factor), round(image.height * factor)), resample)


def round_maze(size, stroke, seed=1):
    chance, image = random.Random(seed), Image.new("RGB", (size, size), "white")
    pen, middle, step = ImageDraw.Draw(image), size / 2, size / 16
    for ring in range(1, 8):
        radius, gap = ring * step, chance.randrange(360)
        pen.arc((middle - radius, middle - radius, middle + radius, middle + radius), gap, gap + 340, "black", stroke)
        for angle in (chance.random() * math.tau for _ in range(ring)):
            ends = [(middle + r * math.cos(angle), middle + r * math.sin(angle)) for r in (radius - step, radius)]
            pen.line(ends, "black", stroke)
    return image


def photograph(size, seed=1):
    """Soft shapes with grain."""
    chance = np.random.default_rng(seed)
    blobs = Image.fromarray(chance.integers(0, 256, (7, 7, 3), np.uint8)).resize((size, size), Image.Resampling.BICUBIC)
    return Image.fromarray((np.asarray(blobs) + chance.normal(0, 6, (size, size, 3))).clip(0, 255).astype(np.uint8))
