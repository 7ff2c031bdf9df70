import random

import pytest

from game.core.campaign.campaign_map import BRANCHES, LOOKS, CampaignMap, Medals, Stop, next_reward, reached
from game.core.run.medals import Medal


def chart(*won, medal=None, levels=range(1, 61)):
    return CampaignMap(
        [Stop(n, n, (n + 5) // 6, (n - 1) % 6 + 1, n in won, medal if n in won else None) for n in levels]
    )


def open_in(chart):
    return {stop.number for stop in chart.stops.values() if chart.is_open(stop)}


def keys(chart):
    return [milestone.key for milestone in reached(chart)]


@pytest.mark.parametrize("furthest", range(31))
def test_the_first_thirty_open_as_they_did_in_the_first_release(furthest):
    assert {n for n in open_in(chart(furthest)) if n <= 30} == set(range(1, min(30, furthest + 3) + 1))


@pytest.mark.parametrize(("fork", "first"), [(3, 31), (10, 37), (15, 43), (21, 49)])
def test_a_branch_opens_at_its_fork_even_for_one_who_passed_it_by(fork, first):
    before = chart(fork - 1)
    assert [stop.number for stop in before.levels_needed(before.stops[first])] == [fork]
    for won in (fork, fork + 1):
        assert open_in(chart(won)) & set(range(first, first + 6)) == {first, first + 1, first + 2}


def test_the_finale_waits_for_every_rule():
    assert 55 in open_in(chart(30, 33, 40, 45, 53))
    lacking = chart(30, 33, 38, 45)
    assert [stop.number for stop in lacking.levels_needed(lacking.stops[55])] == [39, 51]


def test_a_bonus_level_takes_medals_and_is_never_in_the_way():
    won = (1, 2, 3, 31, 32, 33, 34, 35)
    assert 36 not in open_in(chart(*won)) | open_in(chart(*won[1:], medal=Medal.PERFECT))
    assert 36 not in open_in(chart(*range(1, 10), medal=Medal.GOLD))  # its world comes first
    assert 36 in open_in(chart(*won, medal=Medal.BRONZE)) & open_in(chart(36))
    assert chart(*won).is_cleared(6)
    assert chart().finale.number == 59


@pytest.mark.parametrize("seed", range(10))
def test_a_win_locks_nothing_and_leaves_a_choice_until_the_end(seed):
    rng, won, before = random.Random(seed), [], set()
    while not (now := chart(*won)).finale.won:
        assert before <= open_in(now)
        before = open_in(now)
        choices = sorted(before - set(won))
        assert len(choices) >= 2 or choices == [59]
        won.append(rng.choice(choices))


@pytest.mark.parametrize("levels", [range(1, 61), range(1, 31), [*range(1, 33), 37, 55]])
def test_next_maze_alone_leads_through_every_level_to_the_ending(levels):
    won = [1]
    while stop := (now := chart(*won, levels=levels)).next_stop(now.stops[won[-1]]):
        assert stop.number not in won
        won.append(stop.number)
    assert won == [n for n in levels if n <= 30 or n % 6]


def test_a_branch_leads_back_to_where_the_main_road_was_left():
    done = chart(1, 2, 3, 31, 32, 33, 34, 35)
    assert done.next_stop(done.stops[35]).number == 4


def test_a_better_medal_counts_for_a_lesser():
    assert Medals(3, Medal.SILVER).missing([Medal.BRONZE, Medal.SILVER, Medal.PERFECT]) == 1


def test_milestones_and_the_nearest_reward():
    assert keys(chart()) == []
    assert keys(chart(*range(1, 7), medal=Medal.BRONZE)) == ["cleared 1", "world 6", "look hare"]
    assert next_reward(chart())[0].key == "look hare"
    assert next_reward(chart(1, 2, 3, 31, 32, 33, medal=Medal.BRONZE))[0].key == "bonus 6"


def test_every_reward_can_be_had_without_a_bonus_level():
    best = chart(*(n for n in range(1, 61) if n <= 30 or n % 6), medal=Medal.PERFECT)
    assert next_reward(best) is None
    assert len(set(keys(best))) == 10 + 2 * len(BRANCHES) + len(LOOKS) - 2
