import pytest

from game.core.run.medals import Medal, medal_for, next_medal


@pytest.mark.parametrize(
    ("ticks", "earned", "wanted"),
    [
        (100, Medal.PERFECT, None),
        (101, Medal.GOLD, Medal.PERFECT),
        (112, Medal.GOLD, Medal.PERFECT),
        (113, Medal.SILVER, Medal.GOLD),
        (200, Medal.SILVER, Medal.GOLD),
        (375, Medal.BRONZE, Medal.SILVER),
        (376, None, Medal.BRONZE),
    ],
)
def test_medals_are_ratios_of_par(ticks, earned, wanted):
    assert (medal_for(ticks, 100), next_medal(ticks, 100)) == (earned, wanted)


def test_a_level_not_yet_won_asks_for_bronze():
    assert next_medal(None, 100) is Medal.BRONZE
