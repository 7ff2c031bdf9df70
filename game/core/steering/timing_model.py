"""What steering learns about the timing of one player's key presses."""

from collections.abc import Sequence
from typing import NamedTuple

_WINDOW = 12  # about how many of the latest presses, or bends, count
_MIN_VARIANCE = 0.2
_MIN_PROBABILITY = 0.001  # nothing is ever taken for certain


class Share(NamedTuple):
    """A moving average of how often something happens. The first observation counts for a lot."""

    value: float
    weight: float = 0.1

    def updated(self, happened: bool) -> "Share":
        weight = min(self.weight + 1, _WINDOW)
        value = self.value + (happened - self.value) / weight
        return Share(min(max(value, _MIN_PROBABILITY), 1 - _MIN_PROBABILITY), weight)


class TimingModel(NamedTuple):
    """One player's way of pressing keys. The defaults describe an unknown player, who might do anything."""

    bends: Share = Share(0.5)  # the share of bends at which the player presses a key
    holds: Share = Share(0.3)  # the share of keys that stay down until the next press
    stutters: Share = Share(_MIN_PROBABILITY, 8)  # the share of quick double presses that were meant as one
    lead: float = 1.3  # the mean ticks by which a press comes before the runner reaches its place
    variance: float = 1.2  # of the lead
    presses: int = 0

    @property
    def saved(self) -> list[float]:
        """The numbers to save from one run to the next."""
        return [self.bends.value, self.holds.value, self.stutters.value, self.lead, self.variance]

    @classmethod
    def from_saved(cls, numbers: Sequence[object]) -> "TimingModel":
        """Load saved numbers with low confidence, since the player may have changed. Bad ones give the defaults."""
        match numbers:
            case [float(bends), float(holds), float(stutters), float(lead), float(variance)] if (
                all(0 < share < 1 for share in (bends, holds, stutters)) and abs(lead) < 99 and 0 <= variance < 99
            ):
                return cls(Share(bends, 1), Share(holds, 1), Share(stutters, 8), lead, variance + 0.3, presses=2)
        return cls()

    def likelihood(self, lead: float) -> float:
        """Return how likely a press `lead` ticks early is. It uses Student's t, whose long tails forgive a fumble."""
        variance = max(self.variance, _MIN_VARIANCE)
        return float((1 + (lead - self.lead) ** 2 / variance / 7) ** -4 / variance**0.5)

    @property
    def steadiness(self) -> float:
        """How steady the player's timing is: from 0 to 1, where timing alone tells one cell from the next."""
        return _MIN_VARIANCE / max(self.variance, _MIN_VARIANCE)

    def after_lead(self, lead: float) -> "TimingModel":
        """Return the model with the running mean and variance updated by one press."""
        presses = min(self.presses + 1, _WINDOW)
        mean = self.lead + (lead - self.lead) / (presses + 0.5)
        variance = self.variance + ((lead - self.lead) * (lead - mean) - self.variance) / (presses + 1)
        return self._replace(lead=mean, variance=variance, presses=presses)

    def after_bend(self, steered: bool) -> "TimingModel":
        return self._replace(bends=self.bends.updated(steered))

    def after_repeat(self, stuttered: bool) -> "TimingModel":
        return self._replace(stutters=self.stutters.updated(stuttered))

    def after_key(self, held: bool) -> "TimingModel":
        return self._replace(holds=self.holds.updated(held))
