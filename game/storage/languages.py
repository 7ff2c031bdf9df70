"""Loads the compiled gettext catalogues in `assets/locales`, and chooses the one that suits the player."""

import os
import re
from collections.abc import Iterable
from functools import cache
from gettext import GNUTranslations, NullTranslations
from importlib.resources import files

from game.core.i18n import phrase

ENGLISH = "en"
_OWN_NAME = phrase("(this language’s name for itself)")
_FOLDER = files("game.assets") / "locales"
_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")  # in gettext's order


def languages() -> dict[str, str]:
    """Return each usable language's name for itself, by its code."""
    codes = sorted(folder.name for folder in _FOLDER.iterdir())
    return {ENGLISH: "English"} | {code: loaded.gettext(_OWN_NAME) for code in codes if (loaded := _load(code))}


def choose_catalogue(setting: str, system_codes: Iterable[str]) -> NullTranslations:
    """Return the catalogue of the first usable language: the setting's, or else the environment's.

    `system_codes` stand in for an environment that names no language, as is usual on Windows and macOS.
    """
    known = {folder.name for folder in _FOLDER.iterdir()}
    for code in (setting, *(_environment_codes() or system_codes)):
        if code == ENGLISH:
            break
        if code in known and (loaded := _load(code)):
            return loaded
    return NullTranslations()


def _environment_codes() -> list[str]:
    """Return the language codes in the first locale variable that is set: `pt_BR.UTF-8:de` gives pt and de."""
    locales = next(filter(None, map(os.environ.get, _VARIABLES)), "")
    codes = [re.split(r"[-_.@]", locale)[0].lower() for locale in locales.split(":") if locale]
    return [ENGLISH if code in ("c", "posix") else code for code in codes]


@cache
def _load(code: str) -> GNUTranslations | None:
    """Return a language's catalogue, or None if it is missing or damaged."""
    try:
        with (_FOLDER / code / "mazedash.mo").open("rb") as file:
            return GNUTranslations(file)
    except Exception:  # gettext raises whatever the damage happens to cause
        return None
