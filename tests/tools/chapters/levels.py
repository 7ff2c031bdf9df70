from game.ui.shell.destinations import Screen
from tests.support.wins import award


def first_steps(driver):
    driver.wait(2)
    yield "menu"
    driver.choose("Play")
    yield "campaign-new"
    driver.tap("return")
    driver.wait(0.3)
    yield "carving"
    driver.wait(1.3)
    yield "first-level"
    driver.win()
    yield "results-campaign"
    driver.choose("Next maze")
    driver.ready()
    driver.tap("escape")
    yield "pause"
    driver.tap("f1")
    for page in ("keys", "tiles", "foes"):
        yield f"help-{page}"
        driver.tap("right")


def ending(driver):
    award(driver.app.store, *range(1, 12), 31, 32)
    driver.choose("Play")
    driver.wait(0.8)
    yield "fanfare"
    driver.tap("escape")
    driver.scene.go_to(driver.scene.progress.worlds[2][5])
    driver.wait(1)
    yield "campaign"
    driver.tap("r")
    yield "runners"
    driver.tap("escape")
    driver.app.stack.go(Screen.ENDING)
    driver.wait(1)
    yield "ending"


def pages(driver):
    driver.choose("Arcade")
    yield "menu-arcade"
    driver.choose("My levels")
    driver.until(lambda: len(driver.scene._pictures) == len(driver.scene.items))
    yield "my-levels-new"


CHAPTERS = [first_steps, ending, pages]
