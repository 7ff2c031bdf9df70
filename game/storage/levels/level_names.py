"""A level's name in the player's language. Records and replays keep the English, so they suit every language."""

import re

from game.core.i18n import tr
from game.core.level import MADE_UP_NAMES

_PATTERNS = {name: re.compile(re.sub(r"\{(\w+)\}", r"(?P<\1>[0-9-]+)", name)) for name in MADE_UP_NAMES}


def shown_name(name: str) -> str:
    """Return the name to show. Only the game's own are translated: a player's level called "Heart" stays so."""
    from game.storage.levels.campaign import campaign  # the first frame does not wait for the formats

    for english, pattern in _PATTERNS.items():
        if found := pattern.fullmatch(name):
            return tr(english, **found.groupdict())
    translated = tr(name)
    return translated if translated == name or any(file.name == name for file in campaign().values()) else name
