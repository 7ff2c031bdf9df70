from game.core.modes.level_mode import LevelMode
from game.core.run.run import Run
from game.core.run.solved_level import prepare
from game.storage.levels.campaign import campaign
from game.storage.save.rows import WinKind
from game.ui.shell import destinations as to
from game.ui.shell.dialog import NotSaved


def _until_pictured(driver):
    driver.settle()
    driver.until(lambda: driver.scene._pictures.keys() >= driver.scene._boxes.keys())


def records(driver):
    for number, file in enumerate(list(campaign().values())[:14:2]):
        solved = prepare(file.level)
        run = Run(solved.level.maze, solved.best.moves, hints=[0] * number)
        driver.app.store.record(solved.level, run, solved.best.ticks, WinKind.TRIAL)
    driver.app.stack.go(to.Screen.RECORDS)
    _until_pictured(driver)
    yield "records"
    driver.tap("delete")
    yield "records-remove"


def unfinished(driver):
    for number, file in enumerate(list(campaign().values())[3:16:6]):
        driver.play(file.level(), timed=number == 1)
        driver.steer(driver.scene.solved.best.moves[:8])
        driver.home()
    driver.app.stack.go(to.Screen.CONTINUE)
    _until_pictured(driver)
    yield "continue"
    driver.app.stack.go(to.Play(file.level, LevelMode()))
    driver.settle()
    yield "continue-or-start-again"
    driver.app.stack.push(NotSaved(driver.app.shell, "database or disk is full"))
    yield "not-saved"


CHAPTERS = [records, unfinished]
