from game.core.generate.recipe import Recipe
from game.core.level import build


def chase(driver):
    driver.play(build(Recipe(width=16, height=9, seed=2, loops=0.15, dashes=1, ice=1, gates=1, chargers=1, hunter=1)))
    driver.steer(driver.scene.solved.best.moves[:12])
    driver.until(lambda: driver.scene.run_view.dread > 0.7)
    yield "hunter"
    driver.until(lambda: driver.scene.seat.ended_for > 0.8)
    yield "caught-by-the-hunter"
    driver.tap("z")
    driver.until(lambda: driver.scene.seat.rewinding.holding)
    yield "rewound"


CHAPTERS = [chase]
