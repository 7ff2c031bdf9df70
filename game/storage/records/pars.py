"""Keeps the par that is stored with a record equal to the solver's, since the record's medal follows from it."""

from collections.abc import Callable
from functools import partial

from game.core.level import Level
from game.core.model.errors import MazeError
from game.core.search.solver import Solver
from game.storage.records.record_book import record_level_loader
from game.storage.save.store import Store

PROOF_VERSION = 1  # raise it when a fix changes any maze's par, and every stored par is proved again


def save_par(store: Store, fingerprint: str, par: int) -> None:
    """Store a par that has just been proved."""
    if par:  # 0 stands for no proven par: the note below only saves repeating the search
        store.correct_par(fingerprint, par)
    store.remember(_key(fingerprint), [PROOF_VERSION, par])


def unproved_pars(store: Store) -> dict[str, Callable[[], int | None]]:
    """Return, by fingerprint, a task for each record whose par this solver has not proved.

    A task does not touch the store. It returns the par, or None if the maze cannot be found or solved.
    """
    return {
        best.fingerprint: partial(_par, best.fingerprint, record_level_loader(store, best))
        for best in store.all_bests()
        if store.recall(_key(best.fingerprint), list[int]()) != [PROOF_VERSION, best.par]
    }


def prove_pars(store: Store) -> None:
    """Correct every record's par, and wait for it."""
    for fingerprint, prove in unproved_pars(store).items():
        if (par := prove()) is not None:
            save_par(store, fingerprint, par)


def _par(fingerprint: str, make_level: Callable[[], Level]) -> int | None:
    try:
        maze = make_level().maze
        route = Solver(maze).solve().route if maze.fingerprint == fingerprint else None
    except MazeError:
        return None
    return route.ticks if route else None


def _key(fingerprint: str) -> str:
    return f"proved par {fingerprint}"
