"""Long work can be called off from another thread. Its few long loops ask here whether to go on."""

from contextvars import ContextVar
from threading import Event

called_off: ContextVar[Event | None] = ContextVar("called_off", default=None)


class CancelledError(Exception):
    """Nobody wants the result any more."""


def stop_if_cancelled() -> None:
    if (flag := called_off.get()) and flag.is_set():
        raise CancelledError
