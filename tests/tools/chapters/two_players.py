from game.core.versus.match import Match, Setup
from game.ui.scenes.race.racing import start_match
from game.ui.scenes.race.results import RaceResults


def race(driver, setup=None, level=None, seed=0):
    """Open a match, and wait for its first race's countdown."""
    start_match(driver.app.shell, Match(setup or Setup(), seed, level), driver.app.stack.push)
    driver.settle()
    return driver.scene


def send_off(racing, player, share=1):
    """Have a player run some of the best route."""
    moves = racing.prepared.solved.best.moves
    racing.controllers[player].live.plan.extend(moves[: round(share * len(moves))])


def hurry(driver, condition):
    """Nothing is drawn on the way."""
    while not condition():
        driver.scene.update(1 / 16)


def two_players(driver):
    driver.choose("Two players")
    yield "race-setup"
    racing = race(driver, Setup(mazes="Normal", catch_up=True))
    yield "race-countdown"
    send_off(racing, 0)
    send_off(racing, 1, 0.3)
    hurry(driver, lambda: racing.race.progress(0) > 0.6)
    yield "race-for-two"
    hurry(driver, lambda: racing.race.last_call)
    yield "race-last-call"
    hurry(driver, lambda: driver.screen == RaceResults)
    yield "race-results"


def split_screen(driver):
    racing = race(driver, Setup(second="Fierce", mazes="Chase", head_start=-3), seed=1)
    racing.match.wins = [1, 2]
    hurry(driver, lambda: racing.race.clock > 24)
    yield "race-split"
    driver.tap("escape")
    yield "race-paused"
    driver.tap("escape")
    hurry(driver, lambda: driver.screen == RaceResults)
    driver.wait(0.8)
    yield "match-won"


CHAPTERS = [two_players, split_screen]
