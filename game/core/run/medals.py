"""Medals, which are earned by finishing within a ratio of par."""

from enum import Enum


class Medal(Enum):
    """The medals from worst to best. The value is the time allowed, as a percentage of par."""

    BRONZE = 375
    SILVER = 200
    GOLD = 112
    PERFECT = 100

    def limit(self, par: int) -> int:
        """Return the slowest time that earns this medal."""
        return par * self.value // 100


def medal_for(ticks: int, par: int) -> Medal | None:
    return next((medal for medal in reversed(Medal) if ticks <= medal.limit(par)), None)


def next_medal(ticks: int | None, par: int) -> Medal | None:
    """Return the lowest medal that this time has not earned."""
    return next((medal for medal in Medal if ticks is None or ticks > medal.limit(par)), None)
