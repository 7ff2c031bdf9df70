"""`ParCheck` proves the records' pars in the background, for a screen that shows medals."""

from collections.abc import Callable
from functools import partial

from game.storage.records.pars import save_par, unproved_pars
from game.storage.save.store import Store
from game.ui.jobs import Job


class ParCheck:
    """Solves the mazes of stored records, and saves their pars."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._waiting = list(unproved_pars(store).items())
        self._job: Job[int | None] | None = None

    def update(self, refresh: Callable[[], None]) -> None:
        """Prove one par at a time, the latest record's first, and call `refresh` once each is stored."""
        if self._job:
            self._job.poll(0)
            if not self._job.running:
                self._job = None
                refresh()
        elif self._waiting:
            fingerprint, prove = self._waiting.pop(0)
            self._job = Job(prove, partial(self._keep, fingerprint))

    def _keep(self, fingerprint: str, par: int | None) -> None:
        if par is not None:
            save_par(self._store, fingerprint, par)
