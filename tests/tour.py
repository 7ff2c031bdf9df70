"""Saves a picture of every screen and state: `python tests/tour.py FOLDER`.

It drives the real app with posted events, and needs no display. The frames of the README's animation go
in FOLDER/animation.
"""

import os
import sys
import tempfile
from dataclasses import replace
from functools import cache
from pathlib import Path
from unittest.mock import patch

sys.path.insert(0, str(Path(__file__).parent.parent))

import tests  # noqa: F401  (sets pygame's environment)

# isort: split
import pygame

from game.core.generate.recipe import PRESETS
from game.core.level import build
from game.core.model.tiles import Kind
from game.core.play.medals import Medal
from game.core.play.run import Run
from game.formats.replay import write_replay
from game.storage.campaign import campaign
from tests.driver import Driver
from tests.players import paced, with_wrong_turns

SIZES = [(1280, 720), (800, 600), (3840, 2160)]
ANIMATION_FRAMES, FRAMES_A_PICTURE = 150, 3


@cache
def level_with(*kinds, sentries=False, fog=False):
    """The first campaign level that has all of these."""
    for file in campaign().values():
        level = file.level()
        if all(map(level.maze.places, kinds)) and bool(level.maze.sentries) >= sentries and level.fog == fog:
            return level
    raise LookupError("the campaign has no such level")


def showpiece():
    """One of everything."""
    return build(replace(PRESETS["Hard"], width=24, seed=11), "Night Market")


def home(driver):
    driver.app.unwind(keep=1)
    driver.app.say("")
    driver.frames()


def first_steps(driver):
    driver.wait(2)
    yield "menu"
    driver.choose("Campaign")
    yield "campaign-new"
    driver.tap("return")
    driver.wait(0.3)
    yield "carving"
    driver.wait(1.3)
    yield "first-level"
    driver.win()
    yield "results-campaign"
    driver.choose("Next maze")
    driver.ready()
    driver.tap("escape")
    yield "pause"
    driver.tap("f1")
    yield "help"


def time_trial(driver):
    level = showpiece()
    driver.play(level, timed=True)
    moves = driver.scene.solved.best.moves
    driver.steer(paced(level.maze, with_wrong_turns(level.maze, moves, 3, seed=1), pause=1))
    driver.until(lambda: driver.screen == "Results")
    driver.wait(1.5)
    yield "results-debrief"
    driver.tap("r")
    yield "countdown"
    driver.ready()
    driver.steer(moves[: Run(level.maze, moves).splits[2] + 14])
    driver.tap("h")
    driver.until(lambda: driver.run.hints)
    yield "time-trial"
    driver.tap("r")
    driver.ready()
    driver.win()
    driver.wait(0.35)
    assert driver.scene.medal is Medal.PERFECT
    yield "results-perfect"
    replay = Path(os.environ["MAZEDASH_HOME"]) / "friend.replay"
    replay.write_text(write_replay(level, driver.app.scenes[-2].live.run))
    driver.drop(replay)
    driver.tap("right", "right", "right")
    yield "replay"


def hazards(driver):
    level = level_with(sentries=True)
    driver.play(level)
    for command in driver.scene.solved.best.moves:
        driver.steer(command)
        if driver.run.state.at in level.maze.patrolled and driver.scene.live.steering.stopped:
            break
    driver.until(lambda: driver.run.state.ending)
    yield "caught"
    home(driver)
    driver.play(next(file.level() for file in campaign().values() if file.source.dashes))
    moves = driver.scene.solved.best.moves
    driver.steer(moves[: next(index for index, move in enumerate(moves) if move.islower())])
    driver.down("space")
    yield "aiming"
    driver.up("space")
    home(driver)
    driver.play(level_with(fog=True))
    driver.steer(driver.scene.solved.best.moves[:40])
    yield "fog"
    home(driver)
    driver.play(level_with(Kind.PORTAL, Kind.ONE_WAY))
    driver.tap("tab")
    driver.wait(2)
    yield "autopilot"


def free_play(driver):
    driver.choose("Free play")
    driver.focus("Preset")
    driver.tap("left", "left")
    driver.wait(1)
    yield "free-play"
    driver.fill_in("Size in cells", "200x200")
    driver.choose("Play")
    driver.ready()
    driver.steer(driver.scene.solved.best.moves[:120])
    driver.app.say("")
    yield "large-maze"


