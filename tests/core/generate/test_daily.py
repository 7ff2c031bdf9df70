from dataclasses import replace
from datetime import date, timedelta

import pytest

from game.core.generate.daily import daily_date_of, daily_recipe, streak
from game.core.level import build

TODAY = date(2027, 1, 1)


def test_dates_give_the_same_mazes_for_ever():
    week = [TODAY + timedelta(days) for days in range(7)]
    assert [build(daily_recipe(day)).maze.fingerprint[:12] for day in week] == [
        "5ae32c293102",
        "f2a5c2fcc0af",
        "a371124dedc0",
        "fdb25bc151c4",
        "80114ba07355",
        "e4d723eebef3",
        "2efa4891a1d7",
    ]


def test_every_day_has_a_maze_of_its_own():
    days = [date.min, date.max, *(TODAY + timedelta(days) for days in range(800))]
    assert len({daily_recipe(day).seed for day in days}) == len(days)


@pytest.mark.parametrize(
    ("days_ago", "length"),
    [([], 0), ([0], 1), ([1, 2], 2), ([0, 1, 2, 4], 3), ([2, 3], 0), ([-1, 0], 1)],
)
def test_a_streak_lasts_until_a_whole_day_is_missed(days_ago, length):
    assert streak({TODAY - timedelta(days) for days in days_ago}, TODAY) == length


def test_a_recipe_tells_its_day_only_if_it_is_that_days():
    recipe = daily_recipe(TODAY)
    assert daily_date_of(recipe) == TODAY
    others = [None, replace(recipe, gems=0), *(replace(recipe, seed=seed) for seed in (0, 20270230, 2**32 - 1))]
    assert not any(map(daily_date_of, others))
