"""Using the editor with the mouse."""

from game.core.edit.tools import TOOLS, Shape


def click(driver, title):
    """A button of the toolbar."""
    boxes = (
        box for box, command in driver.scene.toolbar.buttons if title is command.words or title == command.words.title
    )
    driver.click(driver.pixel(next(boxes).center))


def draw(driver, tool, *tiles, button=1, shape=Shape.PEN):
    editor = driver.scene
    click(driver, TOOLS[tool])
    click(driver, shape.value)
    driver.drag(*map(editor.session.view.board.camera.pixel, tiles), button=button)
    driver.until(lambda: not editor.session.view.job.running)
    return editor.editing.draft


def rename_and_save(driver, name):
    click(driver, "Level…")
    driver.fill_in("Name", name)
    driver.tap("escape")
    driver.ctrl("s")
    driver.tap("escape")
    driver.choose("Leave the editor")


def make_pack(folder):
    folder.mkdir(parents=True)
    for number, name in {1: "One", 2: "Two", 10: "Ten"}.items():
        recipe = f"format = 1\nname = '{name}'\nalgorithm = 'prim'\nsize = '5x3'\nseed = {number}\n"
        (folder / f"{number} {name}.toml").write_text(f"world = {3 - number % 3}\n{recipe}")
    (folder / "3 broken.toml").write_text("format = = 1")
    (folder / "notes.txt").write_text("Not a level.")
    return folder
