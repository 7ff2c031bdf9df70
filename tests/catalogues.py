"""Brings every catalogue up to date with the game's words, and lists what is left to do.

python tests/catalogues.py            all the languages in assets/locales
python tests/catalogues.py it nl      only these, which are begun if they are new
"""

import ast
import json
import re
import sys
from gettext import NullTranslations
from pathlib import Path

from game.storage.campaign import campaign
from game.storage.languages import Catalogue
from game.ui.look.theme import theme_names, theme_title

ROOT = Path(__file__).parent.parent
LOCALES = ROOT / "assets" / "locales"
_LITERALS = {"tr": 1, "phrase": 1, "tr_count": 2}  # how many of a call's first arguments are words
_PLACEHOLDER = re.compile(r"(\{[^{}]*\}|[{}])")
_NEW = r"""# Maze Dash. Model-written; docs/languages.md says how to correct it.
msgid ""
msgstr ""
"Language: {code}\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\n"
"""


def marked(source):
    """The words that some code marks: each a phrase alone, or a singular and its plural."""
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        arguments = call.args[: _LITERALS.get(getattr(call.func, "id", ""), 0)]
        if words := tuple(one.value for one in arguments if isinstance(one, ast.Constant) and one.value):
            yield words


def template():
    """All that needs translating, with the files that it comes from."""
    found = {}
    for path in sorted((ROOT / "game").rglob("*.py"), key=Path.as_posix):
        for words in marked(path.read_text("utf-8")):
            found.setdefault(words, set()).add(path.relative_to(ROOT).as_posix())
    for level_id, file in campaign().items():
        for words in filter(None, (file.name, file.lesson)):
            found.setdefault((words,), set()).add(f"levels/{level_id}.toml")
    for name in theme_names():
        found.setdefault((theme_title(name),), set()).add(f"assets/themes/{name}.toml")
    return found


def update(folder, wanted):
    """Keeps the header and the translations, adds new phrases empty, and drops those that the game has lost."""
    file = folder / "mazedash.po"
    source = file.read_text("utf-8-sig") if file.exists() else _NEW.format(code=folder.name)
    catalogue, entries = Catalogue(source), [source.strip().split("\n\n")[0]]
    for words, places in wanted.items():
        slots = [f"msgstr[{form}]" for form in range(catalogue.plurals)] if len(words) > 1 else ["msgstr"]
        forms = catalogue.forms.get(words[0], []) + [""] * len(slots)
        fields = [*zip(("msgid", "msgid_plural"), words, strict=False), *zip(slots, forms, strict=False)]
        lines = [f"{keyword} {json.dumps(text, ensure_ascii=False)}" for keyword, text in fields]
        note = ["#. What stands between the thousands in 1,000,000."] * (words == (",",))
        entries.append("\n".join([*note, f"#: {' '.join(sorted(places))}", *lines]))
    folder.mkdir(exist_ok=True)
    file.write_text("\n\n".join(entries) + "\n", "utf-8", newline="\n")


def faults(folder, wanted):
    catalogue = Catalogue((folder / "mazedash.po").read_text("utf-8-sig"))
    found = [f"stale: {english}" for english in catalogue.forms.keys() - {words[0] for words in wanted}]
    for words in wanted:
        forms = catalogue.forms.get(words[0], [])
        if not all(forms) or len(forms) != (catalogue.plurals if len(words) > 1 else 1):
            found.append(f"missing: {words[0]}")
        # Even a singular needs its {count}: in Russian it also serves for 21, and in French for 0.
        elif any(set(_PLACEHOLDER.findall(form)) != set(_PLACEHOLDER.findall(words[-1])) for form in forms):
            found.append(f"placeholders differ: {words[0]}")
    return sorted(found)


class Pseudo(NullTranslations):
    """English in brackets and accents, and 40% longer. A plain vowel on screen has not been marked."""

    _ACCENTS = str.maketrans("aeiouAEIOU", "àéîöüÀÉÎÖÜ")

    def __init__(self):
        super().__init__()
        self._known = {words[0] for words in template()}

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
        update(folder, wanted)
        found = faults(folder, wanted)
        print(f"{folder.name}: {len(wanted)} phrases, {len(found)} to do", *found[:20], sep="\n  ")
        left += len(found)
    return bool(left)


if __name__ == "__main__":
    sys.exit(__doc__ if any(code.startswith("-") for code in sys.argv[1:]) else main(sys.argv[1:]))
