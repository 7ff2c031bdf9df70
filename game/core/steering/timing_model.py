"""What steering learns about one player's hands. Leads are in ticks before the runner gets there."""

from collections.abc import Sequence
from typing import NamedTuple

_MEMORY = 12  # about how many of the latest presses, or bends, count
_LEAST_VARIANCE = 0.2
_OPEN_MIND = 0.001  # no habit is ever taken for certain


class Share(NamedTuple):
    """How often something is so, lately. The first sighting counts for a lot."""

    value: float
    weight: float = 0.1

    def seeing(self, so: bool) -> "Share":
        weight = min(self.weight + 1, _MEMORY)
        value = self.value + (so - self.value) / weight
        return Share(min(max(value, _OPEN_MIND), 1 - _OPEN_MIND), weight)


class TimingModel(NamedTuple):
    """The defaults are a newcomer, who might do anything."""

    bends: Share = Share(0.5)  # of bends, those steered round
    holds: Share = Share(0.3)  # of keys, those kept down until the next
    stutters: Share = Share(_OPEN_MIND, 8)  # of keys pressed twice in a moment, those meant once
    lead: float = 1.3
    variance: float = 1.2
    presses: int = 0

    @property
    def notes(self) -> list[float]:
        """What is worth keeping from one run to the next."""
        return [self.bends.value, self.holds.value, self.stutters.value, self.lead, self.variance]

    @classmethod
    def recalled(cls, notes: Sequence[object]) -> "TimingModel":
        """Held lightly, since somebody else may have taken the keys. Notes that make no sense give a newcomer."""
        match notes:
            case [float(bends), float(holds), float(stutters), float(lead), float(variance)] if (
                all(0 < share < 1 for share in (bends, holds, stutters)) and abs(lead) < 99 and 0 <= variance < 99
            ):
                return cls(Share(bends, 1), Share(holds, 1), Share(stutters, 8), lead, variance + 0.3, presses=2)
        return cls()

    def likelihood(self, lead: float) -> float:
        """How like this player it is to press so early: Student's t, whose long tails forgive a fumble."""
        variance = max(self.variance, _LEAST_VARIANCE)
        return float((1 + (lead - self.lead) ** 2 / variance / 7) ** -4 / variance**0.5)

    @property
    def steadiness(self) -> float:
        """Up to 1, for hands whose timing alone tells one cell from the next."""
        return _LEAST_VARIANCE / max(self.variance, _LEAST_VARIANCE)

    def after_lead(self, lead: float) -> "TimingModel":
        presses = min(self.presses + 1, _MEMORY)
        mean = self.lead + (lead - self.lead) / (presses + 0.5)
        variance = self.variance + ((lead - self.lead) * (lead - mean) - self.variance) / (presses + 1)
        return self._replace(lead=mean, variance=variance, presses=presses)

    def after_bend(self, steered: bool) -> "TimingModel":
        return self._replace(bends=self.bends.seeing(steered))

    def after_repeat(self, stuttered: bool) -> "TimingModel":
        return self._replace(stutters=self.stutters.seeing(stuttered))

    def after_key(self, held: bool) -> "TimingModel":
        return self._replace(holds=self.holds.seeing(held))
