"""Draws plain SVG with pygame, and a page of a PDF with PDFium.

A small file can ask either library for any amount of work, or crash it, so they run in a process of their own.
"""

import io
import os
import subprocess
import sys

_SVG_SECONDS, _PAGE_SECONDS = 4, 12  # a page is the larger bitmap, and its file may hold a photograph
_PAGE_PIXELS = 2600  # on the longer side


def rendered(data: bytes, page: int | None = None) -> bytes:
    """Return an SVG, or this page of a PDF, as a bitmap file; or else a word for what went wrong.

    Raises `TimeoutExpired`.
    """
    if getattr(sys, "frozen", False):  # a packaged game has no Python to start
        return _bitmap(data, page)
    command = [sys.executable, "-P", __file__, *([] if page is None else [str(page)])]
    seconds = _SVG_SECONDS if page is None else _PAGE_SECONDS
    return subprocess.run(command, input=data, capture_output=True, timeout=seconds).stdout


def _bitmap(data: bytes, page: int | None = None) -> bytes:
    file = io.BytesIO()
    try:
        if page is None:
            os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
            import pygame

            pygame.image.save(pygame.image.load(io.BytesIO(data), "maze.svg"), file, "maze.tga")
        else:
            from pypdfium2 import PdfDocument  # type: ignore[import-untyped]

            with PdfDocument(data) as document:
                if page >= len(document):
                    return b"end"
                sheet = document[page]
                sheet.render(_PAGE_PIXELS / max(sheet.get_size())).to_pil().save(file, "TGA")
    except RuntimeError as error:  # which both libraries' errors are
        return b"password" if "password" in str(error) else b"damaged"
    return file.getvalue()


if __name__ == "__main__":
    sys.stdout.buffer.write(_bitmap(sys.stdin.buffer.read(), *map(int, sys.argv[1:])))
