"""Results go to stdout, everything else to stderr, and the outcome into the exit status."""

import errno
import os
import sys
from collections.abc import Sequence
from contextlib import suppress

from game.core.model.errors import MazeError

DONE, NO_WIN, BAD_INPUT = 0, 1, 2
INTERRUPTED, CLOSED_PIPE = 130, 141  # what a shell reports for those two signals


def show(result: str) -> None:
    """Print a result, with an escape for any letter that the console's encoding lacks."""
    if sys.stdout is None:
        raise BrokenPipeError
    encoding = sys.stdout.encoding
    try:
        print(result.encode(encoding, "backslashreplace").decode(encoding), flush=True)
    except OSError as error:
        # Python would try the rest again as it exits, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError) or error.errno == errno.EINVAL:  # which is Windows's word for it
            raise BrokenPipeError from None
        raise MazeError(f"cannot write the result: {error.strerror}") from None


def show_table(rows: Sequence[dict[str, object]]) -> None:
    lines = [list(rows[0]), *(["-" if value is None else str(value) for value in row.values()] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    show("\n".join("  ".join(map(str.ljust, line, widths)).rstrip() for line in lines))


def tell(message: str) -> None:
    """One line for the user, whatever a file's name or content put into it."""
    if message and sys.stderr:
        with suppress(OSError):
            print("".join(letter if letter.isprintable() else " " for letter in message), file=sys.stderr)


def tell_progress(done: int, total: int) -> None:
    """A bar on a terminal; in a log, a line for each tenth."""
    if sys.stderr and sys.stderr.isatty():
        bar = ("#" * (30 * done // total)).ljust(30, ".")
        print(f"\r[{bar}] {100 * done // total}%", end="\n" if done == total else "", file=sys.stderr, flush=True)
    elif 10 * done // total > 10 * (done - 1) // total:
        tell(f"{100 * done // total}%")
