import os
from pathlib import Path

from game.core.run.medals import Medal
from game.core.run.run import Run
from game.formats.replay import write_replay
from game.storage.levels.campaign import campaign
from game.ui.scenes.results.results import Results
from tests.support.players import paced, with_wrong_turns
from tests.tools.chapters import level_with, showpiece


def time_trial(driver):
    level = showpiece()
    driver.play(level, timed=True)
    moves = driver.scene.solved.best.moves
    driver.steer(paced(level.maze, with_wrong_turns(level.maze, moves, 3, seed=1), pause=1))
    driver.until(lambda: driver.screen == Results)
    driver.wait(1.5)
    yield "results-debrief"
    driver.tap("r")
    yield "countdown"
    driver.ready()
    gems = [state.gems.bit_count() for state in Run(level.maze, moves).states]
    driver.steer(moves[: gems.index(2) + 14])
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
    level = level_with("sentries")
    driver.play(level)
    for command in driver.scene.solved.best.moves:
        driver.steer(command)
        if driver.run.state.at in level.maze.patrolled and driver.scene.live.steering.stopped:
            break
    driver.until(lambda: driver.run.state.ending)
    yield "caught"
    driver.home()
    driver.play(next(file.level() for file in campaign().values() if file.source.dashes))
    moves = driver.scene.solved.best.moves
    driver.steer(moves[: next(index for index, move in enumerate(moves) if move.islower())])
    driver.down("space")
    yield "aiming"
    driver.up("space")
    driver.home()
    driver.play(level_with(fog=True))
    driver.steer(driver.scene.solved.best.moves[:40])
    yield "fog"
    driver.home()
    driver.play(level_with("portals", "one_ways"))
    driver.tap("tab")
    driver.wait(2)
    yield "autopilot"


def free_play(driver):
    driver.choose("Free play")
    driver.focus("Preset")
    driver.tap("left")
    driver.wait(1)
    yield "free-play"
    driver.choose("Foes")
    yield "free-play-foes"
    driver.choose("Done")
    driver.fill_in("Size in cells", "200x200")
    driver.choose("Play")
    driver.ready()
    driver.steer(driver.scene.solved.best.moves[:120])
    driver.app.feedback.say("")
    yield "large-maze"


CHAPTERS = [time_trial, hazards, free_play]
