"""The one error that users are meant to see."""

from collections.abc import Iterator
from contextlib import contextmanager


class MazeError(ValueError):
    """Bad input. The message is one line that names the cause."""


@contextmanager
def naming(subject: str) -> Iterator[None]:
    """Say what an error is about."""
    try:
        yield
    except MazeError as error:
        raise MazeError(f"{subject}: {error}") from None
