"""Numbers as strings of bits, short for the small ones, as share codes hold them."""

from collections.abc import Iterator, Sequence
from itertools import islice

from game.core.i18n import tr
from game.core.model.errors import MazeError

WIDE_ORDER = 4  # the order of the code for numbers that are seldom below 16
_MAX_DIGITS = 1000  # more than a whole code holds


def write_number(value: int, order: int = 0) -> str:
    """Return an exponential Golomb code: the count of digits beyond `order`, in unary, and then the digits."""
    digits = f"{value + (1 << order):b}"[1:]
    return "1" * (len(digits) - order) + "0" + digits


def read_number(bits: Iterator[str], order: int = 0) -> int:
    length = order
    while read_bits(bits, 1):
        length += 1
    return (1 << length) + read_bits(bits, length) - (1 << order)


def write_large(value: int) -> str:
    """Return a code whose count of digits is itself a Golomb code, which is shorter for seeds."""
    digits = f"{value + 1:b}"[1:]
    return write_number(len(digits), WIDE_ORDER) + digits


def read_large(bits: Iterator[str]) -> int:
    length = min(read_number(bits, WIDE_ORDER), _MAX_DIGITS)
    return read_bits(bits, length) + (1 << length) - 1


def read_choice(bits: Iterator[str], options: Sequence[str], order: int = 0) -> str:
    index = read_number(bits, order)
    if index >= len(options):
        raise MazeError(tr("the share code is mistyped, or needs a newer Maze Dash"))
    return options[index]


def read_bits(bits: Iterator[str], count: int) -> int:
    taken = "".join(islice(bits, count))
    if len(taken) < count:
        raise MazeError(tr("the share code is cut short"))
    return int("0" + taken, 2)
