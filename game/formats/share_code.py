"""Share codes: a recipe in a dozen characters.

A code is a version symbol, the recipe's bits, zeros up to a whole group, and a check symbol.
Codes hold for ever, so the tables here may only grow at their ends.
"""

import struct
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from game.core.generate.generators import GENERATORS
from game.core.generate.recipe import Recipe
from game.core.generate.weights import GRAINS
from game.core.level import Level
from game.core.model.errors import MazeError

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Douglas Crockford's base 32
VERSION = "M"
GROUP = 4
MAX_SYMBOLS = 120

_SYMBOL_BITS = 5
_LOOKALIKES = str.maketrans("OIL", "011", "-\u2010\u2011–—−")
_ALGORITHMS = tuple(GENERATORS)
_GRAINS = tuple(GRAINS)
_ENDS = ("corners", "farthest", "random", "chosen")
_COUNTS = ("gems", "keys", "mud", "one_ways", "portals", "dashes", "sentries")
_EXACT_LOOPS = 101  # in place of a percentage: the float's own 64 bits follow
_ROOMY = 4  # the order of the code for numbers that are seldom below 16


def encode(recipe: Recipe) -> str:
    bits = "".join(_recipe_bits(recipe))
    body = VERSION + "".join(
        ALPHABET[int(bits[at : at + _SYMBOL_BITS].ljust(_SYMBOL_BITS, "0"), 2)]
        for at in range(0, len(bits), _SYMBOL_BITS)
    )
    # With whole groups only, a lost or doubled character is always noticed.
    body += "0" * (-(len(body) + 1) % GROUP)
    symbols = body + ALPHABET[_remainder(body + "0")]
    return "-".join(symbols[at : at + GROUP] for at in range(0, len(symbols), GROUP))


def code_of(level: Level) -> str:
    """Empty for a level that has no recipe."""
    return encode(level.recipe) if level.recipe else ""


def decode(text: str) -> Recipe:
    symbols = _symbols(text)
    if stray := next((symbol for symbol in symbols if symbol not in ALPHABET), None):
        raise MazeError(f"a share code has no {stray!r} in it")
    if len(symbols) % GROUP or not 0 < len(symbols) <= MAX_SYMBOLS:
        raise MazeError(f"a share code comes in groups of {GROUP}, and this has {len(symbols)} characters")
    if _remainder(symbols):
        raise MazeError("the share code has a wrong character")
    if symbols[0] != VERSION:
        raise MazeError("the share code is mistyped, or needs a newer Maze Dash")
    recipe = _read_recipe(iter("".join(f"{ALPHABET.index(symbol):05b}" for symbol in symbols[1:-1])))
    if _symbols(encode(recipe)) != symbols:
        raise MazeError("the share code has characters left over")
    return recipe


def resembles_code(text: str) -> bool:
    """Whether whoever typed this probably meant a code."""
    symbols = _symbols(text)
    return symbols.isalnum() and len(symbols) >= 2 * GROUP - 1


def _symbols(text: str) -> str:
    return "".join(text.split()).upper().translate(_LOOKALIKES)


def _remainder(symbols: str) -> int:
    """The symbols as a polynomial over GF(32), taken at a generator of the field.

    No weight is zero and neighbours' weights differ, so a wrong symbol or a swap always changes the sum.
    """
    total = 0
    for symbol in symbols:
        total = (total << 1) ^ (0b100101 if total & 0b10000 else 0) ^ ALPHABET.index(symbol)
    return total


def _recipe_bits(recipe: Recipe) -> Iterator[str]:
    yield _number(_ALGORITHMS.index(recipe.algorithm))
    yield _number(recipe.width, _ROOMY) + _number(recipe.height, _ROOMY)
    yield _large_number(recipe.seed)
    extras = "".join(_extra_bits(recipe))
    yield "1" + extras if "1" in extras else "0"


def _extra_bits(recipe: Recipe) -> Iterator[str]:
    """All zeros for a classic maze."""
    yield _number(_GRAINS.index(recipe.grain))
    percent = round(recipe.loops * 100)
    if percent / 100 == recipe.loops:
        yield _number(percent)
    else:
        yield _number(_EXACT_LOOPS) + f"{int.from_bytes(struct.pack('>d', recipe.loops)):064b}"
    if isinstance(recipe.ends, str):
        yield _number(_ENDS.index(recipe.ends))
    else:
        yield _number(_ENDS.index("chosen"))
        yield from (_number(coordinate, _ROOMY) for end in recipe.ends for coordinate in end)
    yield from (_number(getattr(recipe, name)) for name in _COUNTS)
    yield str(int(recipe.fog))


def _read_recipe(bits: Iterator[str]) -> Recipe:
    algorithm = _read_choice(bits, _ALGORITHMS)
    width, height = _read_number(bits, _ROOMY), _read_number(bits, _ROOMY)
    seed = _read_large_number(bits)
    return Recipe(algorithm, width, height, seed, **(_read_extras(bits) if _take(bits, 1) else {}))


def _read_extras(bits: Iterator[str]) -> dict[str, Any]:
    grain = _read_choice(bits, _GRAINS)
    percent = _read_number(bits)
    loops = struct.unpack(">d", _take(bits, 64).to_bytes(8))[0] if percent == _EXACT_LOOPS else percent / 100
    ends: object = _read_choice(bits, _ENDS)
    if ends == "chosen":
        ends = tuple((_read_number(bits, _ROOMY), _read_number(bits, _ROOMY)) for _ in range(2))
    counts = {name: _read_number(bits) for name in _COUNTS}
    return {"grain": grain, "loops": loops, "ends": ends, **counts, "fog": bool(_take(bits, 1))}


def _number(value: int, order: int = 0) -> str:
    """An exponential Golomb code: how many digits there are beyond `order`, in unary, and then the digits."""
    digits = f"{value + (1 << order):b}"[1:]
    return "1" * (len(digits) - order) + "0" + digits


def _read_number(bits: Iterator[str], order: int = 0) -> int:
    length = order
    while _take(bits, 1):
        length += 1
    return (1 << length) + _take(bits, length) - (1 << order)


def _large_number(value: int) -> str:
    """The same, but with the count of digits as a number, which suits seeds."""
    digits = f"{value + 1:b}"[1:]
    return _number(len(digits), _ROOMY) + digits


def _read_large_number(bits: Iterator[str]) -> int:
    length = min(_read_number(bits, _ROOMY), MAX_SYMBOLS * _SYMBOL_BITS)
    return _take(bits, length) + (1 << length) - 1


def _read_choice(bits: Iterator[str], options: Sequence[str]) -> str:
    index = _read_number(bits)
    if index >= len(options):
        raise MazeError("the share code is mistyped, or needs a newer Maze Dash")
    return options[index]


def _take(bits: Iterator[str], count: int) -> int:
    taken = "".join(islice(bits, count))
    if len(taken) < count:
        raise MazeError("the share code is cut short")
    return int("0" + taken, 2)
