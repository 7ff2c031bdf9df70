"""The player's language. Words stay English until a window chooses a catalogue, so the command line's never change."""

from gettext import NullTranslations
from string import Formatter
from typing import Any

_catalogue = NullTranslations()


class _Figures(Formatter):
    """Most languages would read the comma in 1,024 as a decimal point."""

    def format_field(self, value: Any, format_spec: str) -> str:
        text = format(value, format_spec)
        return text.replace(",", tr(",")) if "," in format_spec else text


_fill = _Figures().format


def speak(catalogue: NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue


def tr(text: str, /, **values: object) -> str:
    """A whole phrase, with its `{names}` filled in."""
    words = _catalogue.gettext(text) if text else ""
    return _fill(words, **values) if values else words


def tr_count(one: str, many: str, count: int, /, **values: object) -> str:
    """A phrase whose form depends on its `{count}`."""
    return _fill(_catalogue.ngettext(one, many, count), count=count, **values)


def number_text(number: int) -> str:
    return _fill("{:,}", number)


def phrase(text: str) -> str:
    """Marks the words in a table for the catalogue. They go through `tr` when they are shown."""
    return text
