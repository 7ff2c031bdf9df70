"""Arrays with one symbol for each tile, and what people usually mean by each symbol."""

import sys
from collections.abc import Iterable
from contextlib import suppress
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.core.i18n import tr
from game.core.model.errors import MazeError
from game.core.model.maze import Walls
from game.formats.grid import check_size, sides

Codes: TypeAlias = NDArray[np.uint32]  # a code point a tile
Lines: TypeAlias = list[tuple[int, str]]  # each with its number in the file

# What people mean by a symbol, the likeliest first. These are not a level file's glyphs, and never follow them.
WALLS = "█#*Xx%1▓■W@⬛🧱🟫🌲"
FLOORS = " \xa0.0-_░□⬜oOF"
STARTS, EXITS = ("SsAa", "🟩🟢🐭🐁🚶🏃", "Pp", "@"), "BbEeGgFf🟥🔴🏁🧀🎯"
ENDS = "".join(STARTS) + EXITS
PAIRS = "IO", "io", "EX", "DA", "MC", "mc"  # in and out, entrance and exit, départ and arrivée, mouse and cheese
ROUTES = "+*oOx•·^v<>←↑→↓"

_WORDS = {"true": "1", "false": "0", "wall": "#", "start": "S", "end": "E", "exit": "E", "goal": "E", "finish": "E"}
_STAND_INS = 0xF0000  # a plane that Unicode keeps for private use


class SymbolTable(dict[str, str]):
    """Maps the text of a table's cell to one character, so that a table can be read as rows of characters."""

    def __init__(self, legend: str = "") -> None:
        self.legend = legend  # text that may say what the symbols mean
        self._spellings: dict[str, str] = {}

    def __missing__(self, cell: str) -> str:
        if len(self) > 60_000:
            raise MazeError(tr("it holds no maze: hardly two of its cells are alike"))
        name = cell.strip().replace("\ufe0f", "")
        name = name.strip("\"' ,") or "\xa0" * (len(name) > 2) if len(name) > 1 else name
        with suppress(ValueError):
            name = f"{float(name.replace(',', '.')) + 0:g}"
        name = _WORDS.get(name.lower(), name) or " "
        self[cell] = name if len(name) == 1 else self.setdefault(name, chr(_STAND_INS + len(self)))
        self._spellings[self[cell]] = name
        return self[cell]

    def spelling(self, symbol: str) -> str:
        """Return the text that a symbol stands for."""
        return self._spellings.get(symbol, symbol)

    def names(self, symbols: Iterable[str]) -> str:
        """Return the first few symbols as a list for a message."""
        return ", ".join(repr(self.spelling(symbol)[:24]) for symbol in list(symbols)[:8])


def codes_of(rows: list[str]) -> Codes:
    """Return the rows as an array, with short ones padded by spaces."""
    width = max(map(len, rows), default=0)
    check_size(width, len(rows))
    padded = "".join(row.ljust(width) for row in rows).encode("utf-32-le", "replace")
    return np.frombuffer(padded, np.uint32).reshape(len(rows), width)


def any_of(codes: Codes, symbols: Iterable[str]) -> Walls:
    """Return a mask of the tiles that hold one of the symbols."""
    table = np.zeros(sys.maxunicode + 1, np.bool_)
    table[list(map(ord, symbols))] = True
    return table[codes]


def tally(codes: Codes) -> dict[str, int]:
    """Return how often each symbol occurs, the commonest first."""
    counts = np.bincount(codes.ravel())
    return {chr(code): int(counts[code]) for code in sorted(np.flatnonzero(counts), key=lambda code: -counts[code])}


def ring_symbol(codes: Codes) -> str:
    """Return the symbol that fills the outer ring but for a few openings, or "" if none does."""
    ring = tally(np.concatenate(sides(codes)))
    symbol, length = next(iter(ring)), sum(ring.values())
    return symbol if length - ring[symbol] <= max(2, length // 10) else ""
