"""From the start of the process to the menu's first frame."""

import os
import subprocess
import sys
import tempfile
from statistics import median

from tests.tools.benchmarks.measure import at_most

LAUNCHES = 15
_REPORT = "import os, time; print(time.process_time(), flush=True); os._exit(0)"
BARE = f"""
import numpy, pygame
pygame.init()
window = pygame.Window(size=(1280, 720))
window.get_surface()
window.flip()
{_REPORT}
"""
GAME = f"""
from game.cli import main
from game.ui.app import App

def first_frame(app):
    app.frame(0)
    {_REPORT}

App.run = first_frame
main([])
"""


def rows():
    with tempfile.TemporaryDirectory() as home:
        # numpy's BLAS would start a thread a core, whose spinning is no part of either launch.
        environment = {**os.environ, "OPENBLAS_NUM_THREADS": "1", "MAZEDASH_HOME": home, "PYTHONPYCACHEPREFIX": home}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed game is compiled, as its dependencies are
        times = [
            [float(subprocess.check_output([sys.executable, "-c", script], env=environment)) for script in (GAME, BARE)]
            for _ in range(LAUNCHES)
        ]
    ours, bare = map(median, zip(*times, strict=True))
    yield at_most("launch to the first menu frame", ours, "pygame, numpy and a window", bare, 1.5)
