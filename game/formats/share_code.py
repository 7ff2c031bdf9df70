"""Share codes: a recipe in a dozen characters.

A code is a version symbol, the recipe's bits, zeros up to a whole group, and a check symbol.
Each version adds its bits after those of the one before, and a recipe takes the earliest version that can hold it.
Codes hold for ever, so the tables here may only grow at their ends.
"""

import re
import struct
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import groupby, islice
from typing import Any

from game.core.generate.generators import GENERATORS
from game.core.generate.recipe import Recipe
from game.core.generate.shapes.lettering import LETTERS
from game.core.generate.shapes.masks import INSIDE, MAX_MASK_SIDE, OUTSIDE, Mask
from game.core.generate.shapes.named import SHAPES, WORD
from game.core.generate.weights import GRAINS
from game.core.i18n import tr
from game.core.level import Level
from game.core.model.errors import MazeError
from game.core.model.foes import FOE_KINDS, HUNTER
from game.formats.bits import WIDE_ORDER, read_bits, read_choice, read_large, read_number, write_large, write_number

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Douglas Crockford's base 32
VERSIONS = "MNP"
GROUP = 4
MAX_SYMBOLS = 200

_SYMBOL_BITS = 5
_LOOKALIKES = str.maketrans("OIL", "011", "-\u2010\u2011–—−")
_IN_SENTENCE = re.compile(r"(?<![\w/\\-])(?=([^\W_]{4}(?:[-\u2010\u2011–—− ]?[^\W_]{4}){1,29})(?![\w-]|\.\w))")
_ALGORITHMS = tuple(GENERATORS)
_GRAINS = tuple(GRAINS)
_ENDS = ("corners", "farthest", "random", "chosen")
_SHAPES = ("", "word", "mask", *SHAPES)
_COUNTS = ("gems", "keys", "mud", "one_ways", "portals", "dashes", "sentries")
_SECOND_VERSION_COUNTS = ("ice", "gates", "chargers", "hunter")
_THIRD_VERSION_FOES = {kind.name: kind for kind in FOE_KINDS.values() if kind is not HUNTER}
_EXACT_LOOPS = 101  # in place of a percentage: the float's own 64 bits follow
_RUN_ORDER = 2  # the order of the code for the runs of a mask


def encode(recipe: Recipe) -> str:
    version = _version_of(recipe)
    writers = (_recipe_bits, _second_version_bits, _third_version_bits)[: version + 1]
    bits = "".join(part for write in writers for part in write(recipe))
    body = VERSIONS[version] + "".join(
        ALPHABET[int(bits[at : at + _SYMBOL_BITS].ljust(_SYMBOL_BITS, "0"), 2)]
        for at in range(0, len(bits), _SYMBOL_BITS)
    )
    # With whole groups only, a lost or doubled character is always noticed.
    body += "0" * (-(len(body) + 1) % GROUP)
    symbols = body + ALPHABET[_checksum(body + "0")]
    return "-".join(symbols[at : at + GROUP] for at in range(0, len(symbols), GROUP))


def code_of(level: Level) -> str:
    """Return a level's share code, or "" if it has no recipe or its mask is too intricate for a code."""
    code = encode(level.recipe) if level.recipe else ""
    return code if len(_symbols(code)) <= MAX_SYMBOLS else ""


def decode(text: str) -> Recipe:
    symbols = _symbols(text)
    if stray := next((symbol for symbol in symbols if symbol not in ALPHABET), None):
        raise MazeError(tr("a share code has no {stray!r} in it", stray=stray))
    if len(symbols) % GROUP or not 0 < len(symbols) <= MAX_SYMBOLS:
        raise MazeError(tr("a share code comes in groups of 4, and this has {count} characters", count=len(symbols)))
    if _checksum(symbols):
        raise MazeError(tr("the share code has a wrong character"))
    if symbols[0] not in VERSIONS:
        raise MazeError(tr("the share code is mistyped, or needs a newer Maze Dash"))
    bits = iter("".join(f"{ALPHABET.index(symbol):05b}" for symbol in symbols[1:-1]))
    recipe = _read_recipe(bits)
    for read in (_read_second_version, _read_third_version)[: VERSIONS.index(symbols[0])]:
        recipe = replace(recipe, **read(bits))
    if _symbols(encode(recipe)) != symbols:
        raise MazeError(tr("the share code has characters left over"))
    return recipe


def find_code(text: str) -> str:
    """Return the code in a sentence. If none is valid, return the likeliest attempt, so that its fault gets named."""
    for found in islice(_IN_SENTENCE.finditer(text, 0, 10_000), 200):
        for end in re.finditer(r" |$", found[1]):  # words of four letters may follow it
            with suppress(MazeError):
                return encode(decode(found[1][: end.start()]))
    dashed = re.search(r"(?<=\s)\w{4}(?:-\w{3,5})+(?!\.?\w)", text[:10_000])
    return dashed[0] if dashed else text


def resembles_code(text: str) -> bool:
    """Return whether whoever typed this probably meant a code."""
    symbols = _symbols(text)
    return symbols.isalnum() and len(symbols) >= 2 * GROUP - 1


def _version_of(recipe: Recipe) -> int:
    """Return the index of the earliest version that can hold the recipe, since a recipe's code never changes."""
    if recipe.pellets or recipe.foes not in ((), (HUNTER,)):
        return 2
    has_newer = recipe.shape or any(getattr(recipe, name) for name in _SECOND_VERSION_COUNTS)
    return 1 if has_newer or recipe.algorithm not in ("prim", "kruskal") else 0


def _symbols(text: str) -> str:
    return "".join(text.split()).upper().translate(_LOOKALIKES)


