"""Draws plain SVG with pygame. A small file can ask for any amount of work, so this runs in a process of its own."""

import io
import os
import subprocess
import sys

_SECONDS = 4


def rendered(svg: bytes) -> bytes:
    """RGBA pixels, or none if pygame fails. Raises `TimeoutExpired`."""
    if getattr(sys, "frozen", False):  # a packaged game has no Python to start
        return _pixels(svg)
    return subprocess.run([sys.executable, "-P", __file__], input=svg, capture_output=True, timeout=_SECONDS).stdout


def _pixels(svg: bytes) -> bytes:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    import pygame

    try:
        return pygame.image.tobytes(pygame.image.load(io.BytesIO(svg), "maze.svg"), "RGBA")
    except pygame.error:
        return b""


if __name__ == "__main__":
    sys.stdout.buffer.write(_pixels(sys.stdin.buffer.read()))
