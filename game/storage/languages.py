"""The catalogues in `assets/locales`, and which of them suits the player."""

from collections.abc import Iterable
from functools import cache
from gettext import GNUTranslations, NullTranslations
from importlib.resources import files
from io import BytesIO

from game.core.words import phrase

ENGLISH = "en"
_OWN_NAME = phrase("English")  # each catalogue gives its own language's name for this
_FOLDER = files("game.assets") / "locales"


def languages() -> dict[str, str]:
    """What each language calls itself, by its code."""
    return {code: catalogue(code).gettext(_OWN_NAME) for code in _codes()}


def first_known(wanted: Iterable[str]) -> str:
    return next((code for code in wanted if code in _codes()), ENGLISH)


@cache
def catalogue(code: str) -> NullTranslations:
    if code == ENGLISH:
        return NullTranslations()
    return GNUTranslations(BytesIO((_FOLDER / code / "mazedash.mo").read_bytes()))


def _codes() -> list[str]:
    return [ENGLISH, *sorted(folder.name for folder in _FOLDER.iterdir() if (folder / "mazedash.mo").is_file())]
