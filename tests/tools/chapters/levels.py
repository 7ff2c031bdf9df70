from game.storage.levels.campaign import campaign_worlds
from game.ui.shell.destinations import Screen
from tests.support.wins import award


def first_steps(driver):
    driver.wait(2)
    yield "menu"
    driver.choose("Play")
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
    award(driver.app.store, *range(1, len(campaign_worlds()[0].road)), "03-short-circuit", true_pars=True)
    driver.choose("Play")
    driver.tap("return")
    driver.ready()
    driver.wait(1.5)
    driver.skip_to_the_win()
    driver.wait(1.2)
    yield "results-rewards"
    driver.choose("Show the best run")
    yield "results-best-route"
    driver.choose("More…")
    yield "results-more"
    driver.choose("Menu")
    award(driver.app.store, *range(7, 12), true_pars=True)
    driver.home()
    driver.choose("Play")
    driver.wait(1)
    yield "campaign"
    driver.tap("r")
    yield "runners"
    driver.tap("escape")
    driver.app.stack.go(Screen.ENDING)
    driver.wait(1)
    yield "ending"


def pages(driver):
    driver.choose("More")
    yield "menu-more"
    driver.choose("Arcade")
    yield "menu-arcade"
    driver.home()
    driver.choose("Time trial")
    yield "campaign-new"
    driver.home()
    driver.choose("My levels")
    driver.until(lambda: len(driver.scene._pictures) == len(driver.scene.items))
    yield "my-levels-new"


CHAPTERS = [first_steps, ending, pages]
