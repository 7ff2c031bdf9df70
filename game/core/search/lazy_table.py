"""A memo for functions of whole arrays."""

from collections.abc import Callable
from threading import Lock

import numpy as np

from game.core.search.bucket_dijkstra import Numbers, distinct

_PAGE_BITS = 7
_PAGE = 1 << _PAGE_BITS
_UNKNOWN = -1


class LazyTable:
    """A table from keys to values, both integers from 0 up, that computes each value when it is first read.

    Values are stored in pages that are allocated on demand, so keys may be sparse. Threads may share a table.
    """

    def __init__(self, compute: Callable[[Numbers], Numbers | list[int]], whole_pages: bool = False) -> None:
        """Make an empty table. `compute` takes an array of keys: with `whole_pages`, their neighbours too."""
        self._compute, self._whole_pages = compute, whole_pages
        self._lock = Lock()
        # Where each page starts in `_values`. One that is not allocated points at the first, which stays unknown.
        self._page_starts = np.zeros(1, np.int32)
        self._values = np.full(_PAGE, _UNKNOWN, np.int32)
        self._used = _PAGE

    @property
    def size(self) -> int:
        """How many values there is room for in the allocated pages."""
        return self._used

    def take(self, keys: Numbers) -> Numbers:
        """Return the values of an array of keys."""
        with self._lock:
            values = self._values.take(self._positions(keys))
            if values.size and values.min() == _UNKNOWN:
                missing = keys[is_missing := values == _UNKNOWN]
                self._fill(missing)
                values[is_missing] = self._values.take(self._positions(missing))
            return values

    def item(self, key: int) -> int:
        """Return the value of one key, much sooner than `take` would."""
        page = key >> _PAGE_BITS
        if page < len(self._page_starts):
            value: int = self._values.item(self._page_starts.item(page) + key % _PAGE)
            if value != _UNKNOWN:
                return value
        with self._lock:
            self._fill(np.array([key]))
        return self.item(key)

    def _positions(self, keys: Numbers) -> Numbers:
        # The last page is never allocated, so a key past the end is clipped to an unknown value.
        return self._page_starts.take(keys >> _PAGE_BITS, mode="clip") + (keys & _PAGE - 1)

    def _fill(self, keys: Numbers) -> None:
        pages = distinct(keys >> _PAGE_BITS)
        if (needed := int(pages[-1]) + 2) > len(self._page_starts):
            self._page_starts = np.concatenate([self._page_starts, np.zeros(needed, np.int32)])
        new = pages[self._page_starts.take(pages) == 0]
        first, self._used = self._used, self._used + len(new) * _PAGE
        if self._used > len(self._values):
            self._values = np.concatenate([self._values, np.full(self._used, _UNKNOWN, np.int32)])
        self._page_starts[new] = np.arange(first, self._used, _PAGE)
        keys = (pages[:, None] * _PAGE + np.arange(_PAGE)).ravel() if self._whole_pages else distinct(keys)
        self._values[self._positions(keys)] = self._compute(keys)
