"""Renders auto-solve to a PNG or a GIF, without a window."""

from collections.abc import Callable, Iterable, Iterator
from io import BytesIO
from pathlib import Path

import pygame
from PIL import Image
from pygame import FRect, Surface

from game.core.level import Level
from game.core.model.errors import MazeError
from game.core.run.solved_level import prepare_to_play
from game.core.watch.views import View
from game.storage.files import check_writable, write_file
from game.storage.save.settings import Settings
from game.ui.feedback import Feedback
from game.ui.look.canvas import HEADER, MARGIN, Canvas
from game.ui.look.theme import Theme, theme_for
from game.ui.scenes.auto_solve.stage import Stage

SIZE = (1280, 720)
MAX_FRAMES = 100  # a longer timeline skips steps
_GIF_SECONDS, _MAX_FRAME_SECONDS, _LAST_FRAME_SECONDS = 12, 0.6, 3


def render_frame(stage: Stage, theme: Theme) -> Image.Image:
    canvas = Canvas(Surface(SIZE, depth=32), theme)
    canvas.clear(canvas.surface.get_rect())
    box = FRect(MARGIN, HEADER - 8, canvas.width - 2 * MARGIN, canvas.height - HEADER - 8)
    stage.draw_title(canvas, box.left, box.width)
    stage.draw(canvas, box)
    return Image.frombytes("RGB", SIZE, pygame.image.tobytes(canvas.surface, "RGB"))


def frames(stage: Stage, theme: Theme) -> Iterator[Image.Image]:
    """Yield the frames of a GIF."""

    def at(step: int) -> Image.Image:
        stage.seek(step)
        return render_frame(stage, theme)

    palette = shared_palette([at(stage.steps * third // 3) for third in (1, 2, 3)])
    count = min(stage.steps, MAX_FRAMES - 1)
    for index in range(count + 1):
        yield palette(at(stage.steps * index // max(1, count)))


def shared_palette(samples: list[Image.Image]) -> Callable[[Image.Image], Image.Image]:
    """Return a function that gives a picture the samples' colours. With no dither, unchanged pixels are stored once."""
    width, height = samples[0].size
    montage = Image.new("RGB", (width, len(samples) * height))
    for index, sample in enumerate(samples):
        montage.paste(sample, (0, index * height))
    palette = montage.quantize(method=Image.Quantize.FASTOCTREE)
    return lambda picture: picture.quantize(palette=palette, dither=Image.Dither.NONE)


def write_png(path: Path, picture: Image.Image) -> None:
    picture.save(data := BytesIO(), "PNG")
    write_file(path, data.getvalue())


def write_gif(path: Path, pictures: Iterable[Image.Image], frame_seconds: float | None = None) -> None:
    first, *rest = pictures
    frame_seconds = frame_seconds or min(_MAX_FRAME_SECONDS, _GIF_SECONDS / (1 + len(rest)))
    seconds = [frame_seconds] * len(rest) + [_LAST_FRAME_SECONDS]
    durations = [round(1000 * each, -1) for each in seconds]
    first.save(data := BytesIO(), "GIF", save_all=True, append_images=rest, duration=durations, loop=0)
    write_file(path, data.getvalue())


def film(level: Level, view: View, path: Path) -> Stage:
    """Write the whole timeline as a GIF, or its last step as a PNG, and return the stage that was drawn."""
    if path.suffix.lower() not in (".gif", ".png"):
        raise MazeError(f"watch writes a .gif or a .png, unlike {path}")
    check_writable(path)
    pygame.font.init()
    settings = Settings(reduced_motion=True)
    stage = Stage(prepare_to_play(level), view, settings, Feedback())
    theme = theme_for(settings.theme, level.world)
    if path.suffix.lower() == ".gif":
        write_gif(path, frames(stage, theme))
    else:
        stage.seek(stage.steps)
        write_png(path, render_frame(stage, theme))
    return stage
