from game.storage.levels.campaign import campaign
from tests.support.driver import ARROW
from tests.support.players import presses_for


def pressing_early(driver):
    level = list(campaign().values())[4].level()
    driver.play(level)
    moves = driver.scene.solved.best.moves
    tick, move = presses_for(level.maze, moves)[3]
    driver.steer(moves[: tick - 2])
    driver.tap(ARROW[move])
    driver.frames(3)
    yield "waiting-press"


def taking_turns(driver):
    driver.play(campaign()["48-cold-pursuit"].level())
    for key in ("left", "x", "x"):
        driver.tap(key)
        driver.wait(1.5)
    yield "turn-based"


CHAPTERS = [pressing_early, taking_turns]
