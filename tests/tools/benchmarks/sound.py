"""What sound costs the thread that draws, from launch through a change of world."""

import time

import numpy as np

from game.ui.sound.audio import Audio
from tests.tools.benchmarks.measure import Row, milliseconds

WORLDS = [0, 3]  # those with the longest bars
FRAMES = 240  # in each


def frame_costs():
    audio = Audio()
    for world in np.repeat(WORLDS, FRAMES):
        began = time.thread_time()  # not the process's time, which includes the mixer's own thread
        audio.music(world)
        audio.update()
        yield time.thread_time() - began
        time.sleep(1 / 60)
    audio.close()


def rows():
    usual, worst = np.percentile(list(frame_costs()), [99, 100])
    yield Row("feeding the mixer: 99th-percentile frame, worst frame", f"{milliseconds(usual)}, {milliseconds(worst)}")
