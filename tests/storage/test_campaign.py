import hashlib
from dataclasses import replace
from functools import cache

import pytest

from game.core.generate.recipe import Recipe
from game.core.model.foes import FOE_KINDS
from game.core.model.rules import DASHES, TICKS_PER_SECOND
from game.core.model.tiles import Kind, manhattan
from game.core.run.medals import Medal, medal_for
from game.core.run.run import Run
from game.core.search.check import MECHANICS, BestTimes
from game.core.search.solver import Solver
from game.storage.levels.campaign import campaign, campaign_faults, campaign_worlds, main_road, read_campaign
from game.storage.levels.level_folder import read_folder
from game.storage.records.progress import campaign_map, open_in_version_2
from tests.storage.saves import install, opened
from tests.support.players import PLAYERS, best_route, nearest_first, sentry_windows, steer, time_of
from tests.support.wins import award
from tests.tools.benchmarks.find_levels import CLEARLY_SLOWER, CLOSE, LEAST_WINDOW, QUICK_WORK, closest_finish

ROAD = main_road()
IDS = {int(name[:2]): name for name in campaign() if name[:2].isdigit()}  # the sixty levels of version 2
LEVEL = 'format = 1\nname = "x"\ngrid = "SE"\n'

# Players' records hang on these. For each six levels of version 2: their fingerprints, hashed, and their pars.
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
# For each later level: the start of its fingerprint, and its par.
NEW = {
    "back-door": ("96a25ed0342f", 81),
    "rush-hour": ("202bbb99cddc", 68),
    "first-bite": ("0754eb277d59", 76),
    "turnabout": ("228f65b88a78", 86),
    "pack-of-two": ("7cfaa0e074fb", 82),
    "dry-land": ("cd3d59c6e4b5", 91),
    "cold-breath": ("55bb546ea4c2", 68),
    "bog-trot": ("5af7dbfdb011", 116),
    "pincer": ("e50aa396a8eb", 71),
    "ghost-story": ("23b0371c9ca2", 73),
    "icicles": ("1e283946ae28", 100),
    "wrong-key": ("a95e369b8bf5", 113),
    "no-way-back": ("c244c759772a", 130),
    "cold-snap": ("7c31dd512567", 104),
    "bull-headed": ("8970c2168719", 69),
    "china-shop": ("6e16a886c26e", 86),
    "walk-away": ("623d8963dcd6", 72),
    "hot-pipes": ("cfbd2ca33ea0", 144),
    "shell-game": ("57af07fab1a4", 96),
    "by-the-horns": ("b52449f2be80", 104),
    "clockwork": ("65a33a627d73", 96),
    "on-guard": ("9eca0db8b25e", 64),
    "inside-job": ("f8ec47dd6ebc", 92),
    "decoy": ("952f2a244453", 121),
    "double-shift": ("4c4e085c18b8", 71),
    "red-handed": ("0d06c6dc03f9", 89),
    "bull-run": ("87394428eba1", 76),
    "thunderclap": ("db956387d61e", 83),
    "sugar-rush": ("795a4fff7909", 78),
    "last-ditch": ("108cd0fec0d9", 84),
    "night-light": ("f6f976ef1692", 104),
    "the-labyrinth": ("0638c2c2227e", 124),
    "three-body-problem": ("f5e880c86ae8", 103),
}
DESIGNED_PUZZLES = {
    "gems": "no-way-back",
    "keys": "wrong-key",
    "mud": "bog-trot",
    "one-ways": "no-way-back",
    "portals": "shell-game",
    "chargers": "39-the-coil",
    "ice": "45-sugar-lumps",
    "gates": "51-second-thoughts",
    "pellets": "first-bite",
    "dashes": "41-return-ticket",
    "sentries": "clockwork",
    "hunter": "33-a-long-lead",
    "minotaur": "walk-away",
    "guard": "decoy",
    "wraith": "bog-trot",
}


@cache
def level(name):
    return campaign()[name].level()


@cache
def solver(name):
    return Solver(level(name).maze)


def route(name):
    return solver(name).solve().route


@cache
def rules(name):
    maze = level(name).maze
    return {rule for rule, mechanic in MECHANICS.items() if mechanic.remove(maze).fingerprint != maze.fingerprint}


@cache
def rules_that_matter(name):
    return {rule for rule, is_used in BestTimes(solver(name)).mechanics_used() if is_used}


def having(rule):
    return [name for name in ROAD if rule in rules(name)]


def foe_count(name):
    return len(level(name).maze.foes)


def best_route_dashes(name):
    return any(move in DASHES for move in route(name).moves)


def test_every_level_is_pinned_and_has_a_name_of_its_own_and_a_short_lesson():
    assert not campaign_faults()
    assert set(ROAD) - set(IDS.values()) == set(NEW)
    files = [campaign()[name] for name in (*IDS.values(), *NEW)]
    assert len({file.name for file in files}) == 60 + len(NEW)
    assert all(len(file.lesson.format(move="", dash="", hint="", rewind="")) < 80 for file in files)


@pytest.mark.parametrize("group", PINNED)
def test_the_levels_of_version_2_never_change(group):
    names = [IDS[number] for number in range(6 * group - 5, 6 * group + 1)]
    digest = hashlib.sha256("".join(level(name).maze.fingerprint for name in names).encode()).hexdigest()[:16]
    assert (digest, [route(name).ticks for name in names]) == PINNED[group]


