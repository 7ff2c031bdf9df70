def rush(driver):
    driver.choose("Rush")
    for cleared in range(1, 4):
        driver.ready()
        driver.steer(driver.scene.solved.best.moves)
        driver.until(lambda cleared=cleared: driver.scene.level.name == f"Maze {cleared + 1}")
    driver.ready()
    driver.steer(driver.scene.solved.best.moves[:10])
    yield "rush"
    driver.scene.mode.rush.ticks_left = 1
    driver.until(lambda: driver.screen == "FinalScore")
    yield "rush-over"
    driver.tap("escape")
    driver.choose("Records")
    driver.tap("tab")
    yield "high-scores"


CHAPTERS = [rush]
