"""The one rule for a grid of symbols: which is the wall, which the floor, and which mark the ends."""

import re
import sys
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.core.fast.flood import flood
from game.core.model.errors import MazeError
from game.core.model.maze import Walls
from game.core.words import tr, tr_count
from game.formats.grid import Grid, check_size, openings, points, sides

Codes: TypeAlias = NDArray[np.uint32]  # a code point a tile

# What people mean by a symbol, the likeliest first. These are not a level file's glyphs, and never follow them.
WALLS = "█#*Xx%1▓■W@⬛🧱🟫🌲"
FLOORS = " \xa0.0-_░□⬜oOF"
STARTS, EXITS = ("SsAa", "🟩🟢🐭🐁🚶🏃", "Pp", "@"), "BbEeGgFf🟥🔴🏁🧀🎯"
ENDS = "".join(STARTS) + EXITS
ROUTES = "+*oOx•·^v<>←↑→↓"

_WORDS = {"true": "1", "false": "0", "wall": "#", "start": "S", "end": "E", "exit": "E", "goal": "E", "finish": "E"}
_FAULT = re.compile(r"(?i)'(nan|null|none|-?inf|n/?a|#.+|.+ .+)'")  # what programs write in place of a number
_STAND_INS = 0xF0000  # a plane that Unicode keeps for private use


class Alphabet(dict[str, str]):
    """Gives each cell of a table one character, so that tables are rows of characters too."""

    def __missing__(self, cell: str) -> str:
        if len(self) > 60_000:
            raise MazeError(tr("it holds no maze: hardly two of its cells are alike"))
        name = cell.strip().replace("\ufe0f", "")
        name = name.strip("\"' ,") or "\xa0" * (len(name) > 2) if len(name) > 1 else name
        with suppress(ValueError):
            name = f"{float(name.replace(',', '.')) + 0:g}"
        name = _WORDS.get(name.lower(), name) or " "
        self[cell] = name if len(name) == 1 else self.setdefault(name, chr(_STAND_INS + len(self)))
        return self[cell]

    def names(self, symbols: Iterable[str]) -> str:
        cells = {symbol: cell for cell, symbol in reversed(self.items()) if ord(symbol) >= _STAND_INS}
        return ", ".join(repr(cells.get(symbol, symbol)[:24]) for symbol in list(symbols)[:8])


def codes_of(rows: list[str]) -> Codes:
    """Short rows are padded with spaces."""
    width = max(map(len, rows), default=0)
    check_size(width, len(rows))
    padded = "".join(row.ljust(width) for row in rows).encode("utf-32-le", "replace")
    return np.frombuffer(padded, np.uint32).reshape(len(rows), width)


def any_of(codes: Codes, symbols: Iterable[str]) -> Walls:
    table = np.zeros(sys.maxunicode + 1, np.bool_)
    table[list(map(ord, symbols))] = True
    return table[codes]


def tally(codes: Codes) -> dict[str, int]:
    """How often each symbol occurs, the commonest first."""
    counts = np.bincount(codes.ravel())
    return {chr(code): int(counts[code]) for code in sorted(np.flatnonzero(counts), key=lambda code: -counts[code])}


def read_symbols(codes: Codes, wall: str | None, alphabet: Alphabet) -> Grid:
    if min(codes.shape) < 2:
        raise MazeError(tr("it holds no maze: that needs two rows and two columns"))
    counts = tally(codes)
    walls, is_sure = (_named(wall, counts, alphabet), True) if wall else _choose_wall(codes, counts)
    others = {symbol: count for symbol, count in counts.items() if symbol not in walls}
    floor = next((symbol for symbol in others if others[symbol] > 4 or symbol not in ENDS), "")
    unknown = sum(count for symbol, count in others.items() if symbol not in floor + ENDS + FLOORS + ROUTES)
    if not wall and 4 * unknown > codes.size:
        raise MazeError(
            tr("it holds no maze: no two of {symbols} stand out as wall and floor", symbols=alphabet.names(counts))
        )
    if faults := [
        symbol for symbol in list(others)[:99] if symbol != floor and _FAULT.fullmatch(alphabet.names(symbol))
    ]:
        raise MazeError(tr("the cell {symbols} is no wall, floor or end", symbols=alphabet.names(faults)))
    grid = marked(any_of(codes, walls), codes, {s: count for s, count in others.items() if s != floor}, alphabet)
    doubt = tr("took {wall} for the wall; if that is wrong, name it with --wall", wall=alphabet.names(walls))
    return replace(grid, notes=(doubt,) * (not is_sure) + grid.notes, swap=floor)