@pytest.mark.parametrize("name", NEW)
def test_a_later_level_never_changes_and_is_fair_with_nothing_unused(name):
    assert (level(name).maze.fingerprint[:12], route(name).ticks) == NEW[name]
    assert not level(name).notes
    assert BestTimes(solver(name)).fair
    assert rules_that_matter(name) == rules(name)


def test_the_road_has_fifty_short_levels_and_prim_and_kruskal_carve_half():
    assert len(ROAD) >= 50
    assert sum(route(name).ticks > 16 * TICKS_PER_SECOND for name in ROAD) <= 6
    assert sum(level(name).algorithm in ("prim", "kruskal") for name in ROAD) >= len(ROAD) / 2


def test_the_first_minute_has_a_dash_and_a_foe():
    assert any(map(best_route_dashes, ROAD[:2]))
    assert any(map(foe_count, ROAD[:4]))


def test_the_classic_maze_is_in_the_first_world():
    assert Recipe("prim", 20, 20, seed=24) in (level(name).recipe for name in campaign_worlds()[0].road)


def test_foes_pellets_and_dashes_come_back_often():
    assert sum(foe_count(name) >= 1 for name in ROAD) >= 25
    assert sum(foe_count(name) >= 2 for name in ROAD) >= 10
    assert [rule for rule in ("minotaur", "guard", "wraith", "pellets") if len(having(rule)) < 5] == []
    assert sum(map(best_route_dashes, ROAD)) >= 20


@pytest.mark.parametrize("name", [world.road[-1] for world in campaign_worlds()])
def test_each_world_ends_in_a_chase_that_is_close_and_earns_a_careful_player_a_medal(name):
    maze, careful = level(name).maze, solver(name).careful(budget=QUICK_WORK).route
    assert maze.foes and not level(name).puzzle
    assert closest_finish(maze, careful.moves) <= CLOSE
    assert steer(maze, careful.moves).won and medal_for(careful.ticks, route(name).ticks)


@pytest.mark.parametrize("rule", MECHANICS)
def test_every_rule_has_a_designed_puzzle(rule):
    name = DESIGNED_PUZZLES[rule]
    assert name in ROAD and not level(name).recipe and rule in rules_that_matter(name)


@pytest.mark.parametrize("name", ["walk-away", "the-labyrinth"])
def test_the_way_out_of_a_minotaur_puzzle_begins_by_walking_away_from_the_exit(name):
    maze = level(name).maze
    distances = [manhattan(state.at, maze.exits[0]) for state in Run(maze, route(name).moves).states]
    assert level(name).puzzle and next(one for one in distances if one != distances[0]) > distances[0]


@pytest.mark.parametrize("rule", MECHANICS)
def test_every_rule_is_brought_in_by_a_short_drawn_level_whose_lesson_names_it(rule):
    name = having(rule)[0]
    word = {"one-ways": "arrow", "dashes": "{dash}", "sentries": "sentr"}.get(rule, rule.removesuffix("s"))
    assert word in level(name).lesson.lower()
    assert not level(name).recipe and route(name).ticks < 7 * TICKS_PER_SECOND


def test_a_side_road_opens_only_once_its_rules_have_been_taught():
    for world in campaign_worlds():
        passed = ROAD[: ROAD.index(world.side_opens) + 1] if world.side_opens else []
        taught = set().union(*map(rules, passed))
        assert [name for name in world.side if name in IDS.values() and rules(name) - taught] == []


def test_a_lesson_names_only_the_foes_and_keys_that_its_level_has():
    for name in (*IDS.values(), *NEW):
        lesson = level(name).lesson.lower()
        assert {kind.name for kind in FOE_KINDS.values() if kind.name in lesson} <= rules(name), name
        assert "dash" not in lesson or "dashes" in rules(name), name


@pytest.mark.parametrize(("number", "kind"), [(31, Kind.HUNTER), (43, Kind.ICE), (49, Kind.SWITCH)])
def test_a_lesson_has_no_way_round_what_it_teaches(number, kind):
    maze = level(IDS[number]).maze
    walls, walled_up = maze.walls.copy(), maze.places(kind)
    for x, y in walled_up:
        walls[y, x] = True
    things = {tile: glyph for tile, glyph in maze.things.items() if tile not in walled_up}
    assert best_route(replace(maze, walls=walls, things=things)) is None


def test_the_obvious_route_through_a_later_recipe_is_caught_or_clearly_slower():
    for name in (name for name in NEW if level(name).recipe):
        maze = level(name).maze
        if maze.foes:
            assert Run(maze, best_route(maze.without_foes()).moves).state.caught, name
        else:
            assert nearest_first(maze).ticks >= CLEARLY_SLOWER * route(name).ticks, name


def test_exact_presses_give_par_and_sentries_are_fair():
    for name in (*IDS.values(), *(name for name in NEW if not level(name).puzzle)):
        maze, (par, moves) = level(name).maze, route(name)
        run = steer(maze, moves)
        assert (run.won, run.ticks) == (True, par), name
        if maze.sentries and not maze.foes:
            assert min(sentry_windows(maze, moves)) >= LEAST_WINDOW, name


def test_pauses_and_a_few_wrong_turns_earn_a_medal_where_there_is_no_enemy():
    for name in ROAD:
        maze = level(name).maze
        if not (maze.foes or maze.sentries or level(name).puzzle):
            assert medal_for(time_of(PLAYERS["Careful, with wrong turns"], maze), route(name).ticks), name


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
            assert not progress.is_open(progress.road[-1])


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
        assert not progress.is_open(progress.stops["33-a-long-lead"])
