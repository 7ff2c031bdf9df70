"""What making the sound costs a frame, from launch through a change of world."""

import os
import time

import numpy as np
import pygame

from game.ui.audio import BUFFER, Audio
from tests.benchmarks.measure import Row, milliseconds

WORLDS = [0, 3]  # those with the longest bars
FRAMES = 240  # in each


def frame_costs(rate):
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    pygame.mixer.init(rate, -16, 2, BUFFER, allowedchanges=0)
    audio = Audio()
    for world in np.repeat(WORLDS, FRAMES):
        began = time.thread_time()  # not the process's time, which includes the mixer's own thread
        audio.music(world)
        audio.update()
        yield time.thread_time() - began
        time.sleep(1 / 60)
    audio.close()


def rows():
    for rate in 48_000, 96_000, 192_000:
        usual, worst = np.percentile(list(frame_costs(rate)), [99, 100])
        work = f"making sound at {rate // 1000} kHz: 99th-percentile frame, worst frame"
        yield Row(work, f"{milliseconds(usual)}, {milliseconds(worst)}")
