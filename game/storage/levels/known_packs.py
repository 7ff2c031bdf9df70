"""The packs that the player has opened. Their files stay where they are."""

import os
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from game.core.modes.mode import PlaylistEntry
from game.storage.levels.packs import Paths, load_pack_level
from game.storage.save.store import Store

_PACKS_KEY = "packs"


class KnownPack(NamedTuple):
    """A stored summary of a pack, so that neither My levels nor a win has to read it."""

    paths: Paths
    files: list[str]  # those that could be read
    won: int


def known_packs(store: Store) -> list[KnownPack]:
    """Return the packs, the latest first. A row holds one path, or a list for a pack of several files."""
    rows: list[Any] = store.recall(_PACKS_KEY, [])
    return [
        KnownPack(tuple(map(Path, [paths] if isinstance(paths, str) else paths)), files, won)
        for paths, files, won in rows
    ]


def remember_pack(store: Store, pack: KnownPack) -> None:
    _store_packs(store, [pack, *(other for other in known_packs(store) if other.paths != pack.paths)])


def forget_pack(store: Store, paths: Paths) -> None:
    _store_packs(store, [pack for pack in known_packs(store) if pack.paths != paths])


def pack_level_id(paths: Paths, name: str) -> str:
    """Return the id by which a game in progress finds its pack again. It is compared, and never opened."""
    return f"{os.pathsep.join(map(str, paths))}{os.sep}{name}"


def pack_playlist(store: Store, level_id: str) -> list[PlaylistEntry]:
    """Return the playlist of the pack that holds a level, or [] if none does."""
    for paths, files, _ in known_packs(store):
        if level_id.startswith(prefix := pack_level_id(paths, "")) and level_id.removeprefix(prefix) in files:
            return [PlaylistEntry(prefix + name, partial(load_pack_level, paths, name), True) for name in files]
    return []


def _store_packs(store: Store, packs: list[KnownPack]) -> None:
    rows = [[list(map(str, paths)) if paths[1:] else str(paths[0]), files, won] for paths, files, won in packs]
    store.remember(_PACKS_KEY, rows)
