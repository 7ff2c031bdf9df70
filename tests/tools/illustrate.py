"""Copies a tour's pictures into the docs, and films the README's chase: `python -m tests.tools.illustrate FOLDER`."""

import os
import sys
import tempfile
from itertools import count
from pathlib import Path

import numpy as np
import pygame
from PIL import Image

from game.storage.levels.library import open_level
from tests.support.driver import Driver

PICTURES = Path(__file__).parents[2] / "docs" / "pictures"
WANTED = ["race-for-two", "results-debrief", "campaign", "prim", "kruskal", "astar-inspect", "race", "editor"]
CHASE = "three-body-problem"
FRAMES_A_PICTURE, MILLISECONDS = 3, 50  # a GIF counts in hundredths, so this is the nearest to real time


def film(driver):
    driver.play(open_level(CHASE))
    pictures, frames = [], count()

    def shoot():
        if next(frames) % FRAMES_A_PICTURE == 0:
            small = pygame.transform.smoothscale(driver.app.window.get_surface(), (800, 450))
            pictures.append(Image.frombytes("RGB", small.size, pygame.image.tobytes(small, "RGB")))

    driver.steer(driver.scene.solved.best.moves, shoot)
    for _ in range(24):
        driver.frames()
        shoot()
    return pictures


def save_gif(pictures, path):
    # With one palette and no dither, the walls are the same in every frame and are stored once.
    samples = Image.fromarray(np.vstack(pictures[::16]))
    palette = samples.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=2000)
    first, *rest = (picture.quantize(palette=palette, dither=Image.Dither.NONE) for picture in pictures)
    first.save(path, save_all=True, append_images=rest, duration=MILLISECONDS, loop=0)


def main(folder):
    for name in WANTED:
        (path,) = folder.glob(f"1280x720-*[0-9]-{name}.png")
        Image.open(path).save(PICTURES / f"{name}.png", optimize=True)
    with tempfile.TemporaryDirectory() as os.environ["MAZEDASH_HOME"]:
        driver = Driver()
        save_gif(film(driver), PICTURES / "chase.gif")
        driver.close()


if __name__ == "__main__":
    main(Path(sys.argv[1]))
