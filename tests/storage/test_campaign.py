import hashlib
from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from game.core.generate.recipe import MAX_COUNTS, Recipe
from game.core.model.rules import DASHES, TICKS_PER_SECOND
from game.core.model.tiles import Kind
from game.core.run.medals import Medal, medal_for
from game.core.run.run import Run
from game.storage.levels.campaign import campaign, campaign_faults, read_campaign
from game.storage.levels.level_folder import read_folder
from game.storage.records.progress import campaign_map, open_in_version_2
from tests.storage.saves import install, opened
from tests.support.players import (
    PLAYERS,
    best_route,
    careful_win,
    rules_of,
    sentry_windows,
    steer,
    time_of,
    without,
)
from tests.support.wins import award

# A level dropped into `levels/` after these is the player's own, and need not keep their standards.
FILES = {int(name[:2]): file for name, file in sorted(campaign().items()) if name[:2].isdigit() and int(name[:2]) <= 60}
IDS = {int(name[:2]): name for name in campaign() if name[:2].isdigit()}
MAIN_ROAD, BRANCHES = range(1, 31), range(31, 61)
LESSONS = {31: "hunter", 37: "chargers", 43: "ice", 49: "gates"}
LEVEL = 'format = 1\nname = "x"\ngrid = "SE"\n'

# Players' records hang on these: each world's fingerprints, hashed, and its pars in ticks.
PINNED = {
    1: ("201cf6bd520a870a", [62, 84, 116, 148, 170, 188]),
    2: ("fffb6e35223510b7", [68, 214, 234, 77, 261, 292]),
    3: ("f651c532add86dab", [60, 308, 337, 86, 364, 376]),
    4: ("1ef5aed6402a939b", [52, 400, 438, 452, 469, 518]),
    5: ("1b48f7fa18f0800c", [70, 532, 560, 593, 668, 706]),
    6: ("d301ab6a2b7fc942", [79, 116, 155, 144, 150, 119]),
    7: ("9481f0e6e2c2a849", [66, 107, 146, 136, 123, 121]),
    8: ("68f5caf22285f6fc", [54, 160, 130, 107, 177, 125]),
    9: ("035bdb785a67fb6e", [110, 180, 176, 181, 169, 210]),
    10: ("c671142c0469acde", [155, 140, 152, 162, 153, 156]),
}


@cache
def level(number):
    return FILES[number].level()


def route(number):
    return best_route(level(number).maze)


def route_without(number, rule):
    return best_route(without(level(number).maze, rule))


@cache
def rules(number):
    return rules_of(level(number).maze)


def having(rule):
    return [number for number in FILES if rule in rules(number)]


def test_the_sixty_levels_of_version_2_are_all_there():
    assert not campaign_faults()
    assert len({file.name for file in FILES.values()}) == 60
    assert all(len(file.lesson.format(move="", dash="", hint="")) < 80 for file in FILES.values())


@pytest.mark.parametrize("world", PINNED)
def test_the_levels_never_change(world):
    numbers = range(6 * world - 5, 6 * world + 1)
    fingerprints = "".join(level(number).maze.fingerprint for number in numbers)
    digest = hashlib.sha256(fingerprints.encode()).hexdigest()[:16]
    assert (digest, [route(number).ticks for number in numbers]) == PINNED[world]


def test_prim_and_kruskal_carve_most_levels():
    carvers = Counter(level(number).algorithm for number in FILES)
    assert carvers["prim"] + carvers["kruskal"] > len(FILES) / 2
    assert level(4).recipe == Recipe(seed=24), "the classic maze"


def test_the_branches_are_small_and_hold_all_that_their_recipes_ask_for():
    for number in BRANCHES:
        maze = level(number).maze
        assert maze.has_cells and maze.width <= 51 and maze.height <= 29, number
        assert not level(number).notes, number


def test_twelve_levels_each_have_a_shape_of_their_own():
    assert len({recipe.shape for number in FILES if (recipe := level(number).recipe) and recipe.shape}) >= 12


def test_ten_drawn_puzzles_have_a_par_of_six_seconds_or_more():
    drawn = [number for number in BRANCHES if not level(number).recipe and number not in LESSONS]
    assert sum(route(number).ticks >= 6 * TICKS_PER_SECOND for number in drawn) >= 10


@pytest.mark.parametrize(("rule", "least"), [("hunter", 10), ("ice", 6), ("gates", 6), ("chargers", 6)])
def test_the_rules_of_the_branches_come_back_often(rule, least):
    assert len(having(rule)) >= least


def test_the_best_route_dashes_in_eighteen_levels_and_some_need_it():
    assert sum(any(move in DASHES for move in route(number).moves) for number in FILES) >= 18
    assert [route_without(number, "dashes") for number in (37, 39, 41, 46, 60)] == [None] * 5


def test_a_best_route_on_a_branch_dashes_only_from_cells():
    for number in BRANCHES:
        maze, moves = level(number).maze, route(number).moves
        taken = zip(moves, Run(maze, moves).states, strict=False)
        assert all(maze.is_cell(state.at) for move, state in taken if move in DASHES), number


def test_every_rule_is_brought_in_by_a_small_level_with_a_lesson():
    teachers = {rule: having(rule)[0] for rule in MAX_COUNTS if having(rule)}
    assert {teachers[rule]: rule for rule in LESSONS.values()} == LESSONS
    for number in teachers.values():
        assert level(number).lesson and route(number).ticks < 7 * TICKS_PER_SECOND, number


def test_a_newcomer_meets_the_hunter_knowing_only_gems():
    assert all(rules(number) == ["gems", "hunter"] for number in range(31, 35))


