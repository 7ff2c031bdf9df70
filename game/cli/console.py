"""Results go to stdout, everything else to stderr, and the outcome into the exit status."""

import errno
import os
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from game.core.model.errors import MazeError

DONE, NO_WIN, BAD_INPUT = 0, 1, 2
INTERRUPTED, CLOSED_PIPE = 130, 141  # what a shell reports for those two signals
DOT_SECONDS = 0.4


def print_result(result: str) -> None:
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


def print_table(rows: Sequence[dict[str, object]]) -> None:
    lines = [list(rows[0]), *(["-" if value is None else str(value) for value in row.values()] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    print_result("\n".join("  ".join(map(str.ljust, line, widths)).rstrip() for line in lines))


def print_message(message: str) -> None:
    """Print one line to stderr, with a space for any control character that a file put into it."""
    if message and sys.stderr:
        with suppress(OSError):
            print("".join(letter if letter.isprintable() else " " for letter in message), file=sys.stderr)


@contextmanager
def showing_progress(label: str) -> Iterator[None]:
    """Print a label and a growing row of dots on a terminal, if this block is slow. Its length need not be known."""
    is_done = threading.Event()

    def print_dots() -> None:
        dots = 0
        while sys.stderr and sys.stderr.isatty() and not is_done.wait(DOT_SECONDS):
            print("." if dots else f"{label}.", end="", file=sys.stderr, flush=True)
            dots += 1
        if dots:
            print(file=sys.stderr)

    (thread := threading.Thread(target=print_dots)).start()
    try:
        yield
    finally:
        is_done.set()
        thread.join()


def print_progress(done: int, total: int) -> None:
    """Print a progress bar on a terminal, or a line for each tenth in a log."""
    if sys.stderr and sys.stderr.isatty():
        bar = ("#" * (30 * done // total)).ljust(30, ".")
        print(f"\r[{bar}] {100 * done // total}%", end="\n" if done == total else "", file=sys.stderr, flush=True)
    elif 10 * done // total > 10 * (done - 1) // total:
        print_message(f"{100 * done // total}%")
