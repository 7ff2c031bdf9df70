from pathlib import Path
from tempfile import TemporaryDirectory

from game.core.generate.recipe import Recipe
from game.core.level import build
from game.core.watch.views import OWN, View, view_named
from game.ui.shell import destinations as to
from tests.support.tutorial import search_files


def auto_solve(driver):
    def seek(share):
        driver.tap("right")
        driver.scene.transport.seek(int(share * driver.scene.transport.length))

    def watch(recipe, view, share):
        driver.home()
        driver.app.stack.go(to.AutoSolve(build(recipe), view_named(view)))
        driver.settle()
        seek(share)

    driver.choose("Auto-solve")
    seek(0.45)
    yield "astar"
    driver.tap("i", "right", "right", *["equals"] * 4)
    yield "astar-inspect"
    driver.tap("v", "v", "v", "v")
    seek(0.3)
    yield "dfs"
    driver.tap("v")
    while len({pane.route.ticks for pane in driver.scene.stage.panes}) == 1:
        driver.tap("n")  # until greedy goes wrong
    seek(1)
    yield "race"
    driver.tap("v")
    for name in ("prim", "kruskal", "backtracker", "hunt-and-kill", "wilson", "growing-tree"):
        seek(0.5)
        yield name
        driver.tap("rightbracket")
    watch(Recipe(width=14, height=12, shape="heart"), "backtracker,wilson", 1)
    yield "two-generators"
    watch(Recipe(width=9, height=5, loops=0.2, mud=10), "astar", 1)
    driver.tap("rightbracket", "rightbracket")
    yield "weighted-astar-in-mud"
    driver.ctrl("s")
    yield "auto-solve-saving"
    watch(Recipe(width=12, height=7, loops=0.2, gems=1, dashes=1, ice=1, gates=1, chargers=1, hunter=1), "astar", 0.3)
    yield "astar-with-every-rule"
    with TemporaryDirectory() as folder:
        (file := Path(folder, "bfs.py")).write_text(search_files()["bfs.py"], "utf-8")
        driver.home()
        level = build(Recipe(width=12, height=7, loops=0.2, gems=1))
        driver.app.stack.go(to.AutoSolve(level, View((OWN,), search_file=str(file))))
        driver.settle()
        seek(0.3)
        yield "own-search"
        driver.tap("v")
        seek(1)
        yield "own-search-race"
    driver.tap("v")
    driver.tap("e")
    driver.until(lambda: driver.scene.session.view.solved)
    driver.app.feedback.say("")
    yield "editor"


CHAPTERS = [auto_solve]
