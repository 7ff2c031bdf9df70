"""Reads TOML, checking the type of each value that is asked for."""

import json
import re
import tomllib
from typing import Any, TypeAlias, TypeVar

from game.core.model.errors import MazeError
from game.core.model.tiles import Point

T = TypeVar("T")
Table: TypeAlias = dict[str, Any]

_TYPE_NAMES = {str: "text in quotes", int: "a whole number", bool: "true or false", list: "a list"}
# tomllib's time and memory grow with the square of a dotted key's length. A level has no use for such keys.
_LONG_DOTTED_KEY = re.compile(
    r"""(?m)(?:^|[\[{,])(?:[ \t]*+(?:[\w-]++|"(?:\\.|[^"\\\n])*+"|'[^'\n]*+')[ \t]*+\.){100}"""
)
# A repeated group is possessive, or it would keep a way back for each character of a large grid.
_STRING_OR_COMMENT = re.compile(
    r"""(?s)'''.*?'{3,5}|"{3}(?:[^"\\]++|\\.|"(?!""))*+"{3,5}|"(?:\\.|[^"\\])*+"|'[^']*'|(#[^\r\n]*)"""
)


def read_table(text: str) -> Table:
    if _LONG_DOTTED_KEY.search(text):
        raise MazeError("a key is past the limit of 100 parts joined by dots")
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise MazeError(f"not valid TOML: {error}") from None


def comments_in(text: str) -> tuple[str, ...]:
    """Return the comments of valid TOML. tomllib drops them, and the editor must not lose them when it saves."""
    return tuple(filter(None, _STRING_OR_COMMENT.findall(text)))


def toml_text(value: object) -> str:
    """Return a value as TOML. JSON's syntax serves, but for DEL and the lone surrogates that a file's name can hold."""
    return json.dumps(value, ensure_ascii=False).replace("\x7f", r"\u007f").encode(errors="replace").decode()


def check_keys(table: Table, known: tuple[str, ...], owner: str) -> None:
    for key in table:
        if key not in known:
            raise MazeError(f"unknown key {key!r} in {owner}, which takes {', '.join(known)}")


def value_of(table: Table, key: str, kind: type[T], default: T | None = None) -> T:
    if key not in table and default is None:
        raise MazeError(f"the key {key!r} is missing")
    value = table.get(key, default)
    if type(value) is not kind:  # `isinstance` would take true for a number
        raise MazeError(f"{key} must be {_TYPE_NAMES[kind]}, not {value!r:.40}")
    return value


def pair(value: object, expected: str) -> Point:
    match value:
        case [a, b] if type(a) is type(b) is int:
            return a, b
    raise MazeError(f"{expected}, not {value!r:.40}")
