from datetime import timedelta

from game.core.modes.hunt import HUNT_BOARD
from game.core.modes.hunt_rounds import FIRST_THREE, hunt_level
from game.core.modes.rush import RELEASED_RUSH
from game.core.run.run import Run
from game.core.run.solved_level import prepare
from game.storage.levels.library import daily_level
from game.storage.save.rows import Score, WinKind
from game.storage.today import today
from game.ui.scenes.arcade.final_score import FinalScore


def clear_mazes(driver, count):
    for _ in range(count):
        solved = driver.scene.solved
        driver.ready()
        driver.scene.live.plan.extend(solved.best.moves)
        while not driver.scene.live.over:
            driver.scene.live.advance(1)
        driver.until(lambda solved=solved: driver.scene.solved is not solved)
    driver.ready()


def hunt(driver):
    for place in range(10):
        driver.app.store.add_score(
            HUNT_BOARD, Score(30_000 - 2_950 * place, 14 - place, "2026-01-01", False, 654_321 + place)
        )
    driver.choose("Hunt")
    driver.fill_in("Seed", "7")
    yield "hunt-lobby"
    driver.choose("Begin")
    driver.wait(1)
    yield "hunt-lesson"
    clear_mazes(driver, 1)
    driver.scene.mode.round = FIRST_THREE
    driver.scene._enter(prepare(hunt_level(7, FIRST_THREE)), 1)
    driver.ready()
    driver.scene.live.plan.extend(driver.scene.solved.best.moves)
    driver.until(lambda: driver.run.state.gems.bit_count() == 2)
    driver.scene.live.plan.clear()
    yield "hunt"
    driver.scene.mode.lives = 1
    driver.until(lambda: driver.scene.escape_replay)
    driver.scene.escape_replay._job.poll(30)
    driver.wait(1.6)
    yield "hunt-escape"
    driver.until(lambda: driver.screen == FinalScore)
    yield "hunt-over"


def rush(driver):
    driver.app.store.add_score(RELEASED_RUSH, Score(4_200, 6, "2026-01-01", False, 1))
    driver.choose("Rush")
    clear_mazes(driver, 3)
    driver.steer(driver.scene.solved.best.moves[:10])
    yield "rush"
    driver.scene.mode.rush.ticks_left = 1
    driver.until(lambda: driver.screen == FinalScore)
    yield "rush-over"
    driver.tap("escape")
    driver.choose("Records")
    driver.tap("tab")
    yield "high-scores"


def daily(driver):
    for ago, hints in ((1, 0), (2, 1), (3, 6), (5, 12), (8, 60), (9, 3)):
        solved = prepare(daily_level(day := today() - timedelta(ago)))
        run = Run(solved.level.maze, solved.best.moves, (0,) * hints)
        driver.app.store.record(solved.level, run, solved.best.ticks, WinKind.TRIAL)
        if ago < 8:
            driver.app.store.add_daily(day)
    driver.choose("Daily maze")
    yield "calendar"
    driver.tap("return", "f2")
    yield "daily"
    driver.skip_to_the_win()
    driver.wait(1)
    yield "daily-results"
    driver.tap("escape")
    driver.app.feedback.say("")
    yield "calendar-won"


CHAPTERS = [hunt, rush, daily]
