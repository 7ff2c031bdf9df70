"""Medals are ratios of par."""

from enum import Enum


class Medal(Enum):
    """From the least to the best. The value is the share of par allowed, in percent."""

    BRONZE = 375
    SILVER = 200
    GOLD = 112
    PERFECT = 100

    def limit(self, par: int) -> int:
        """The slowest time that earns it."""
        return par * self.value // 100


def medal_for(ticks: int, par: int) -> Medal | None:
    return next((medal for medal in reversed(Medal) if ticks <= medal.limit(par)), None)


def next_medal(ticks: int | None, par: int) -> Medal | None:
    """The least medal that this time has not earned."""
    return next((medal for medal in Medal if ticks is None or ticks > medal.limit(par)), None)
