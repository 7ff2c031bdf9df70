"""Simulated drawings, ordinary and awkward, and what the reader makes of them.

python -m tests.tools.benchmarks.drawings [FIRST_SEED]
"""

import random
import sys
from functools import partial

import numpy as np
from PIL import Image, ImageColor, ImageDraw, ImageFont, ImageOps

import game
from game.core.model.maze import Maze
from game.formats.export.drawing import trail
from game.formats.grid import openings
from game.formats.picture.masks import bounding_box, components
from tests.support.pictures import MazeImage, saved, scaled, walls_of
from tests.tools.benchmarks.camera import Sample, report

COLOURS = [("black", "white")] * 6 + [("navy", "ivory"), ("#555", "#eee"), ("white", "black"), ("#40e0ff", "#202040")]
STRONG_COLOURS = [("black", "white"), ("white", "black"), ("gold", "indigo"), ("#8b4513", "#f5f0dc"), ("#444", "#ddd")]
HUES = [("navy", "ivory"), ("gold", "indigo"), ("blue", "black"), ("#8b4513", "#f5f0dc"), ("#40e0ff", "#202040")]


class Drawing:
    """A random maze in lines or blocks. Each public method but `finished` draws one kind of picture."""

    def __init__(self, kind, seed):
        self.chance = chance = random.Random(f"{kind} {seed}")
        width, height = (chance.randint(*(2, 4) if kind == "tiny" else (5, 14)) for _ in range(2))
        self.walls = walls_of(width, height, seed, chance.choice([0, 0, 0.15]), chance.random() < 0.7)
        self.ends = (1, 1), (2 * width - 1, 2 * height - 1)
        self.wall, self.margin = chance.choice([1, 2, 3, 4, 6]), chance.choice([0, 5, 20])
        self.corridor = chance.randint(2 * self.wall + 3, 28)
        if chance.random() < 0.3:
            self.wall = self.corridor = chance.choice([3, 4, 6, 10, 16])
        self.ink, self.paper = chance.choice(COLOURS) if kind == "ordinary" else COLOURS[0]

    def ordinary(self):
        """Any colours, and perhaps a room, marked ends, a solution, a frame and a caption."""
        chance, marks = self.chance, self.ends if self.chance.random() < 0.4 else None
        if chance.random() < 0.2:
            self.walls[3:6, 3:8] = False
        sheet = self._sheet()
        if self.wall < self.corridor:  # thin lines leave out a post that no wall meets
            self.walls[::2, ::2] = True
        if chance.random() < 0.2:
            sheet.line(self._route(), "orange" if marks else "red", max(1, self.corridor // 4))
        if marks:
            for end, colour in zip(marks, ("lime", "red"), strict=True):
                sheet.pen.ellipse(sheet.box(end, self.corridor // 5), colour)
        image = sheet.image
        if chance.random() < 0.2:
            image = self._framed(image, 2 * self.corridor + chance.randint(4, 20), chance.randint(1, 5))
        if chance.random() < 0.3:
            image = ImageOps.expand(image, (5, 45, 5, 5), self.paper)
            ImageDraw.Draw(image).text((8, 4), "Maze no. 12", self.ink, ImageFont.load_default(14))
        return self.finished(image, marks)

    def tiny(self):
        """Two to four cells a side, often with a bold outer wall or a frame."""
        sheet, choice = self._sheet(20), self.chance.random()
        if choice < 0.4 and self.wall < self.corridor:
            self._embolden(sheet, self.chance.randint(1, 2 * self.wall))
        elif choice < 0.7:
            sheet.image = self._framed(sheet.image, 2 * self.corridor, self.chance.randint(1, 5))
        return self.finished(sheet.image)

    def framed(self):
        """A frame about a corridor away, in a stroke that is plainly not the walls'."""
        stroke = self.chance.choice([side for side in (1, 2, 3, 5, 9) if not 0.6 < side / self.wall < 1.6])
        gap = round(self.corridor * self.chance.uniform(0.8, 1.2))
        return self.finished(self._framed(self._sheet(0).image, gap, stroke))

    def no_outer_wall(self):
        sheet, self.walls = self._sheet(), self.walls[1:-1, 1:-1]
        inside = sheet.image.crop((sheet.xs[1], sheet.ys[1], sheet.xs[-2], sheet.ys[-2]))
        return self.finished(ImageOps.expand(inside, self.margin, "white"))

    def cut_off(self):
        """One side is missing. A cut along a wall with two openings at most leaves a whole maze, which is right."""
        sheet, side, share = self._sheet(), self.chance.randrange(4), self.chance.uniform(0.2, 0.45)
        box = [0, 0, *sheet.image.size]
        box[side] = round(sheet.image.size[side % 2] * (share if side < 2 else 1 - share))
        left, top, right, bottom = box
        ys, xs = np.array(sheet.ys), np.array(sheet.xs)
        shown = self.walls[(ys[1:] > top) & (ys[:-1] < bottom)][:, (xs[1:] > left) & (xs[:-1] < right)]
        if len(openings(shown)) <= 2:
            self.walls = shown
        return self.finished(sheet.image.crop(box))

    def route_in_ink(self):
        sheet = self._sheet()
        sheet.line(self._route(), "black", self.chance.randint(1, self.corridor // 3))
        return self.finished(sheet.image)

    def bold_route(self):
        """A route in the walls' ink, up to two thirds as wide as the corridors of a small maze."""
        self._thin_and_small()
        sheet = self._sheet()
        sheet.line(self._route(), "black", self.chance.randint(self.corridor // 5, self.corridor * 2 // 3))
        return self.finished(sheet.image)

    def dark_page(self):
        """A dark page touches a thin outer wall, so that each opening is only a notch."""
        self._thin_and_small()
        sheet = self._sheet(0)
        marks = self._perhaps_marked(sheet)
        return self.finished(ImageOps.expand(sheet.image, self.chance.randint(3, 30), "black"), marks)

    def coloured_jpeg(self):
        """Thin coloured walls, often with filled ends."""
        self._thin_and_small()
        self.ink, self.paper = self.chance.choice(HUES)
        sheet = self._sheet()
        marks = self._perhaps_marked(sheet)
        return Sample(saved(sheet.image, "JPEG", quality=self.chance.randint(60, 95)), self.walls, marks)

    def marks_in_jpeg(self):
        """Coloured ends that touch thin walls."""
        self.wall, self.corridor = self.chance.choice([1, 1, 2]), self.chance.randint(8, 28)
        sheet = self._sheet()
        for end, colour in zip(self.ends, (self.chance.choice(["lime", "green"]), "red"), strict=True):
            self.chance.choice([sheet.pen.ellipse, sheet.pen.rectangle])(sheet.box(end), colour)
        return Sample(saved(sheet.image, "JPEG", quality=self.chance.randint(50, 90)), self.walls, self.ends)

    def small_and_crisp(self):
        """At most 64 pixels a side."""
        self.wall, self.margin = self.chance.choice([1, 1, 2]), self.chance.randint(0, 3)
        self.corridor = self.chance.choice([self.wall, *range(2 * self.wall + 1, 10)])
        most = (58 - self.wall) // (self.wall + self.corridor)
        self.walls = walls_of(self.chance.randint(2, most), self.chance.randint(2, most), self.chance.randrange(999))
        return Sample(saved(self._sheet().image), self.walls)

    def thick_walls(self):
        """Walls from half as thick as the corridors to twice as thick, in strong colours, often with filled ends."""
        self.ink, self.paper = self.chance.choice(STRONG_COLOURS)
        self.corridor = self.chance.choice([2, 3, 4, 6, 9, 12])
        self.wall = max(2, round(self.corridor * self.chance.choice([0.6, 1, 1.5, 2])))
        sheet = self._sheet()
        marks = self._perhaps_marked(sheet)
        return self.finished(sheet.image, marks)

    def loose_shapes(self):
        """Blocks strewn over a field, in strong colours, with or without an outer wall."""
        chance, self.walls = self.chance, np.zeros_like(self.walls)
        self.ink, self.paper = chance.choice(STRONG_COLOURS)
        self.wall = self.corridor = chance.choice([1, 2, 3, 5, 8, 12])
        for _ in range(chance.randint(8, self.walls.size // 8)):
            y, x = map(chance.randrange, self.walls.shape)
            self.walls[y : y + chance.choice([1, 1, 2, 5]), x : x + chance.choice([1, 1, 2, 6])] = True
        if is_walled := chance.random() < 0.5:
            self.walls[[0, -1]] = self.walls[:, [0, -1]] = True
        self.walls[1, 1] = self.walls[-2, -2] = False
        return self.finished(self._sheet(self.margin * is_walled).image)

    def small_cave(self):
        """A room of up to 15 tiles a side with rocks in it, dark or light. Any pocket of floor is filled."""
        chance, walls = self.chance, np.zeros([self.chance.randint(9, 15) for _ in range(2)], bool)
        for _ in range(chance.randint(2, 9)):
            y, x = map(chance.randrange, walls.shape)
            walls[y : y + chance.randint(1, 6), x : x + chance.randint(1, 6)] = True
        walls[[0, -1]] = walls[:, [0, -1]] = True
        walls[1:3, 1:3] = False
        pieces = components(~walls)[0]
        walls = pieces != np.bincount(pieces[~walls]).argmax()
        self.walls = np.pad(walls[bounding_box(~walls)], 1, constant_values=True)
        self.ink, self.paper = chance.choice(STRONG_COLOURS[:2])
        self.wall = self.corridor = chance.choice([1, 2, 3, 4, 8, 12])
        return self.finished(self._sheet(chance.choice([0, 0, 5])).image)

    def finished(self, image, ends=None):
        """Return the picture as a file, perhaps enlarged or as a JPEG."""
        if self.corridor > 5 and self.chance.random() < 0.4:
            smoothing = self.chance.choice([Image.Resampling.LANCZOS, Image.Resampling.BILINEAR])
            image = scaled(image, self.chance.uniform(1, 2), smoothing)
        return Sample(
            saved(image, "JPEG" if self.corridor > 5 and self.chance.random() < 0.2 else "PNG"), self.walls, ends
        )

    def _sheet(self, margin=None):
        return MazeImage(
            self.walls, self.wall, self.corridor, self.margin if margin is None else margin, self.ink, self.paper
        )

    def _thin_and_small(self):
        chance = self.chance
        width, height = chance.randint(3, 8), chance.randint(3, 8)
        self.walls = walls_of(width, height, chance.randrange(9999), chance.choice([0, 0, 0.15]), chance.random() < 0.7)
        self.ends = (1, 1), (2 * width - 1, 2 * height - 1)
        self.wall, self.corridor = chance.choice([1, 1, 2, 3]), chance.randint(10, 28)

    def _perhaps_marked(self, sheet):
        """Fill both ends in three pictures of five, and return them if they were filled."""
        marks = self.ends if self.chance.random() < 0.6 else None
        for end, colour in zip(marks or (), ("lime", "red"), strict=False):
            sheet.fill(end, colour)
        return marks

    def _route(self):
        maze = Maze(self.walls.copy(), self.ends[0], self.ends[1:])
        return trail(maze, game.solve(maze))[0]

    def _framed(self, image, gap, stroke):
        for width, colour in ((gap, self.paper), (stroke, self.ink), (self.margin, self.paper)):
            image = ImageOps.expand(image, width, colour)
        return image

    def _embolden(self, sheet, extra):
        """Thicken the outer wall outwards."""
        height, width = self.walls.shape
        for y, x in np.argwhere(self.walls).tolist():
            outwards = np.array([-(x == 0), -(y == 0), x == width - 1, y == height - 1])
            sheet.pen.rectangle((sheet.box((x, y)) + extra * outwards).tolist(), self.ink)


KINDS = [kind for kind in vars(Drawing) if not kind.startswith(("_", "finished"))]


def drawing(kind, seed):
    sample = getattr(maker := Drawing(kind, seed), kind)()
    is_light = ImageColor.getcolor(maker.ink, "L") > ImageColor.getcolor(maker.paper, "L")
    return sample._replace(wall="light" if is_light else "dark")


def main(first=50000):
    for kind in KINDS:
        report(kind, partial(drawing, kind), int(first), 500)


if __name__ == "__main__":
    main(*sys.argv[1:])
