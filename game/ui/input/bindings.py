"""`Bindings` maps actions to keys, or to a pad's buttons. Both are numbers here."""

from collections.abc import Mapping, Sequence

from game.ui.input.actions import Action

CODES = 512


class Bindings:
    """The keys or buttons that are bound to each action."""

    def __init__(self, stored: dict[str, list[int]], defaults: Mapping[Action, Sequence[int]]) -> None:
        """Lay `stored` over the defaults. It is the settings' own dict of changed keys, and is kept up to date."""
        self._stored, self.defaults = stored, defaults
        self.revision = 0  # counts the changes
        self._resolve_conflicts()

    def keys(self, action: Action) -> list[int]:
        chosen = self._stored_keys(action)
        return [*chosen, *self.defaults[action][len(chosen) :]]

    def action(self, key: int) -> Action | None:
        return next((action for action in self.defaults if key in self.keys(action)), None)

    def bind(self, action: Action, slot: int, key: int) -> Action | None:
        """Give a key to an action. Whichever action had it gets the old key in exchange, and is returned."""
        old, other = self.keys(action)[slot], self.action(key)
        exchange = {old: key, key: old}
        for changed in {action, other or action}:
            self._stored[changed.name] = [exchange.get(held, held) for held in self.keys(changed)]
        self.revision += 1
        return None if other is action else other

    def change_defaults(self, defaults: Mapping[Action, Sequence[int]]) -> None:
        self.defaults = defaults
        self._resolve_conflicts()
        self.revision += 1

    def reset(self) -> None:
        self._stored.clear()
        self.revision += 1

    def _stored_keys(self, action: Action) -> list[int]:
        """Return an action's valid stored keys. Older settings may have fewer than there are now, or none."""
        stored = self._stored.get(action.name)
        usable = isinstance(stored, list) and all(type(key) is int and 0 <= key < CODES for key in stored)
        return stored if stored and usable and len(stored) <= len(self.defaults[action]) else []

    def _resolve_conflicts(self) -> None:
        """Give a freed key to each action whose default is newer than the settings and is already taken."""
        taken = {key for action in self.defaults for key in self._stored_keys(action)}
        spare = (key for keys in self.defaults.values() for key in keys if self.action(key) is None)
        for action, keys in self.defaults.items():
            chosen = self._stored_keys(action)
            if taken.intersection(newer := keys[len(chosen) :]):
                self._stored[action.name] = [*chosen, *(next(spare, key) if key in taken else key for key in newer)]
