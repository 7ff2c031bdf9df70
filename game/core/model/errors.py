"""The one error that users are meant to see."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.core.words import tr


class MazeError(ValueError):
    """Bad input. The message is one line that names the cause."""


class TooHardError(MazeError):
    """A search would pass its budget."""

    def __init__(self, cause: str) -> None:
        super().__init__(tr("too hard to solve: {cause}", cause=cause))


@contextmanager
def naming(subject: str) -> Iterator[None]:
    """Say what an error is about."""
    try:
        yield
    except MazeError as error:
        raise MazeError(f"{subject}: {error}") from None