def _checksum(symbols: str) -> int:
    """Return the checksum: the symbols as a polynomial over GF(32), evaluated at a generator of the field.

    No weight is zero and neighbours' weights differ, so a wrong symbol or a swap always changes the sum.
    """
    total = 0
    for symbol in symbols:
        total = (total << 1) ^ (0b100101 if total & 0b10000 else 0) ^ ALPHABET.index(symbol)
    return total


def _recipe_bits(recipe: Recipe) -> Iterator[str]:
    yield write_number(_ALGORITHMS.index(recipe.algorithm))
    yield write_number(recipe.width, WIDE_ORDER) + write_number(recipe.height, WIDE_ORDER)
    yield write_large(recipe.seed)
    extras = "".join(_extra_bits(recipe))
    yield "1" + extras if "1" in extras else "0"


def _extra_bits(recipe: Recipe) -> Iterator[str]:
    """Yield the bits of all but the algorithm, size and seed. They are all zeros for a classic maze."""
    yield write_number(_GRAINS.index(recipe.grain))
    percent = round(recipe.loops * 100)
    if percent / 100 == recipe.loops:
        yield write_number(percent)
    else:
        yield write_number(_EXACT_LOOPS) + f"{int.from_bytes(struct.pack('>d', recipe.loops)):064b}"
    if isinstance(recipe.ends, str):
        yield write_number(_ENDS.index(recipe.ends))
    else:
        yield write_number(_ENDS.index("chosen"))
        yield from (write_number(coordinate, WIDE_ORDER) for end in recipe.ends for coordinate in end)
    yield from (write_number(getattr(recipe, name)) for name in _COUNTS)
    yield str(int(recipe.fog))


def _read_recipe(bits: Iterator[str]) -> Recipe:
    algorithm = read_choice(bits, _ALGORITHMS)
    width, height = read_number(bits, WIDE_ORDER), read_number(bits, WIDE_ORDER)
    seed = read_large(bits)
    return Recipe(algorithm, width, height, seed, **(_read_extras(bits) if read_bits(bits, 1) else {}))


def _read_extras(bits: Iterator[str]) -> dict[str, Any]:
    grain = read_choice(bits, _GRAINS)
    percent = read_number(bits)
    loops = struct.unpack(">d", read_bits(bits, 64).to_bytes(8))[0] if percent == _EXACT_LOOPS else percent / 100
    ends: object = read_choice(bits, _ENDS)
    if ends == "chosen":
        ends = tuple((read_number(bits, WIDE_ORDER), read_number(bits, WIDE_ORDER)) for _ in range(2))
    counts = {name: read_number(bits) for name in _COUNTS}
    return {"grain": grain, "loops": loops, "ends": ends, **counts, "fog": bool(read_bits(bits, 1))}


def _second_version_bits(recipe: Recipe) -> Iterator[str]:
    yield from (write_number(getattr(recipe, name)) for name in _SECOND_VERSION_COUNTS)
    if recipe.hunter:
        yield write_number(recipe.hunter_pace)
    shape = recipe.shape
    if isinstance(shape, tuple):
        yield (
            write_number(_SHAPES.index("mask"))
            + write_number(len(shape[0]), WIDE_ORDER)
            + write_number(len(shape), WIDE_ORDER)
        )
        # The lengths of the runs, outside and inside by turns. A cell is added so that the first is outside.
        yield from (write_number(len(list(run)) - 1, _RUN_ORDER) for _, run in groupby(OUTSIDE + "".join(shape)))
    elif shape.startswith(WORD):
        word = shape.removeprefix(WORD).upper()
        yield write_number(_SHAPES.index("word")) + write_number(len(word))
        yield from (write_number(LETTERS.index(letter), WIDE_ORDER) for letter in word)
    else:
        yield write_number(_SHAPES.index(shape))


def _read_second_version(bits: Iterator[str]) -> dict[str, Any]:
    counts = {name: read_number(bits) for name in _SECOND_VERSION_COUNTS}
    if counts["hunter"]:
        counts["hunter_pace"] = read_number(bits)
    shape: str | Mask = read_choice(bits, _SHAPES)
    if shape == "mask":
        shape = _read_mask(bits)
    elif shape == "word":
        shape = WORD + "".join(read_choice(bits, LETTERS, WIDE_ORDER) for _ in range(read_number(bits))).lower()
    return {**counts, "shape": shape}


def _third_version_bits(recipe: Recipe) -> Iterator[str]:
    """Yield the other foes, and the pellets. Only the kinds that are present are listed, so more can be added."""
    for index, (name, kind) in enumerate(_THIRD_VERSION_FOES.items()):
        if count := getattr(recipe, name):
            yield "1" + write_number(index) + write_number(count - 1) + write_number(getattr(recipe, kind.pace_key))
    yield "0" + write_number(recipe.pellets)


def _read_third_version(bits: Iterator[str]) -> dict[str, Any]:
    keys: dict[str, int] = {}
    while read_bits(bits, 1):
        kind = _THIRD_VERSION_FOES[read_choice(bits, tuple(_THIRD_VERSION_FOES))]
        keys |= {kind.name: read_number(bits) + 1, kind.pace_key: read_number(bits)}
    return {**keys, "pellets": read_number(bits)}


def _read_mask(bits: Iterator[str]) -> Mask:
    # Numbers past the limit are cut down to it. The code then fails to come out the same again, and is refused.
    width, height = (min(read_number(bits, WIDE_ORDER), MAX_MASK_SIDE) for _ in range(2))
    cells = ""
    while len(cells) <= width * height:
        run = min(read_number(bits, _RUN_ORDER), width * height) + 1
        cells += (INSIDE if cells.endswith(OUTSIDE) else OUTSIDE) * run
    return tuple(cells[1 + y * width :][:width] for y in range(height))