@pytest.mark.parametrize(("number", "kind"), [(31, Kind.HUNTER), (43, Kind.ICE), (49, Kind.SWITCH)])
def test_a_lesson_has_no_way_round_what_it_teaches(number, kind):
    maze = level(number).maze
    walls, walled_up = maze.walls.copy(), maze.places(kind)
    for x, y in walled_up:
        walls[y, x] = True
    things = {tile: glyph for tile, glyph in maze.things.items() if tile not in walled_up}
    assert best_route(replace(maze, walls=walls, things=things)) is None


def test_the_lesson_in_chargers_cannot_be_won_on_one_dash():
    assert route_without(37, "chargers") is None


def test_taking_any_rule_away_from_a_branch_changes_par():
    for number in BRANCHES:
        calm = without(level(number).maze, "hunter")  # it has a test of its own, and makes each search dear
        for rule in set(rules_of(calm)) - {"gems"}:
            other = best_route(without(calm, rule))
            assert other is None or other.ticks != route_without(number, "hunter").ticks, (number, rule)


def test_the_best_route_that_ignores_the_hunter_is_caught():
    for number in having("hunter"):
        heedless = route_without(number, "hunter")
        assert Run(level(number).maze, heedless.moves).state.caught, number
        assert heedless.ticks < route(number).ticks, number


def test_a_careful_player_escapes_every_hunter_by_the_keys_and_earns_a_medal():
    for number in having("hunter"):
        maze = level(number).maze
        run = steer(maze, careful_win(maze).moves)
        assert run.won and medal_for(run.ticks, route(number).ticks), number


def test_exact_presses_give_par_and_sentries_are_fair():
    for number in FILES:
        maze, (par, moves) = level(number).maze, route(number)
        run = steer(maze, moves)
        assert (run.won, run.ticks) == (True, par), number
        assert not maze.sentries or all(window >= 8 for window in sentry_windows(maze, moves)), number


def test_pauses_and_a_few_wrong_turns_earn_a_medal_and_on_the_main_road_no_gold():
    for number in sorted(FILES.keys() - having("hunter")):
        ticks = time_of(PLAYERS["Careful, with wrong turns"], level(number).maze)
        medal = medal_for(ticks, route(number).ticks)
        assert medal in ((Medal.BRONZE, Medal.SILVER) if number in MAIN_ROAD else tuple(Medal)), number


def test_the_plan_orders_the_levels_and_a_file_that_it_leaves_out_joins_a_side_road(tmp_path):
    for name, extra in {"a.toml": "", "b.toml": "world = 2", "c.TOML": "", "d.toml": "world = 9", "e.txt": ""}.items():
        (tmp_path / name).write_text(LEVEL + extra, encoding="utf-8-sig")
    plan = '[[worlds]]\nname = "{}"\nlook = {}\nskyline = ""\nroad = {}\n'
    (tmp_path / "campaign.toml").write_text(plan.format("X", 2, ["d", "gone"]) + plan.format("Y", 5, ["c"]))
    worlds, levels, faults = read_campaign(tmp_path)
    assert [(world.road, world.side) for world in worlds] == [(("d",), ("b",)), (("c",), ("a",))]
    assert [(level_id, file.world) for level_id, file in levels.items()] == [("d", 2), ("c", 5), ("b", 2), ("a", 5)]
    assert faults == {"gone": "gone: there is no such level"}


def test_a_broken_file_is_explained_and_leaves_the_others(tmp_path):
    (tmp_path / "good.toml").write_text(LEVEL, encoding="utf-8")
    (tmp_path / "lone.toml").write_text(LEVEL.replace("SE", "S1E"), encoding="utf-8")
    (tmp_path / "wide.toml").write_text(LEVEL, encoding="utf-16")
    levels, faults = read_folder(tmp_path)
    assert list(levels) == ["good"]
    assert faults["lone"] == "lone.toml: portal 1 at (1, 0) has no twin"
    assert faults["wide"] == "wide.toml: its text is UTF-16, so save it again as UTF-8"


def test_a_save_of_version_2_keeps_its_wins_its_medals_and_every_level_that_was_open():
    install("database-2-campaign.db")
    was_open = {*range(1, 19), *range(31, 40), *range(43, 47)}
    medals = {Medal.GOLD: (1, 2, 3, 4), Medal.SILVER: (7, 10, 13, 15), Medal.PERFECT: (31, 32, 33), None: (43,)}
    for _ in range(2):  # the second launch reads what the first one stored
        with opened() as store:
            progress = campaign_map(store)
            old = {int(level_id[:2]): stop for level_id, stop in progress.stops.items() if level_id[:2].isdigit()}
            assert {number for number, stop in old.items() if progress.is_open(stop)} >= was_open
            won = {number: stop.medal for number, stop in old.items() if stop.won}
            assert won == {number: medal for medal, numbers in medals.items() for number in numbers}
            assert not progress.is_open(progress.finale)


@pytest.mark.parametrize(
    ("won", "last_open"), [((), [3]), ((3,), [6, 33]), ((11, 38), [14, 33, 41]), ((28, 33, 39, 45, 51), [57])]
)
def test_what_version_2_opened(won, last_open):
    numbers = {int(level_id[:2]) for level_id in open_in_version_2([IDS[number] for number in won])}
    assert [number for number in sorted(numbers) if number + 1 not in numbers] == last_open


def test_a_new_save_opens_nothing_by_the_rules_of_version_2():
    with opened() as store:
        award(store, "31-something-stirs")
        progress = campaign_map(store)
        assert not progress.is_open(progress.stops["34-fairy-ring"])
