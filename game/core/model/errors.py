"""The errors that users are meant to see, and the one that stops cancelled work."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from game.core.i18n import tr

# A background job sets its own token here: a function that says whether the job has been cancelled.
cancel_token: ContextVar[Callable[[], bool] | None] = ContextVar("cancel_token", default=None)


class MazeError(ValueError):
    """Bad input. The message is one line that names the cause."""


class TooHardError(MazeError):
    """A search would pass its budget."""

    def __init__(self, cause: str) -> None:
        super().__init__(tr("too hard to solve: {cause}", cause=cause))


class AmbiguousFileError(MazeError):
    """A file could mean two things, and an option must say which."""


class CancelledError(Exception):
    """The work was cancelled, because its result is no longer wanted."""


def stop_if_cancelled() -> None:
    """Raise `CancelledError` if this thread's job has been cancelled. Every long loop calls it."""
    if (token := cancel_token.get()) and token():
        raise CancelledError


@contextmanager
def error_context(subject: str) -> Iterator[None]:
    """Put `subject`, such as a file's name, before the message of any `MazeError` raised inside."""
    try:
        yield
    except MazeError as error:
        error.args = (f"{subject}: {error}",)
        raise
