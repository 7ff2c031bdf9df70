import hashlib
from collections import Counter

import pytest

from game.core.generate.recipe import MAX_COUNTS, Recipe
from game.core.model.rules import TICKS_PER_SECOND
from game.core.play.medals import Medal, medal_for
from game.formats.versions import NEW_KEYS
from game.storage.campaign import campaign, campaign_faults
from game.storage.level_folder import read_folder
from tests.players import (
    PLAYERS,
    best_route,
    nearest_first,
    rules_of,
    sentry_windows,
    steer,
    time_of,
    without,
)

# A level dropped into `levels/` after these is the player's own, and need not keep their standards.
FILES = {name: file for name, file in campaign().items() if name[:2].isdigit() and int(name[:2]) <= 30}
LEVEL = 'format = 1\nname = "x"\ngrid = "SE"\n'


@pytest.fixture(scope="module")
def levels():
    """Each level with its best route."""
    built = [file.level() for file in FILES.values()]
    return [(level, best_route(level.maze)) for level in built]


def test_thirty_named_levels_fill_five_worlds():
    assert not campaign_faults()
    assert len({file.name for file in FILES.values()}) == 30
    assert [file.world for file in FILES.values()] == sorted([*range(1, 6)] * 6)
    assert all(len(file.lesson.format(move="", dash="", hint="")) < 80 for file in FILES.values())
    assert {file.world for file in FILES.values() if file.fog} == {5}


def test_both_algorithms_carve_twelve_and_each_world_has_its_grain():
    recipes = [(file.world, file.source) for file in FILES.values() if isinstance(file.source, Recipe)]
    assert Counter(recipe.algorithm for _, recipe in recipes) == {"prim": 12, "kruskal": 12}
    assert len({(world, recipe.grain) for world, recipe in recipes}) == len({r.grain for _, r in recipes}) == 5
    assert any(recipe == Recipe(seed=recipe.seed) for _, recipe in recipes), "the classic maze"


def test_every_rule_is_brought_in_by_a_small_level_with_a_lesson(levels):
    teachers = {}
    for level, route in levels:
        for rule in rules_of(level.maze):
            teachers.setdefault(rule, level)
        assert level.recipe or level in teachers.values()
        assert level not in teachers.values() or (level.lesson and route.ticks < 6 * TICKS_PER_SECOND)
    assert teachers.keys() >= MAX_COUNTS.keys() - NEW_KEYS
    assert set(Counter(level.world for level in teachers.values()).values()) == {1, 2}


def test_pars_rise_from_4_to_45_seconds(levels):
    seconds = [route.ticks / TICKS_PER_SECOND for level, route in levels if level.recipe]
    assert seconds == sorted(seconds)
    assert (seconds[0], seconds[-1]) == pytest.approx((4, 45), rel=0.05)


def test_taking_any_rule_away_changes_par(levels):
    for level, route in levels:
        for rule in set(rules_of(level.maze)) - {"gems"}:
            other = best_route(without(level.maze, rule))
            assert other is None or other.ticks != route.ticks, (level.name, rule)


def test_after_world_one_the_nearest_thing_first_misses_gold_in_two_levels_of_three(levels):
    later = [(nearest_first(level.maze).ticks, route.ticks) for level, route in levels if level.world > 1]
    missed = [ticks >= 1.1 * par and ticks > Medal.GOLD.limit(par) for ticks, par in later]
    assert sum(missed) >= 2 / 3 * len(later)


def test_exact_presses_give_par_and_sentries_are_fair(levels):
    for level, route in levels:
        run = steer(level.maze, route.moves)
        assert (run.won, run.ticks) == (True, route.ticks), level.name
        assert all(window >= 8 for window in sentry_windows(level.maze, route.moves)), level.name


def test_pauses_and_a_few_wrong_turns_earn_bronze_or_silver(levels):
    for level, route in levels:
        ticks = time_of(PLAYERS["Careful, with wrong turns"], level.maze)
        assert medal_for(ticks, route.ticks) in (Medal.BRONZE, Medal.SILVER), level.name


def test_the_levels_never_change(levels):
    """Players' records hang on these fingerprints."""
    fingerprints = "".join(level.maze.fingerprint for level, _ in levels)
    assert hashlib.sha256(fingerprints.encode()).hexdigest()[:16] == "274342c857264d98"


def test_a_file_dropped_in_joins_its_world_or_the_end(tmp_path):
    for name, extra in {"a.toml": "", "b.toml": "world = 2", "c.TOML": "world = 1", "d.txt": ""}.items():
        (tmp_path / name).write_text(LEVEL + extra, encoding="utf-8-sig")
    assert list(read_folder(tmp_path).levels) == ["c", "b", "a"]


def test_a_broken_file_is_explained_and_leaves_the_others(tmp_path):
    (tmp_path / "good.toml").write_text(LEVEL, encoding="utf-8")
    (tmp_path / "lone.toml").write_text(LEVEL.replace("SE", "S1E"), encoding="utf-8")
    (tmp_path / "wide.toml").write_text(LEVEL, encoding="utf-16")
    levels, faults = read_folder(tmp_path)
    assert list(levels) == ["good"]
    assert faults["lone"] == "lone.toml: portal 1 at (1, 0) has no twin"
    assert faults["wide"].startswith("wide.toml: 'utf-8' codec")
