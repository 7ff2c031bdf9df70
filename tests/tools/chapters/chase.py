from game.core.generate.recipe import Recipe
from game.core.level import build
from game.storage.levels.campaign import campaign
from tests.support.maps import drawn

_LONGEST_WAIT = 400  # ticks
PACK = """
    #########################
    #S....P...#.......#....*#
    #.###.###.#.#####.#.###.#
    #.....#.....#...#.....#.#
    #.#####.#####.#.#####.#.#
    #.......#M....#.......#.#
    #.#####.#######.#####.#.#
    #.........W...#...*.G...#
    #.###.#######.#.#######.#
    #...........#..........E#
    #########################
"""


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


def pack(driver):
    driver.play(drawn(PACK, dashes=2))
    driver.steer("RR")
    driver.wait(0.8)
    yield "three-foes"
    driver.steer("RRRR")
    yield "power"
    driver.play(drawn("#########\n#SP.M..E#\n#########", pace=8))
    driver.steer("RRR")
    driver.frames(6)
    yield "knockout"


def hint(driver):
    driver.play(campaign()["31-something-stirs"].level())
    driver.tap("h")
    driver.until(lambda: driver.run.hints_taken)
    driver.wait(0.3)
    yield "hint-turns-back"
    driver.steer("UUUURRRRRLL")
    driver.wait(0.5)
    yield "hint-waits"


CHAPTERS = [pack, chase, hint]
