"""Cuts array work into batches that stay in the cache."""

from collections.abc import Iterator

BATCH = 1 << 15  # elements: a few numpy passes over this many take well under a millisecond


def batches(count: int, each: int = 1) -> Iterator[slice]:
    """Return slices that cover `count` items of `each` elements, such as the rows of a grid."""
    size = max(1, BATCH // each)
    return (slice(first, min(first + size, count)) for first in range(0, count, size))
