"""Brings every catalogue up to date with the game's words, compiles it, and lists what is left to do.

python tests/catalogues.py            all the languages in assets/locales
python tests/catalogues.py it nl      only these, which are begun if they are new
"""

import ast
import re
import sys
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from game.storage.campaign import campaign

ROOT = Path(__file__).parent.parent
LOCALES = ROOT / "assets" / "locales"
_LITERALS = {"tr": 1, "phrase": 1, "tr_count": 2}  # how many of a call's first arguments are words
_PLACEHOLDER = re.compile(r"(\{[^{}]*\}|[{}])")


def marked(source):
    """The words that some code marks: a phrase, or a pair of singular and plural."""
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        arguments = call.args[: _LITERALS.get(getattr(call.func, "id", ""), 0)]
        if words := tuple(one.value for one in arguments if isinstance(one, ast.Constant) and one.value):
            yield words if len(words) > 1 else words[0]


def template():
    """All that needs translating, with the files that it comes from."""
    found = Catalog()
    for path in sorted((ROOT / "game").rglob("*.py"), key=Path.as_posix):
        for words in marked(path.read_text("utf-8")):
            found.add(words, locations=[(path.relative_to(ROOT).as_posix(), None)])
    for level_id, file in campaign().items():
        for words in filter(None, (file.name, file.lesson)):
            found.add(words, locations=[(f"levels/{level_id}.toml", None)])
    found["English"].auto_comments = ["Not the word for English: the name of this language, in itself."]
    return found


def read(folder):
    return read_po(BytesIO((folder / "mazedash.po").read_bytes()), abort_invalid=True)


def update(folder, wanted):
    source = folder / "mazedash.po"
    heading = "# Maze Dash. Model-written; docs/languages.md says how to correct it."
    new = Catalog(folder.name, header_comment=heading, project="Maze Dash", fuzzy=False)
    catalogue = read(folder) if source.exists() else new
    catalogue.update(wanted, update_creation_date=False)
    folder.mkdir(exist_ok=True)
    with source.open("wb") as file:
        write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
    (folder / "mazedash.mo").write_bytes(_compiled(read(folder)))


def faults(folder, wanted):
    catalogue = read(folder)
    have, needed = ({message.id for message in one if message.id} for one in (catalogue, wanted))
    found = [f"missing: {words}" for words in needed - have] + [f"stale: {words}" for words in have - needed]
    found += [f"{fault}: {one.id}" for one in catalogue if one.id and (fault := _fault(one, catalogue.num_plurals))]
    if _contents((folder / "mazedash.mo").read_bytes()) != _contents(_compiled(catalogue)):
        found.append("not compiled: run tests/catalogues.py")
    return sorted(found)


def _fault(message, plurals):
    english, forms = (message.id[1], message.string) if message.pluralizable else (message.id, [message.string])
    if not all(forms) or (message.pluralizable and len(forms) != plurals):
        return "missing"
    if message.fuzzy:
        return "fuzzy"
    # Even a singular needs its {count}: in Russian it also serves for 21, and in French for 0.
    if any(set(_PLACEHOLDER.findall(form)) != set(_PLACEHOLDER.findall(english)) for form in forms):
        return "placeholders differ"
    return None


def _compiled(catalogue):
    write_mo(file := BytesIO(), catalogue)
    return file.getvalue()


def _contents(compiled):
    """The header is left out, as it names the version of Babel."""
    translations = GNUTranslations(BytesIO(compiled))
    return translations._catalog | {"": translations.info()["plural-forms"]}


class Pseudo(NullTranslations):
    """English in accents and a third longer. What still looks plain on screen has not been marked."""

    _ACCENTS = str.maketrans("aeiouAEIOU", "àéîöüÀÉÎÖÜ")

    def gettext(self, message):
        parts = _PLACEHOLDER.split(message)
        parts[::2] = (part.translate(self._ACCENTS) for part in parts[::2])
        return "".join(parts) + "·" * (len(message) // 3)

    def ngettext(self, one, many, count):
        return self.gettext(one if count == 1 else many)


def folders():
    return sorted(path.parent for path in LOCALES.glob("*/mazedash.po"))


def main(codes):
    wanted, left = template(), 0
    for folder in [LOCALES / code for code in codes] or folders():
        update(folder, wanted)
        found = faults(folder, wanted)
        print(f"{folder.name}: {len(wanted)} phrases, {len(found)} to do", *found[:20], sep="\n  ")
        left += len(found)
    return bool(left)


if __name__ == "__main__":
    sys.exit(__doc__ if any(code.startswith("-") for code in sys.argv[1:]) else main(sys.argv[1:]))
