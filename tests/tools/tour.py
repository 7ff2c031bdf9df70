"""Saves a picture of every screen and state: `python tests/tools/tour.py FOLDER`.

It drives the real app with posted events, and needs no display.
With --language, it also lists each text that is cut short, overlaps, or leaves its panel or the window.
The language "pseudo" is a longer English in accents; with it, text that no catalogue could reach is listed too.
"""

import argparse
import os
import re
import sys
import tempfile
from contextlib import ExitStack
from importlib import import_module
from itertools import combinations
from pathlib import Path
from pkgutil import iter_modules
from unittest.mock import patch

sys.path.insert(0, str(Path(__file__).parents[2]))

import tests

# isort: split
import pygame

import tests.tools.chapters
from game.storage.languages import languages
from game.storage.save.settings import TEXT_SIZES
from game.ui.look.canvas import TIGHTEST, CachedLayer, Canvas, Size
from tests.support.driver import Driver
from tests.tools.catalogues import Pseudo
from tests.tools.chapters.levels import first_steps

SIZES = [(1280, 720), (800, 600), (3840, 2160)]


_MODULES = [
    import_module(f"tests.tools.chapters.{module.name}") for module in iter_modules(tests.tools.chapters.__path__)
]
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


def misfits(app, pseudo=False):
    """Draws a frame, and gives each text that is cut short, out of bounds or over another; or a lack of any."""
    found, lines, panels, text, panel = [], [], [], Canvas.text, Canvas.panel

    def noted_text(canvas, words, at, size=Size.BODY, colour=None, anchor="midleft", width=1000):
        box = text(canvas, words, at, size, colour, anchor, width)
        if (needed := canvas.ungrown.measure(words, size) * TIGHTEST) > width + 0.5 / canvas.scale:
            found.append(f"cut to {width / needed:.0%}: {words}")
        if pseudo and re.search("[aeiou]|[A-Z][AEIOU]", words):
            found.append(f"not translated: {words}")
        is_clock = size is Size.CLOCK and words.isdigit()  # other lone letters are marks on a picture
        if (len(words) > 1 or is_clock) and canvas.surface.get_clip() == canvas.surface.get_rect():
            lines.append((words, ink := box.inflate(-1, -box.height * 0.3)))
            under = next((one for one in reversed(panels) if one.collidepoint(ink.center)), ink)
            if not under.inflate(2, 2).contains(ink):
                found.append(f"off its panel: {words}")
        return box

    def noted_panel(canvas, box, *colours, **style):
        lines[:] = [line for line in lines if not box.colliderect(line[1])]
        panels.append(box.copy())
        panel(canvas, box, *colours, **style)

    with (
        patch.multiple(Canvas, text=noted_text, panel=noted_panel),
        patch.object(CachedLayer, "draw", lambda still, canvas, box, content, paint: paint()),
    ):
        app.frame(0)
    found += ["hardly any text"] * (len(lines) < 3)
    whole = pygame.FRect(0, 0, app.canvas().width, app.canvas().height)
    found += [f"off the window: {words}" for words, box in lines if not whole.contains(box)]
    touching = [(a, b) for (a, one), (b, two) in combinations(lines, 2) if one.colliderect(two)]
    return found + [f"overlap: {a} | {b}" for a, b in touching if len(a + b) > 2]  # a clock's digits may touch


def main(folder, language, text_size, only):
    folder.mkdir(parents=True, exist_ok=True)
    chapters = [chapter for chapter in CHAPTERS if not only or chapter.__name__ in only]
    sizes, told = SIZES[:2] if language else SIZES, set()
    with tempfile.TemporaryDirectory() as os.environ["MAZEDASH_HOME"], ExitStack() as stack:
        if language == "pseudo":
            stack.enter_context(patch("game.ui.app.choose_catalogue", return_value=Pseudo()))
        driver = Driver()
        driver.app.change_setting("language", language or "en")
        driver.app.change_setting("text_size", text_size)
        driver.scene.uncovered()
        for number, name in enumerate(tour(driver, chapters), 1):
            for size in sizes:
                driver.resize(size)
                for misfit in misfits(driver.app, language == "pseudo") if language else ():
                    if misfit not in told:
                        told.add(misfit)
                        print(f"{size[0]}x{size[1]}-{number:02}-{name}: {misfit}", flush=True)
                driver.app.frame(0)
                pygame.image.save(
                    driver.app.window.get_surface(), folder / "{}x{}-{:02}-{}.png".format(*size, number, name)
                )
            driver.resize(SIZES[0])
            driver.app.frame(0)
        driver.close()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--language", choices=[*languages(), "pseudo"])
    parser.add_argument("--text-size", type=int, choices=TEXT_SIZES, default=TEXT_SIZES[0], help="per cent")
    parser.add_argument("--only", nargs="+", choices=[chapter.__name__ for chapter in CHAPTERS], help="chapters")
    main(**vars(parser.parse_args()))
