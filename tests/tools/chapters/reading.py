import pygame

import game
from game.core.level import Level
from game.storage.files import export
from game.storage.folder import unused_path


def reading(driver):
    picture = unused_path("pictures", "From the web", ".png")
    export(Level("From the web", game.generate(12, 10, seed=3)), picture)
    driver.drop(picture)
    driver.until(lambda: driver.scene.has_route)
    yield "reading-picture"
    driver.home()
    pygame.scrap.put_text("5 7\n0 0 1 0 0 0 0\n1 0 1 0 1 1 0\n0 0 0 0 1 0 0\n0 1 1 0 1 0 1\n0 0 1 0 1 0 0\n")
    driver.ctrl("v")
    driver.tap("v", "tab")
    driver.until(lambda: driver.scene.has_route is not None)
    yield "reading-swapped"


CHAPTERS = [reading]
