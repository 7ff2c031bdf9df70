"""Translates text into the player's language.

Text stays English until the window sets a catalogue, so the command line's output never changes.
"""

from gettext import NullTranslations
from string import Formatter
from typing import Any

_catalogue = NullTranslations()


class _NumberFormatter(Formatter):
    """Formats `{:,}` with the language's own thousands separator. Most would read 1,024 as a fraction."""

    def format_field(self, value: Any, format_spec: str) -> str:
        text = format(value, format_spec)
        return text.replace(",", tr(",")) if "," in format_spec else text


_fill = _NumberFormatter().format


def set_language(catalogue: NullTranslations) -> None:
    """Use this catalogue for all later translations."""
    global _catalogue
    _catalogue = catalogue


def tr(text: str, /, **values: object) -> str:
    """Return the translation of a whole phrase, with its `{names}` filled in."""
    translated = _catalogue.gettext(text) if text else ""
    return _fill(translated, **values) if values else translated


def tr_count(one: str, many: str, count: int, /, **values: object) -> str:
    """Return the translation of a phrase in the plural form that suits its `{count}`."""
    return _fill(_catalogue.ngettext(one, many, count), count=count, **values)


def number_text(number: int) -> str:
    """Return a number with the language's thousands separator."""
    return _fill("{:,}", number)


def phrase(text: str) -> str:
    """Mark text for the catalogues and return it unchanged. Pass it to `tr` when it is shown."""
    return text
