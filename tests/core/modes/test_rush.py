from game.core.level import build
from game.core.model.rules import TICKS_PER_SECOND
from game.core.modes.rush import CAUGHT_TICKS, MAX_MULTIPLIER, Rush, rush_recipe
from tests.support.players import PLAYERS, best_route, time_of


def test_mazes_grow_and_gain_every_rule_with_the_algorithms_by_turns():
    recipes = [rush_recipe(5, round) for round in range(40)]
    assert [recipe.algorithm for recipe in recipes] == ["prim", "kruskal"] * 20
    assert len({recipe.seed for recipe in recipes}) == 40
    assert recipes[0].is_plain
    for field in ("width", "height", "gems", "keys", "mud", "one_ways", "portals", "dashes", "sentries"):
        values = [getattr(recipe, field) for recipe in recipes]
        assert values == sorted(values)
        assert values[0] < values[-1]


def test_a_seed_gives_the_same_chain_for_ever():
    mazes = [build(rush_recipe(5, round)).maze for round in (0, 1, 8, 1000)]
    assert [maze.fingerprint[:12] for maze in mazes] == ["236ba2a63313", "eb30d2e45eb0", "4737cf7ba7b9", "3386af5ed86b"]


def test_the_game_is_over_when_the_clock_runs_out():
    rush = Rush(ticks_left=10)
    rush.spend(9)
    assert not rush.over
    rush.spend(3)
    assert (rush.over, rush.ticks_left) == (True, 0)


def test_being_caught_costs_time_and_the_multiplier():
    rush = Rush(ticks_left=500, multiplier=4)
    rush.caught()
    assert rush == Rush(ticks_left=500 - CAUGHT_TICKS)


def test_an_exit_adds_time_by_par_and_scores_by_the_multiplier():
    rush = Rush(ticks_left=10, multiplier=3)
    assert rush.cleared(250, 100) == 240
    assert rush == Rush(ticks_left=250, score=3000, multiplier=3, round=1)


def test_runs_near_par_build_the_multiplier_and_a_slow_one_resets_it():
    rush, multipliers = Rush(), []
    for ticks in (100, 216, 217, 316, 317, *[100] * 9):
        rush.cleared(ticks, 100)
        multipliers.append(rush.multiplier)
    assert multipliers[:6] == [2, 3, 3, 3, 1, 2]
    assert multipliers[-2:] == [MAX_MULTIPLIER] * 2


def test_in_the_end_even_perfect_runs_lose_time():
    assert 0 < Rush(round=1000).cleared(100, 100) < 100


def test_a_careful_opening_builds_the_multiplier_but_banks_little_time():
    rush = Rush()
    for round in range(6):
        maze = build(rush_recipe(1, round)).maze
        ticks = time_of(PLAYERS["Careful"], maze)
        rush.spend(ticks)
        assert not rush.over
        rush.cleared(ticks, best_route(maze).ticks)
    assert rush.multiplier >= 5
    assert rush.ticks_left < 30 * TICKS_PER_SECOND
