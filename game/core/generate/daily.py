"""The daily maze: one a day, from the date alone. What a date gives must never change."""

from contextlib import suppress
from dataclasses import replace
from datetime import date

from game.core.generate.recipe import Recipe
from game.core.generate.rng import Rng

# From Monday to Sunday: each day has its own rules, and the weekend mixes them.
_WEEK = (
    Recipe(width=18, height=9, loops=0.10, gems=4),
    Recipe(width=20, height=10, loops=0.16, gems=4, mud=9, one_ways=4),
    Recipe(width=20, height=10, loops=0.10, gems=3, keys=2),
    Recipe(width=22, height=11, loops=0.10, gems=5, portals=2),
    Recipe(width=22, height=11, loops=0.08, gems=4, dashes=2),
    Recipe(width=22, height=11, loops=0.12, gems=4, keys=1, dashes=1, sentries=3),
    Recipe(width=26, height=13, loops=0.12, gems=5, keys=1, mud=6, one_ways=3, portals=1, dashes=1, sentries=2),
)
_GRAINS = ("none", "rows", "columns", "rings", "weave")


def daily_recipe(day: date) -> Recipe:
    number = day.toordinal()
    return replace(
        _WEEK[day.weekday()],
        algorithm="kruskal" if number % 2 else "prim",
        seed=day.year * 10_000 + day.month * 100 + day.day,
        grain=Rng("daily", number).pick(_GRAINS),
        ends="farthest",
    )


def daily_date_of(recipe: Recipe | None) -> date | None:
    """Return the day whose daily maze this recipe makes, if any."""
    with suppress(ValueError, OverflowError):
        if recipe and daily_recipe(day := date(recipe.seed // 10_000, *divmod(recipe.seed % 10_000, 100))) == recipe:
            return day
    return None


def streak(days: set[date], today: date) -> int:
    """Return how many days in a row were won, up to today. Today's maze is not missed until the day is over."""
    won = {day.toordinal() for day in days}
    last = today.toordinal() - (today not in days)
    length = 0
    while last - length in won:
        length += 1
    return length
