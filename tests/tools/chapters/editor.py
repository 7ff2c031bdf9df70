import shutil
import tempfile
from pathlib import Path

from game.core.edit.tools import SENTRY, Shape
from game.storage.levels.my_levels import levels_folder
from tests.support.drawing import click, draw, make_pack


def editor(driver):
    driver.choose("My levels", "Draw a small level")
    draw(driver, "#", (8, 0), (8, 10))
    driver.wait(1)
    yield "editor-no-route"
    click(driver, "Level…")
    driver.fill_in("Name", "Ένας πολύ μακρύς λαβύρινθος, with a name that goes on and on and on")
    driver.tap("escape", "escape")
    yield "editor-menu"
    driver.choose("Leave the editor")
    yield "editor-unsaved"
    driver.choose("Save and leave")
    yield "my-levels"
    driver.tap("up", "return")
    yield "opened-level"


def editor_tools(driver):
    driver.choose("My levels", "Draw a medium level")
    draw(driver, SENTRY, (3, 3), (8, 3))
    draw(driver, SENTRY, (3, 7), (10, 7))
    draw(driver, "_", (15, 5), (23, 11), shape=Shape.RECTANGLE)
    draw(driver, "#", (13, 3), (25, 13), shape=Shape.SELECT)
    yield "editor-selection"
    click(driver, "Generate…")
    driver.choose("New maze")
    yield "editor-generate"
    driver.tap("escape")
    click(driver, "Level…")
    driver.choose("Fog", "World", "World")
    yield "editor-level"
    driver.tap("escape")
    click(driver, "File…")
    yield "editor-file"
    driver.choose("Save as…")
    yield "editor-save-as"
    driver.tap("return")


def pack(driver):
    with tempfile.TemporaryDirectory() as place:
        driver.drop(make_pack(Path(place) / "Class 4"))
        driver.tap("return")
        driver.skip_to_the_win()
        driver.choose("Menu")
        driver.wait(0.5)
        yield "pack"


def share(driver):
    with tempfile.TemporaryDirectory() as place:
        shutil.copytree(make_pack(Path(place) / "levels"), levels_folder(), dirs_exist_ok=True)
    driver.choose("My levels", "Ten", "Share…")
    yield "share-level"
    driver.tap("escape", "escape")
    driver.choose("Share a pack", "One")
    driver.wait(1)
    yield "share-pack"
    driver.choose("Export")
    yield "share-exported"


CHAPTERS = [editor, editor_tools, pack, share]
