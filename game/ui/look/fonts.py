"""The game's font, and the system's for the scripts that it lacks."""

from functools import cache, lru_cache

import pygame
from pygame.font import Font

_SHRINK = 0.6875  # pygame scales its default font by this
_IN_NO_FONT = "\uffff"
# Of Windows, macOS and Linux. Opening every font that is installed would stall a frame for seconds.
# On a Mac without X11, pygame names each font after its file.
_SYSTEM_FONTS = (
    *("segoeui", "microsoftyahei", "yugothic", "malgungothic", "nirmalaui", "leelawadeeui", "segoeuisymbol"),
    *("arialunicode", "arialunicodems", "hiraginosansgb", "applesdgothicneo"),
    *("dejavusans", "notosanscjksc", "notosanscjkjp", "wenquanyimicrohei", "droidsansfallback", "freesans"),
    *("notosansarabic", "notosanshebrew", "notosansdevanagari", "notosansthai"),
)


def font(pixels: int, text: str = "") -> Font:
    """Return the font that has most of the text's letters: the game's own, if it has them all."""
    return _open(None if text.isascii() else _file_for(frozenset(text) - {" "}), pixels)


@lru_cache(1024)
def _file_for(letters: frozenset[str]) -> str | None:
    if all(_has(None, letter) for letter in letters):
        return None
    files = (None, *filter(None, map(pygame.font.match_font, _SYSTEM_FONTS)))
    return max(files, key=lambda file: sum(_has(file, letter) for letter in letters))


@lru_cache(4096)
def _has(file: str | None, letter: str) -> bool:
    """Return whether a font has a letter. SDL cannot say, but a font draws the same box for all that it lacks."""
    try:
        drawn, box = (_open(file, 16).render(f" {one}", True, "white") for one in (letter, _IN_NO_FONT))
    except (pygame.error, OSError):
        return False
    return pygame.image.tobytes(drawn, "RGBA") != pygame.image.tobytes(box, "RGBA")


@lru_cache(48)
def _open(file: str | None, pixels: int) -> Font:
    _forget_fonts_at_quit()
    return Font(file, max(2, pixels if file else round(pixels / _SHRINK)))


@cache
def _forget_fonts_at_quit() -> None:
    """Empty the font cache at `pygame.quit`, which closes the fonts. A Gymnasium program may call it."""
    pygame.register_quit(_open.cache_clear)
    pygame.register_quit(_forget_fonts_at_quit.cache_clear)
