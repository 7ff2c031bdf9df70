from game.core.generate.recipe import Recipe
from game.core.level import build

_LONGEST_WAIT = 400  # ticks


def chase(driver):
    driver.play(build(Recipe(width=12, height=7, seed=2, loops=0.15, dashes=1, ice=1, chargers=1, hunter=1)))
    driver.steer(driver.scene.solved.best.moves[:12])
    while driver.scene.run_view.dread < 0.7 and driver.run.state.tick < _LONGEST_WAIT:
        driver.app.frame(1 / 16)
    yield "hunter"
    driver.until(lambda: driver.scene.controller.ended_for > 0.8)
    yield "caught-by-the-hunter"
    driver.tap("z")
    driver.until(lambda: driver.scene.controller.rewinding.holding)
    yield "rewound"


CHAPTERS = [chase]
