"""Opening large files, and writing and reading a large replay."""

import game
from game.core.level import Level
from game.core.run.run import Run
from game.formats.any_file import read_any
from game.formats.export.by_suffix import exported
from game.formats.replay import read_replay, write_replay
from tests.tools.benchmarks.measure import Row, megabytes, milliseconds, timed


def rows():
    level = Level("Large", game.generate(2000, 2000, seed=1))
    for suffix in (".png", ".txt"):
        data, _ = exported(level, suffix, False, None)
        yield Row(f"open 4001x4001 tiles as {suffix}", milliseconds(timed(read_any, data, "")[0]))
    level = Level("Large", game.generate(1000, 1000, seed=1))
    seconds, text = timed(write_replay, level, Run(level.maze, game.solve(level.maze).moves))
    yield Row("write a replay of 1000x1000 cells", milliseconds(seconds), result=megabytes(len(text)))
    yield Row("read it", milliseconds(timed(read_replay, text)[0]))