def rush(driver):
    driver.choose("Rush")
    for cleared in range(1, 4):
        driver.ready()
        driver.steer(driver.scene.solved.best.moves)
        driver.until(lambda cleared=cleared: driver.scene.level.name == f"Maze {cleared + 1}")
    driver.ready()
    driver.steer(driver.scene.solved.best.moves[:10])
    yield "rush"
    driver.scene.rush.ticks_left = 1
    driver.until(lambda: driver.screen == "RushOver")
    yield "rush-over"
    driver.tap("escape")
    driver.choose("Records")
    yield "records"


def auto_solve(driver):
    def seek(share):
        driver.tap("right")
        driver.scene.transport.seek(int(share * driver.scene.transport.length))

    driver.choose("Auto-solve")
    seek(0.45)
    yield "astar"
    driver.tap("i", "right", "right", *["equals"] * 4)
    yield "astar-inspect"
    driver.tap("v", "v", "v")
    while len({pane.ticks for pane in driver.scene.panes}) == 1:
        driver.tap("n")  # until greedy goes wrong
    seek(1)
    yield "race"
    for name in ("prim", "kruskal", "prim-and-kruskal"):
        driver.tap("v")
        seek(0.5)
        yield name
    home(driver)
    driver.choose("Free play")
    driver.focus("Preset")
    driver.tap("left", "left")
    driver.choose("Auto-solve")
    seek(0.5)
    yield "legs"
    driver.tap("e")
    driver.until(lambda: driver.scene.status.startswith("Par"))
    driver.app.say("")
    yield "editor"


def editor(driver):
    driver.choose("My levels", "Draw a small level")
    pixel = driver.scene.board.camera.pixel
    driver.drag(pixel((8, 0)), pixel((8, 10)))
    driver.wait(1)
    yield "editor-no-route"
    driver.tap("escape")
    driver.fill_in("Name", "Ένας πολύ μακρύς λαβύρινθος, with a name that goes on and on and on")
    yield "editor-menu"
    driver.choose("Leave")
    yield "editor-unsaved"
    driver.choose("Save and leave")
    yield "my-levels"
    driver.tap("up", "return")
    yield "opened-level"


def ending(driver):
    for file in list(campaign().values())[1::2]:
        driver.play(file.level(), timed=True)
        driver.skip_to_the_win()
        home(driver)
    driver.choose("Time trial")
    yield "campaign"
    driver.scene.index = len(campaign()) - 1
    driver.tap("tab", "return")
    driver.ready()
    driver.skip_to_the_win()
    driver.choose("The way out")
    driver.wait(1)
    yield "ending"


def settings(driver):
    driver.choose("Settings")
    yield "settings"
    driver.choose("Keys", "Hint")
    yield "keys"
    driver.tap("escape")
    for theme in ("light", "high-contrast"):
        home(driver)
        driver.app.change_setting("theme", theme)
        driver.play(showpiece(), timed=True)
        driver.steer(driver.scene.solved.best.moves[:50])
        driver.post(pygame.JOYBUTTONDOWN, instance_id=0, button=2)
        driver.post(pygame.JOYBUTTONUP, instance_id=0, button=2)
        yield f"{theme}-with-pad"
    driver.app.change_setting("theme", "by world")


CHAPTERS = [first_steps, time_trial, hazards, free_play, rush, auto_solve, editor, ending, settings]


def tour(driver, chapters=CHAPTERS):
    """Gives each state's name while it is on screen."""
    with patch("secrets.randbelow", return_value=7), patch("secrets.randbits", return_value=7):
        for chapter in chapters:
            for name in chapter(driver):
                driver.wait(0.2)
                yield name
            home(driver)


def film(driver, folder):
    folder.mkdir(exist_ok=True)
    driver.play(showpiece(), timed=True)
    frames = []

    def shoot():
        frames.append(None)
        number, skipped = divmod(len(frames), FRAMES_A_PICTURE)
        if not skipped and number <= ANIMATION_FRAMES:
            small = pygame.transform.smoothscale(driver.app.window.get_surface(), (800, 450))
            pygame.image.save(small, folder / f"{number:03}.png")

    driver.steer(driver.scene.solved.best.moves, shoot)


def main(folder):
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as os.environ["MAZEDASH_HOME"]:
        driver = Driver()
        for number, name in enumerate(tour(driver), 1):
            for size in (*SIZES[1:], SIZES[0]):
                driver.resize(size)
                driver.app.frame(0)
                pygame.image.save(
                    driver.app.window.get_surface(), folder / "{}x{}-{:02}-{}.png".format(*size, number, name)
                )
        film(driver, folder / "animation")
        driver.close()


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
