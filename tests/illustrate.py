"""Copies a tour's pictures into the docs, and joins its animation: `python -m tests.illustrate FOLDER`."""

import sys
from pathlib import Path

from PIL import Image

from tests.driver import FRAME
from tests.tour import FRAMES_A_PICTURE

PICTURES = Path(__file__).parent.parent / "docs" / "pictures"
WANTED = ["time-trial", "results-debrief", "campaign", "prim", "kruskal", "astar-inspect", "race", "editor"]


def main(folder):
    PICTURES.mkdir(exist_ok=True)
    for name in WANTED:
        (path,) = folder.glob(f"1280x720-??-{name}.png")
        Image.open(path).save(PICTURES / f"{name}.png", optimize=True)
    frames = [Image.open(path).convert("RGB") for path in sorted(folder.glob("animation/*.png"))]
    # With one palette and no dither, the walls are the same in every frame and are stored once.
    palette = frames[len(frames) // 3].quantize(method=Image.Quantize.MAXCOVERAGE)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    milliseconds = round(1000 * FRAME * FRAMES_A_PICTURE, -1)
    first.save(PICTURES / "play.gif", save_all=True, append_images=rest, duration=milliseconds, loop=0)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
