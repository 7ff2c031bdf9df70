"""The player's language. Words stay English until a window chooses a catalogue, so the command line's never change."""

from gettext import NullTranslations

_catalogue = NullTranslations()


def speak(catalogue: NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue


def tr(text: str, /, **values: object) -> str:
    """A whole phrase, with its `{names}` filled in."""
    words = _catalogue.gettext(text) if text else ""
    return words.format(**values) if values else words


def tr_count(one: str, many: str, count: int, /, **values: object) -> str:
    """A phrase whose form depends on its `{count}`."""
    return _catalogue.ngettext(one, many, count).format(count=count, **values)


def phrase(text: str) -> str:
    """Marks the words in a table for the catalogue. They go through `tr` when they are shown."""
    return text
