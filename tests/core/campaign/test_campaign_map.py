import random

import pytest

from game.core.campaign.campaign_map import LOOKS, CampaignMap, Medals, World, next_reward, reached
from game.core.run.medals import Medal

WORLDS = [
    World("One", 1, "", tuple("abcd"), side=("x", "y")),
    World("Two", 2, "", tuple("efgh"), side=("z",), side_opens="f"),
]


def progress(won="", medal=None, kept_open=""):
    return CampaignMap(WORLDS, dict.fromkeys(won, medal), set(kept_open))


def open_in(campaign):
    return "".join(level_id for level_id, stop in campaign.stops.items() if campaign.is_open(stop))


def after(level_id, won):
    stop = (campaign := progress(won)).next_stop(campaign.stops[level_id])
    return stop and stop.level_id


@pytest.mark.parametrize(
    ("won", "opened"),
    [("", "abcxy"), ("a", "abcdxy"), ("c", "abcdefxy"), ("xy", "abcxy"), ("f", "abcdefghxyz"), ("g", "abcdefghxyz")],
)
def test_three_levels_are_open_beyond_the_furthest_win_and_a_side_road_from_its_fork(won, opened):
    assert open_in(progress(won)) == opened


def test_a_locked_level_names_the_win_that_opens_it():
    campaign = progress("a")
    assert [campaign.level_needed(campaign.stops[level_id]).level_id for level_id in "ehz"] == ["b", "e", "f"]


def test_a_level_that_was_won_or_kept_open_is_never_locked():
    assert open_in(progress("z", kept_open="g")) == "abcgxyz"


@pytest.mark.parametrize("seed", range(10))
def test_a_win_locks_nothing(seed):
    rng, won, before = random.Random(seed), "", set()
    while not progress(won).road[-1].won:
        assert before <= set(open_in(progress(won)))
        before = set(open_in(progress(won)))
        won += rng.choice(sorted(before - set(won)))


def test_next_maze_alone_leads_along_the_main_road_in_the_order_of_its_numbers():
    won = "a"
    while level_id := after(won[-1], won):
        won += level_id
    assert won == "abcdefgh"
    assert [progress().stops[level_id].number for level_id in won + "x"] == [1, 2, 3, 4, 5, 6, 7, 8, 0]


def test_a_side_road_leads_back_to_the_first_level_not_yet_won():
    assert (after("x", "abx"), after("y", "abxy")) == ("y", "c")


def test_a_better_medal_counts_for_a_lesser():
    assert Medals(3, Medal.SILVER).missing([Medal.BRONZE, Medal.SILVER, Medal.PERFECT]) == 1


def test_milestones_and_the_nearest_reward():
    assert reached(progress()) == []
    assert [milestone.key for milestone in reached(progress("abcdx", Medal.BRONZE))] == ["cleared One", "look hare"]
    assert (next_reward(progress()).name, next_reward(progress("abcdx", Medal.BRONZE)).name) == ("hare", "pearls")


def test_every_reward_can_be_had_on_a_main_road_of_fifty_levels():
    road = tuple(map(str, range(50)))
    best = CampaignMap([World("All", 1, "", road)], dict.fromkeys(road, Medal.PERFECT))
    assert (next_reward(best), len(reached(best))) == (None, 1 + len(LOOKS) - 2)
