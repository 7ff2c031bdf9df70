"""What a frame costs, in the real app at 1280x720 on SDL's dummy display."""

import os
import tempfile
import time
from contextlib import closing, contextmanager
from dataclasses import replace
from statistics import median, quantiles

from game.core.generate.recipe import PRESETS, Recipe
from game.core.level import Level, build
from game.core.model.foes import MINOTAUR
from game.core.model.glyphs import maze_from_rows, rows_from_maze
from game.core.modes.level_mode import LevelMode
from game.core.run.run import Run
from game.core.search.solver import Solver
from game.core.versus.match import Setup
from game.core.watch.views import view_named
from game.ui.shell import destinations as to
from tests.support.driver import Driver
from tests.tools.benchmarks.measure import at_most, medians, milliseconds, timed
from tests.tools.chapters.two_players import hurry, race

FRAMES = 600
BUDGET = 1 / 60
WORLD = 2  # with textured walls, scenery and fireflies


@contextmanager
def app(size=(1280, 720)):
    with tempfile.TemporaryDirectory() as os.environ["MAZEDASH_HOME"], closing(Driver(size)) as driver:
        yield driver


def frame_times(driver, before_each):
    """The median and the 99th percentile, in CPU time of the thread that draws."""
    times = []
    for frame in range(FRAMES):
        before_each(frame)
        began = time.thread_time()
        driver.app.frame(BUDGET)
        times.append(time.thread_time() - began)
    return median(times), quantiles(times, n=100)[-1]


def play(recipe, size=(1280, 720), zoomed=True):
    """Run the best route with trail, ghost, hint, sparks and sound. Zoomed, the camera has to follow."""
    with app(size) as driver:
        level = replace(build(recipe), world=WORLD)
        driver.app.stack.go(to.Play(level, LevelMode(timed=True), friend=Run(level.maze, "RDLU" * 99)))
        driver.settle()
        driver.ready()
        scene = driver.scene
        camera = scene.run_view.board.camera
        while zoomed and camera.shows_all:
            driver.tap("equals")
        driver.tap("r")
        driver.ready()
        moves = scene.solved.best.moves

        def keep_busy(frame):
            if scene.live.run.state.ending or not frame:
                scene.begin(0)
                scene.live.plan.extend(moves)
            if frame % 30 == 0:
                scene.run_view._effects.burst(scene.run_view.state.at, (255, 255, 255), 18)
                scene.run_view.announce()
            if frame % 200 == 1:
                scene.controller.assistance._show_hint(
                    scene.live.run.state, scene.solved.best._replace(moves="".join(scene.live.plan))
                )

        surface = driver.app.window.get_surface()
        return *frame_times(driver, keep_busy), timed(surface.blit, surface.copy())[0]


def three_foes(seed):
    """The best route past a minotaur, a guard and a wraith, with power and a knockout's effects, on 18x10 cells."""
    maze = build(Recipe(width=18, height=10, seed=seed, loops=0.2, gems=3, dashes=1)).maze
    rows, (x, y) = [list(row) for row in rows_from_maze(maze)], Run(maze, Solver(maze).solve().route.moves[:2]).state.at
    rows[y][x] = "P"
    for glyph, (x, y) in {"M": (34, 1), "G": (18, 9), "W": (2, 19)}.items():
        rows[y][x] = glyph
    with app() as driver:
        driver.play(Level("Three foes", maze_from_rows(list(map("".join, rows)), maze.dashes), world=WORLD))
        scene, theme = driver.scene, driver.app.canvas().theme

        def keep_busy(frame):
            if scene.live.run.state.ending or not frame:
                scene.begin(0)
                scene.live.plan.extend(scene.solved.best.moves)
            if frame % 60 == 30:
                scene.run_view._reactions._fling(MINOTAUR, scene.run_view.state.at, 0, theme, lively=True)

        return frame_times(driver, keep_busy)


def two_views(seed):
    """The computer in both seats of a split screen, from the start of a race, with the next maze being made."""
    with app() as driver:
        racing = race(driver, Setup("Fierce", "Keen", "Expert"), seed=seed)
        hurry(driver, lambda: racing.race.clock >= 0)
        return frame_times(driver, lambda frame: None)


def hint_on_a_huge_maze(seed):
    def ask(scene):
        scene.begin(0)
        scene.controller.assistance.ask_for_hint()

    with app() as driver:
        driver.play(build(Recipe(width=1000, height=1000, seed=seed, loops=0.1)))
        return frame_times(driver, lambda frame: driver.scene.controller.assistance.searching or ask(driver.scene))


def drag_the_timeline(seed, view):
    with app() as driver:
        driver.app.stack.go(to.AutoSolve(build(Recipe(width=200, height=200, seed=seed)), view_named(view)))
        driver.settle()
        transport = driver.scene.transport
        return frame_times(driver, lambda frame: transport.seek(transport.length * (frame * 7 % FRAMES) / FRAMES))


def within_budget(work, usual, slow):
    return at_most(f"{work}: 99th percentile (median {milliseconds(usual)})", slow, "60 a second", BUDGET, 1)


def rows():
    busy, busy_slow, blit = medians(lambda seed: play(replace(PRESETS["Expert"], seed=seed)))
    yield at_most("a frame of an Expert level, all effects, camera moving", busy, "one full-window blit", blit, 8)
    yield within_budget("the same", busy, busy_slow)
    # Side by side for each seed, since a shared machine's speed drifts. Each is seen as it opens.
    small, _, _, scrolling, _, _, huge, huge_slow, _ = medians(
        lambda seed: [time for side in (20, 60, 1000) for time in play(Recipe("prim", side, side, seed), zoomed=False)]
    )
    yield at_most("a frame on 1000x1000 cells", huge, "on 20x20 cells, which stand still", small, 1.25)
    yield at_most("the same", huge, "on 60x60 cells, which scroll too", scrolling, 1.25)
    yield within_budget("the same", huge, huge_slow)
    yield within_budget("the same while hints are searched for", *medians(hint_on_a_huge_maze))
    yield within_budget("a frame with three foes and a pellet, 18x10 cells", *medians(three_foes))
    yield within_budget("a frame of a race with two views, Expert level", *medians(two_views))
    sharp, sharp_slow, _ = medians(lambda seed: play(replace(PRESETS["Expert"], seed=seed), (3840, 2160)))
    yield within_budget("a frame of play at 3840x2160", sharp, sharp_slow)
    for name in ("A*", "Kruskal"):
        yield within_budget(
            f"dragging {name}'s timeline, 200x200 cells",
            *medians(lambda seed, name=name: drag_the_timeline(seed, name)),
        )
