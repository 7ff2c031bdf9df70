def editor(driver):
    driver.choose("My levels", "Draw a small level")
    pixel = driver.scene.board.camera.pixel
    driver.drag(pixel((8, 0)), pixel((8, 10)))
    driver.wait(1)
    yield "editor-no-route"
    driver.tap("escape")
    driver.fill_in("Name", "Ένας πολύ μακρύς λαβύρινθος, with a name that goes on and on and on")
    yield "editor-menu"
    driver.choose("Leave")
    yield "editor-unsaved"
    driver.choose("Save and leave")
    yield "my-levels"
    driver.tap("up", "return")
    yield "opened-level"


CHAPTERS = [editor]
