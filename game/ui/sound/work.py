"""Sound is made by generators that yield every millisecond or so, which lets a frame stop them on time."""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

T = TypeVar("T")
Work: TypeAlias = Generator[None, None, T]


def finish(work: Work[T]) -> T:
    """Run a job to its end, for callers with no frame to draw."""
    try:
        while True:
            next(work)
    except StopIteration as done:
        result: T = done.value
        return result
