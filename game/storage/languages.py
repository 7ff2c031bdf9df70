"""The catalogues in `assets/locales`, and which of them suits the player.

They are gettext's `.po` files, read as they are: a correction shows with no step to compile it.
"""

import json
import re
from collections.abc import Iterable
from functools import cache
from gettext import NullTranslations, c2py
from importlib.resources import files

from game.core.words import phrase

ENGLISH = "en"
_OWN_NAME = phrase("(this language’s name for itself)")
_FOLDER = files("game.assets") / "locales"
_FIELD = re.compile(r'^(msgid|msgstr)(?:\[\d\])? +((?:".*"\s*)+)', re.MULTILINE)


class Catalogue(NullTranslations):
    def __init__(self, source: str) -> None:
        super().__init__()
        self.forms: dict[str, list[str]] = {}  # by the English, which for a plural is its singular
        for keyword, lines in _FIELD.findall(source):
            text = "".join(json.loads(line) for line in lines.strip().splitlines() if line)
            if keyword == "msgid":
                forms = self.forms[text] = []
            else:
                forms.append(text)
        self.header = self.forms.pop("")[0]
        plurals, rule = re.findall(r"nplurals=(\d); *plural=([^;\n]+)", self.header)[0]
        self.plurals, self._form_for = int(plurals), c2py(rule)

    def gettext(self, message: str) -> str:
        return self._form(message, 0) or message

    def ngettext(self, one: str, many: str, count: int) -> str:
        return self._form(one, self._form_for(count)) or super().ngettext(one, many, count)

    def _form(self, english: str, index: int) -> str:
        forms = self.forms.get(english, [])
        return forms[index] if index < len(forms) else ""


def languages() -> dict[str, str]:
    """What each language calls itself, by its code."""
    return {code: "English" if code == ENGLISH else catalogue(code).gettext(_OWN_NAME) for code in _codes()}


def first_known(wanted: Iterable[str]) -> str:
    return next((code for code in wanted if code in _codes()), ENGLISH)


@cache
def catalogue(code: str) -> NullTranslations:
    if code == ENGLISH:
        return NullTranslations()
    return Catalogue((_FOLDER / code / "mazedash.po").read_text("utf-8-sig"))


def _codes() -> list[str]:
    return [ENGLISH, *sorted(folder.name for folder in _FOLDER.iterdir() if (folder / "mazedash.po").is_file())]
