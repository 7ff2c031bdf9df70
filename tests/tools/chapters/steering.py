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


CHAPTERS = [pressing_early]
