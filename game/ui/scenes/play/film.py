"""Draws a run without a window: for the GIF of a replay, and for the Gymnasium environment."""

import math
from collections.abc import Iterator
from pathlib import Path

import pygame
from PIL import Image
from pygame import Surface

from game.core.i18n import tr
from game.core.level import Level
from game.core.model.errors import MazeError
from game.core.model.rules import TICKS_PER_SECOND
from game.core.run.run import Run, clock_text
from game.storage.files import check_writable
from game.storage.save.settings import Settings
from game.ui.actors.run_view import RunView
from game.ui.feedback import Feedback
from game.ui.look.canvas import HEADER, MARGIN, Canvas
from game.ui.look.theme import theme_for
from game.ui.scenes.auto_solve.film import shared_palette, write_gif
from game.ui.widgets import hud

SIZE = (960, 640)
MAX_FRAMES = 320  # a longer run is sped up to fit
_FRAME_SECONDS = 0.06  # the nearest to a tick that a GIF can state


class RunPainter:
    """Draws a run on the whole of its maze, under the HUD."""

    def __init__(self, level: Level, run: Run, label: str) -> None:
        settings = Settings(reduced_motion=True)
        self._level, self._run, self._label, self._hud = level, run, label, hud.Hud()
        self._canvas = Canvas(Surface(SIZE, depth=32), theme_for(settings.theme, level.world))
        self._view = RunView(level, settings, Feedback(), overview=True, audible=False)
        self._view.start(run, 0)

    def paint(self, tick: int) -> Surface:
        """Return the picture at a tick. The next call draws over it."""
        pygame.font.init()
        canvas, view, run = self._canvas, self._view, self._run
        view.update(min(max(0, tick - view.clock), 2) / TICKS_PER_SECOND, tick)
        canvas.clear(canvas.surface.get_rect())
        with view.showing(canvas, pygame.FRect(0, HEADER, canvas.width, canvas.height - HEADER - MARGIN / 2)):
            pass
        columns = hud.holdings(run.maze, view.state)
        if view.state.ending:
            columns.append((tr("Result"), tr("Won") if view.state.won else tr("Caught")))
        self._hud.draw(canvas, hud.HudData([self._label], self._level.name, clock_text(run.time_at(tick)), columns))
        return canvas.surface


def film_run(level: Level, run: Run, path: Path) -> None:
    """Write a run as a GIF."""
    if path.suffix.lower() != ".gif":
        raise MazeError(f"replay writes a .gif, unlike {path}")
    check_writable(path)
    last = run.state.tick
    stride = max(1, math.ceil(last / (MAX_FRAMES - 1)))

    def pictures(ticks: list[int]) -> Iterator[Image.Image]:
        painter = RunPainter(level, run, tr("Replay") + f"  ×{stride}" * (stride > 1))
        for tick in ticks:
            yield Image.frombytes("RGB", SIZE, pygame.image.tobytes(painter.paint(tick), "RGB"))

    palette = shared_palette(list(pictures([0, last // 2, last])))
    write_gif(path, map(palette, pictures([*range(0, last, stride), last])), _FRAME_SECONDS)
