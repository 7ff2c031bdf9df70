from game.storage.campaign import campaign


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
    yield "help"


def ending(driver):
    for file in list(campaign().values())[1::2]:
        driver.play(file.level(), timed=True)
        driver.skip_to_the_win()
        driver.home()
    driver.choose("Time trial")
    yield "campaign"
    driver.scene.index = len(campaign()) - 1
    driver.tap("tab", "return")
    driver.ready()
    driver.skip_to_the_win()
    driver.choose("The way out")
    driver.wait(1)
    yield "ending"


CHAPTERS = [first_steps, ending]
