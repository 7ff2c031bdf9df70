"""Updates each catalogue with the game's phrases, compiles it, and lists what is left to translate.

python tests/tools/catalogues.py            all the languages in assets/locales
python tests/tools/catalogues.py it nl      only these, which are begun if they are new
"""

import ast
import re
import sys
from functools import cache
from gettext import NullTranslations
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po, write_po

from game.storage.levels.campaign import campaign, campaign_worlds
from game.ui.look.theme import theme_names, theme_title

ROOT = Path(__file__).parents[2]
LOCALES = ROOT / "assets" / "locales"
_KEYWORDS = {"tr": (1,), "phrase": (1,), "tr_count": (1, 2)}  # which arguments are text to translate
_PLACEHOLDER = re.compile(r"(\{[^{}]*\}|[{}])")
_HEADER = "# Maze Dash. Model-written; docs/languages.md says how to correct it."
_NOTES = {",": ["What stands between the thousands in 1,000,000."]}


def marked(source):
    """Return the phrases that some code marks: each a string, or a singular and its plural."""
    # Babel overlooks a call inside an f-string or inside another call's brackets, so each gets a line of its own.
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    markers = [call for call in calls if getattr(call.func, "id", "") in _KEYWORDS]
    lines = [ast.unparse(ast.Call(call.func, call.args, [])) for call in markers]
    return {found[1] for found in extract("python", BytesIO("\n".join(lines).encode()), _KEYWORDS)}


@cache
def template():
    """Return every phrase of the code, the levels and the themes."""
    phrases = {words for path in (ROOT / "game").rglob("*.py") for words in marked(path.read_text("utf-8"))}
    phrases |= {words for file in campaign().values() for words in (file.name, file.lesson) if words}
    phrases |= {world.name for world in campaign_worlds()}
    return frozenset(phrases | {theme_title(name) for name in theme_names()})


def forms(words):
    """Return a phrase or its translation as a tuple, whether or not it has plural forms."""
    return (words,) if isinstance(words, str) else tuple(words)


def read(folder):
    with (folder / "mazedash.po").open(encoding="utf-8-sig") as file:
        return read_po(file, abort_invalid=True)


def update(folder, wanted):
    """Add new phrases to a language's .po file, drop stale ones, and compile its .mo file."""
    source = folder / "mazedash.po"
    catalogue = read(folder) if source.exists() else Catalog(folder.name, header_comment=_HEADER, fuzzy=False)
    phrases = Catalog(creation_date=catalogue.creation_date)
    for words in wanted:
        phrases.add(words, auto_comments=_NOTES.get(words, ()))
    catalogue.update(phrases, no_fuzzy_matching=True)
    catalogue.project, catalogue.version = "Maze Dash", ""
    for message in catalogue:
        message.flags &= {"fuzzy"}  # Babel takes "100% of" for a format
    folder.mkdir(exist_ok=True)
    with source.open("wb") as file:  # sorted and without locations, so that moving code changes nothing
        write_po(file, catalogue, width=None, no_location=True, sort_output=True, ignore_obsolete=True)
    (folder / "mazedash.mo").write_bytes(compiled(folder))


def compiled(folder):
    """Return the .mo file for a language's .po file. A faulty phrase is left out, so the game shows its English."""
    catalogue, output = read(folder), BytesIO()
    for message in [message for message in catalogue if message.id and _fault(message)]:
        catalogue.delete(message.id)
    write_mo(output, catalogue)
    return output.getvalue()


def faults(folder, wanted):
    """Return a line for each phrase that is stale, missing or wrongly translated."""
    messages = {message.id: message for message in read(folder) if message.id}
    found = [("stale", words) for words in messages.keys() - wanted]
    found += [(_fault(messages[words]) if words in messages else "missing", words) for words in wanted]
    return sorted(f"{fault}: {forms(words)[0]}" for fault, words in found if fault)


def _fault(message):
    if message.fuzzy or not all(forms(message.string)):
        return "missing"
    # Even a singular needs its {count}: in Russian it also serves for 21, and in French for 0.
    english = set(_PLACEHOLDER.findall(forms(message.id)[-1]))
    differ = any(set(_PLACEHOLDER.findall(form)) != english for form in forms(message.string))
    return "placeholders differ" if differ else ""


class Pseudo(NullTranslations):
    """English in brackets and accents, and 40% longer. A plain vowel on screen has not been marked."""

    _ACCENTS = str.maketrans("aeiouAEIOU", "àéîöüÀÉÎÖÜ")

    def __init__(self):
        super().__init__()
        self._known = {forms(words)[0] for words in template()}

    def gettext(self, message):
        return self._disguised(message) if message in self._known else message

    def ngettext(self, one, many, count):
        return self._disguised(one if count == 1 else many)

    def _disguised(self, message):
        parts = _PLACEHOLDER.split(message)
        parts[::2] = (part.translate(self._ACCENTS) for part in parts[::2])
        padding = round(0.4 * len("".join(parts[::2]))) - 1  # the brackets are about a letter wide
        return f"[{''.join(parts)}{('xñ ' * padding)[:padding]}]"


def folders():
    return sorted(path.parent for path in LOCALES.glob("*/mazedash.po"))


def main(codes):
    wanted, left = template(), 0
    for folder in [LOCALES / code for code in codes] or folders():
        try:
            update(folder, wanted)
            found = faults(folder, wanted)
        except (PoFileError, UnicodeDecodeError) as error:
            found = [f"mazedash.po cannot be read: {error}"]
        print(f"{folder.name}: {len(wanted)} phrases, {len(found)} to do", *found[:20], sep="\n  ")
        left += len(found)
    return bool(left)


if __name__ == "__main__":
    sys.exit(__doc__ if any(code.startswith("-") for code in sys.argv[1:]) else main(sys.argv[1:]))
