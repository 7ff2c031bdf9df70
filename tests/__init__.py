"""The tests, the tour and the benchmarks need no display or sound card, and use none even if there is one."""

import os

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
os.environ.update(LANG="en_US.UTF-8", LANGUAGE="en")  # the game follows the system, and the tests read English
