"""The editor's unsaved work. Each draft belongs to one window, so that no other offers, changes or deletes it."""

import hashlib
import sqlite3
from contextlib import ExitStack, suppress
from pathlib import Path

from game.storage.folder import data_folder
from game.storage.save.store import Store


class Drafts:
    """The drafts that this window wrote, and those that no open window had when it first looked."""

    def __init__(self, store: Store) -> None:
        self._store = store
        # The first answer stands: once another window has had a draft, this one's copy of it may be stale.
        self._is_ours: dict[str, bool] = {}
        self._locks = ExitStack()

    def kept(self) -> dict[str, str]:
        """Return the texts of the drafts that no other window is editing, by key, the latest first."""
        return {key: text for key, text in self._store.drafts().items() if self._claim(key)}

    def keep(self, key: str, text: str) -> None:
        self._claim(key)
        self._store.keep_draft(key, text)

    def forget(self, key: str) -> None:
        self._store.forget_draft(key)

    def close(self) -> None:
        """Leave the drafts to the next window. Call it once the store has saved them."""
        self._locks.close()

    def _claim(self, key: str) -> bool:
        if key not in self._is_ours:
            self._is_ours[key] = self._lock(data_folder() / "locks" / hashlib.sha256(key.encode()).hexdigest()[:16])
        return self._is_ours[key]

    def _lock(self, path: Path) -> bool:
        """Lock an empty file; return False if another window has. SQLite's lock is portable, and ends with a kill."""
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            lock = sqlite3.connect(path, timeout=0)
            try:
                lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
            except sqlite3.Error:
                lock.close()
                raise
        except (OSError, sqlite3.Error) as error:
            # Where no lock can be made, work is offered rather than hidden.
            return getattr(error, "sqlite_errorcode", None) != sqlite3.SQLITE_BUSY
        self._locks.callback(_unlock, lock, path)
        return True


def _unlock(lock: sqlite3.Connection, path: Path) -> None:
    lock.close()
    with suppress(OSError):
        path.unlink()