def marked(walls: Walls, codes: Codes, marks: dict[str, int], alphabet: Alphabet) -> Grid:
    """The ends are the marks whose names are known, or else the rarest in reading order."""
    present = set(marks)
    if present & set("AaBb") and present & set("Ss") and present & set("EeGgFf"):
        raise MazeError(tr("it marks ends with S and E, and also has A or B; keys and doors need a TOML level"))
    starts = next((present & set(names) for names in STARTS if present & set(names)), set())
    exits = [symbol for symbol in EXITS if symbol in marks]
    if starts == {"P"} and marks.get(".") == 1:
        exits = ["."]  # Pacman's last dot, and G is a ghost
    elif not starts and [marks[symbol] for symbol in exits] == [1, 1]:
        starts = {exits.pop(0)}  # as B for begin
    start, goals = points(any_of(codes, starts)), points(any_of(codes, exits))
    if len(start) > 1:
        raise MazeError(tr("there is a second start at {place}", place=start[1]))
    rest = [symbol for symbol in marks if symbol not in {*starts, *exits, " ", "\xa0"}]
    wanted = (not start) + (not goals)
    rare = [symbol for symbol in rest if marks[symbol] <= wanted]
    spare, notes = list(points(any_of(codes, rare))), []
    if 0 < len(spare) <= wanted:
        notes.append(
            tr_count("took {marks} for an end", "took {marks} for the ends", len(spare), marks=alphabet.names(rare))
        )
        rest = [symbol for symbol in rest if symbol not in rare]
        goals, start = goals or (spare.pop(),), start or tuple(spare)
    if rest := [symbol for symbol in rest if symbol not in FLOORS + "+"]:
        notes.append(tr("took {marks} for floor; --wall can name several walls", marks=alphabet.names(rest)))
    return Grid(walls, next(iter(start), None), goals, tuple(notes))


def _named(wall: str, counts: dict[str, int], alphabet: Alphabet) -> str:
    for symbols in (wall, alphabet[wall], "".join(alphabet[cell] for cell in wall.split(","))):
        if set(symbols) <= counts.keys():
            return symbols
    raise MazeError(f"--wall names {wall[:24]!r}, but the grid is made of {alphabet.names(counts)}")


def _choose_wall(codes: Codes, counts: dict[str, int]) -> tuple[str, bool]:
    """The symbols that are wall, and whether no other reading is plausible."""
    ring = tally(np.concatenate(sides(codes)))
    outer, length = next(iter(ring)), sum(ring.values())
    is_closed = length - ring[outer] <= max(2, length // 10)
    common = [symbol for symbol in counts if counts[symbol] > 2 or symbol not in ENDS]
    known = sorted((symbol for symbol in common if symbol in WALLS), key=lambda symbol: -ring.get(symbol, 0))
    if counts.keys() >= set("|-") and set(common[:2]) & set(" ."):
        return "".join(symbol for symbol in counts if symbol in "+-|#"), False
    is_blank = 5 * sum(counts.get(symbol, 0) for symbol in " .\xa0" if symbol != outer) > codes.size
    if is_closed and outer not in " .\xa0" and (is_blank or outer not in FLOORS):
        is_frame = not (codes[1:-1, 1:-1] == ord(outer)).any()
        inner = [symbol for symbol in known if is_frame and counts[symbol] > 2 and symbol not in ROUTES + outer]
        return outer + "".join(inner[:1]), not inner
    unknown = [symbol for symbol in common[:2] if symbol not in FLOORS + ROUTES]
    if known and known[0] in "█#*Xx" and set(unknown) <= set(WALLS) and (outer in " .o\xa0" or not is_closed):
        return known[0], not (is_closed and outer == "." and _has_corridors(codes != ord(".")))
    if is_closed and outer not in " \xa0" and _has_corridors(codes != ord(outer)):
        return outer, ring[outer] == length - 2
    if counts.keys() == set("01") and _is_rat_maze(codes == ord("1"), ring.get("1", 0) / length):
        return "0", False
    if len(common) < 2 and not known:
        raise MazeError(tr("it holds no maze: there is no wall"))
    rivals = unknown if len(unknown) == 1 else known[:1] or common[:2]
    return max(rivals, key=lambda symbol: (symbol not in FLOORS, FLOORS.find(symbol), ring.get(symbol, 0))), False


def _has_corridors(inside: Walls) -> bool:
    """Whether what a ring encloses hangs together, unlike obstacles in a field, and is no walled maze in a margin."""
    core = inside[np.ix_(inside.any(1), inside.any(0))]
    if inside.sum() < max(7, 0.4 * inside[1:-1, 1:-1].size) or (min(core.shape) > 6 and len(openings(core)) <= 2):
        return False
    across, down = inside[:, 1:] & inside[:, :-1], inside[1:] & inside[:-1]
    pieces_less_loops = inside.sum() - across.sum() - down.sum() + (across[1:] & across[:-1]).sum()  # by Euler
    return bool(pieces_less_loops <= 1 + 0.03 * inside.sum())


def _is_rat_maze(ones: Walls, share_of_ring: float) -> bool:
    """In the textbooks' exercise there is no outer wall, and the rat runs on 1 from corner to corner."""
    if not (ones.size <= 10_000 and ones[0, 0] and flood(~ones, [(0, 0)])[-1, -1] > 0):
        return False
    zeros = points(~ones)
    return share_of_ring < 0.75 or flood(ones, zeros[:1])[zeros[-1][::-1]] < 0
