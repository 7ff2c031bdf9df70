"""Simulated scans and phone photographs of printed mazes, and how many of them are read rightly.

python -m tests.tools.benchmarks.camera [FIRST_SEED]
"""

import random
import subprocess
import sys
import tempfile
from collections import Counter
from functools import partial
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from game.core.model.errors import MazeError
from game.formats.picture.reader import read_picture
from tests.support.pictures import MazeImage, saved, walls_of

OPENING = """
import pathlib, sys, time, game
game.load(sys.argv[1])
peak = pathlib.Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]
print(time.process_time(), int(peak) * 1024 / 1e6)
"""


class Sample(NamedTuple):
    """A picture file, and the maze that it shows."""

    data: bytes
    walls: np.ndarray
    ends: tuple | None = None  # the start and the exit, if they are marked
    wall: str = "dark"  # the answer if the reader asks


def worksheet(seed):
    """Return a maze's walls, and an A4 page at 200 dpi that shows it in lines or blocks, with a title and arrows."""
    chance = random.Random(seed)
    width = chance.randint(5, 30)
    height = max(5, round(width * chance.uniform(0.7, 1.3)))
    walls = walls_of(width, height, seed, chance.choice([0, 0, 0.15]))
    pitch = int(chance.uniform(1000, 1350) / max(width + 0.5, (height + 0.5) / 1.2))
    wall = pitch // 2 if chance.random() < 0.2 else max(3, round(pitch * chance.uniform(0.04, 0.2)))
    sheet = MazeImage(walls, wall, pitch - wall, 120)
    if chance.random() < 0.5:
        size = min(40, (pitch - wall) // 3)
        for x, y in map(sheet.centre, [(1, 0), (2 * width - 1, 2 * height)]):
            y += chance.choice([-size, 0, size])
            sheet.pen.line((x, y - size, x, y), "black", max(2, size // 3))
            sheet.pen.polygon([(x - size * 0.6, y), (x + size * 0.6, y), (x, y + size)], "black")
    page = Image.new("RGB", (1654, 2339), "white")
    top = (page.height - sheet.image.height) // 2
    page.paste(sheet.image, ((page.width - sheet.image.width) // 2, top))
    pen = ImageDraw.Draw(page)
    pen.text((827, top + chance.randint(-120, 30)), "Find the way out", "black", ImageFont.load_default(60), "mm")
    pen.text((150, 2230), "Name: ____________________", "black", ImageFont.load_default(36))
    return walls, page


def scan(page, seed):
    """Return a JPEG of the page at 100 to 200 dpi: grey, blurred, noisy, and tilted by up to 5 degrees."""
    chance = np.random.default_rng(seed)
    image = page.convert("L").rotate(
        chance.uniform(-5, 5), Image.Resampling.BICUBIC, fillcolor=chance.choice([60, 255]).item()
    )
    scale = chance.uniform(0.5, 1)
    image = image.resize((int(image.width * scale), int(image.height * scale)), Image.Resampling.LANCZOS)
    ink, paper = chance.uniform(10, 90), chance.uniform(200, 260)
    shades = ink + np.asarray(image.filter(ImageFilter.GaussianBlur(chance.uniform(0.3, 0.9)))) / 255 * (paper - ink)
    shades += chance.normal(0, chance.uniform(2, 12), shades.shape)
    shades[chance.random(shades.shape) < 2e-5] = ink  # dust
    return saved(Image.fromarray(shades.clip(0, 255).astype(np.uint8)), "JPEG", quality=int(chance.integers(60, 95)))


def photograph(page, seed, size=(1500, 2000)):
    """Return a JPEG of the page on a table: in perspective, bent by the lens, unevenly lit, blurred and noisy."""
    chance = np.random.default_rng(seed)
    turn, zoom = np.radians(chance.uniform(-12, 12)), chance.uniform(1.0, 1.35)
    nodes = np.stack(np.meshgrid(*[np.linspace(-1, 1, 21)] * 2, indexing="ij"), -1) * (0.75, 1)
    nodes *= 1 + chance.uniform(-0.02, 0.02) * (nodes**2).sum(-1, keepdims=True)
    nodes /= 1 + nodes @ chance.uniform(-0.16, 0.16, (2, 1))
    nodes = nodes @ [[np.cos(turn), np.sin(turn)], [-np.sin(turn), np.cos(turn)]] + chance.uniform(-0.04, 0.04, 2)
    nodes[..., 1] += chance.uniform(-0.015, 0.015) * nodes[..., 0] ** 2  # the page does not lie flat
    nodes = nodes * zoom * page.height / 2 + np.array(page.size) / 2
    xs, ys = (np.linspace(0, side, 21).astype(int).tolist() for side in size)
    mesh = [
        ((xs[i], ys[j], xs[i + 1], ys[j + 1]), nodes[[i, i, i + 1, i + 1], [j, j + 1, j + 1, j]].ravel().tolist())
        for i, j in np.ndindex(20, 20)
    ]

    def noise(columns, rows):
        return Image.fromarray(chance.integers(0, 256, (rows, columns), np.uint8)).resize(
            size, Image.Resampling.BICUBIC
        )

    grain = np.asarray(noise(6, 150), np.float32)[..., None] / 255 * chance.uniform(0, 0.5)
    table = Image.fromarray((chance.uniform(40, 220) * np.float32([1, 0.8, 0.6]) * (1 - grain)).astype(np.uint8))
    printed = page.point(lambda shade: 35 + shade * 0.83).convert("RGBA")
    seen = printed.transform(size, Image.Transform.MESH, mesh, Image.Resampling.BILINEAR)
    table.paste(seen, mask=seen)
    light = 1 - chance.uniform(0.1, 0.5) * np.asarray(noise(3, 3), np.float32) / 255
    if chance.random() < 0.4:  # the shadow of a hand or of the phone
        shadow = noise(3, 4).point(lambda shade: 255 * (shade > 150)).filter(ImageFilter.BoxBlur(size[0] / 100))
        light *= 1 - chance.uniform(0.15, 0.4) * np.asarray(shadow, np.float32) / 255
    blurred = table.filter(ImageFilter.GaussianBlur(chance.uniform(0.4, 1.2) * size[0] / 1500))
    colours = np.asarray(blurred) * light[..., None] * np.float32([1, chance.uniform(0.9, 1), chance.uniform(0.75, 1)])
    colours += chance.standard_normal((*light.shape, 1), np.float32) * chance.uniform(2, 7)
    return saved(Image.fromarray(colours.clip(0, 255).astype(np.uint8)), "JPEG", quality=int(chance.integers(70, 95)))


def sample(simulate, seed):
    walls, page = worksheet(seed)
    return Sample(simulate(page, seed), walls)


def outcome(sample):
    """Return "right" only if every tile is, and the marked ends are, and no other end was taken as marked.

    It is "asked" if it is right once the reader's question is answered.
    """
    try:
        is_asked = bool((grid := read_picture(sample.data)).questions)
        grid = read_picture(sample.data, sample.wall) if is_asked else grid
    except MazeError:
        return "refused"
    has_ends = (grid.start, *grid.exits) == (sample.ends or (None,))
    return ("asked" if is_asked else "right") if np.array_equal(grid.walls, sample.walls) and has_ends else "misread"


def report(kind, make, first, count=200):
    """Print how the samples of so many seeds are read, and the seeds of any that are misread."""
    outcomes = {seed: outcome(make(seed)) for seed in range(first, first + count)}
    print(
        kind, dict(Counter(outcomes.values())), [seed for seed in outcomes if outcomes[seed] == "misread"], flush=True
    )


def cost_of_opening(data):
    """Return the CPU seconds and the peak megabytes of a whole process that opens a file. It needs Linux."""
    with tempfile.NamedTemporaryFile() as file:
        file.write(data)
        file.flush()
        return tuple(map(float, subprocess.check_output([sys.executable, "-c", OPENING, file.name]).split()))


def main(first=30000):
    large = (photograph(worksheet(seed)[1], seed, (3000, 4000)) for seed in range(int(first), int(first) + 5))
    seconds, megabytes = np.max([cost_of_opening(data) for data in large], axis=0)
    print(f"12 megapixels: at most {seconds:.1f} s of CPU and {megabytes:.0f} MB", flush=True)
    for simulate in (scan, photograph):
        report(simulate.__name__, partial(sample, simulate), int(first))


if __name__ == "__main__":
    main(*sys.argv[1:])
