"""Saves a picture of every screen and state: `python tests/tour.py FOLDER`.

It drives the real app with posted events, and needs no display. The frames of the README's animation go
in FOLDER/animation.
"""

import os
import sys
import tempfile
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from unittest.mock import patch

sys.path.insert(0, str(Path(__file__).parent.parent))

import tests

# isort: split
import pygame

import tests.chapters
from tests.chapters import showpiece
from tests.chapters.levels import first_steps
from tests.driver import Driver

SIZES = [(1280, 720), (800, 600), (3840, 2160)]
ANIMATION_FRAMES, FRAMES_A_PICTURE = 150, 3


_MODULES = [import_module(f"tests.chapters.{module.name}") for module in iter_modules(tests.chapters.__path__)]
# Any chapter can stand alone, but the first should show the game as a newcomer finds it.
CHAPTERS = sorted(
    (chapter for module in _MODULES for chapter in module.CHAPTERS), key=lambda one: one is not first_steps
)


def tour(driver, chapters=CHAPTERS):
    """Gives each state's name while it is on screen."""
    with patch("secrets.randbelow", return_value=7), patch("secrets.randbits", return_value=7):
        for chapter in chapters:
            for name in chapter(driver):
                driver.wait(0.2)
                yield name
            driver.home()


def film(driver, folder):
    folder.mkdir(exist_ok=True)
    driver.play(showpiece(), timed=True)
    frames = []

    def shoot():
        frames.append(None)
        number, skipped = divmod(len(frames), FRAMES_A_PICTURE)
        if not skipped and number <= ANIMATION_FRAMES:
            small = pygame.transform.smoothscale(driver.app.window.get_surface(), (800, 450))
            pygame.image.save(small, folder / f"{number:03}.png")

    driver.steer(driver.scene.solved.best.moves, shoot)


def main(folder):
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as os.environ["MAZEDASH_HOME"]:
        driver = Driver()
        for number, name in enumerate(tour(driver), 1):
            for size in (*SIZES[1:], SIZES[0]):
                driver.resize(size)
                driver.app.frame(0)
                pygame.image.save(
                    driver.app.window.get_surface(), folder / "{}x{}-{:02}-{}.png".format(*size, number, name)
                )
        film(driver, folder / "animation")
        driver.close()


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
