import pytest

from game.core.generate.recipe import Recipe
from game.core.level import Level, build
from game.core.run.medals import Medal
from game.storage.save.rows import SavedGame, Score, WinKind
from game.storage.save.settings import Settings
from game.storage.save.store import CONTINUE_SLOTS
from tests.storage.saves import LANE, opened, times, win
from tests.support.maps import drawn
from tests.tools.kill_test import survives_kills


@pytest.fixture
def store():
    with opened() as store:
        yield store


def test_only_a_better_time_replaces_a_record(store):
    for waits in (3, 1, 2):
        win(store, waits=waits)
    assert times(store) == [("Lane", 5)]
    assert store.best_run(store.records()[0]) == (".RRRR", ())


def test_a_record_belongs_to_the_content_and_not_the_name(store):
    win(store, Level("'); DROP TABLE bests; --", LANE.maze))
    assert store.best(drawn("S...E"), timed=True).medal is Medal.PERFECT
    assert store.best(drawn("S...E", dashes=1), timed=True) is None


def test_a_win_with_the_fog_off_is_no_win_in_fog(store):
    foggy = Level("Mist", LANE.maze, fog=True)
    win(store, waits=1)
    assert (store.has_won(foggy), store.rated(foggy)) == (False, None)
    win(store, foggy, waits=3)
    assert [store.best_run(store.rated(level))[0] for level in (LANE, foggy)] == [".RRRR", "...RRRR"]
    win(store, foggy)
    assert (store.rated(LANE).ticks, times(store)) == (4, [("Mist", 4)])
    store.remove_record(LANE.maze.fingerprint)
    assert (store.has_won(foggy), store.rated(LANE)) == (True, None)


def test_a_recipe_in_fog_has_its_own_record(store):
    clear, foggy = (build(Recipe(width=2, height=2, fog=fog)) for fog in (False, True))
    win(store, foggy, waits=2)
    win(store, clear)
    assert store.rated(foggy.recipe).ticks == store.rated(clear.recipe).ticks + 2


def test_a_name_that_is_not_valid_unicode_still_gets_its_record(store):
    assert win(store, Level("bad\udc80name", LANE.maze))
    assert store.flush() == ""


def test_a_recipe_finds_its_record_unbuilt(store):
    level = build(Recipe(width=2, height=2))
    win(store, level)
    assert (store.has_won(level.recipe), store.has_won(Recipe())) == (True, False)


def test_an_assisted_time_never_hides_a_real_one(store):
    win(store, slow=True)
    assert store.records()[0].assisted
    win(store, waits=5)
    assert times(store) == [("Lane", 9)]
    assert [store.best(LANE.maze, True, slow).ticks for slow in (False, True)] == [9, 4]


def test_an_untimed_win_earns_a_medal_only_with_its_hints_counted_and_unassisted(store):
    win(store, kind=WinKind.HINTS_FREE)
    win(store, kind=WinKind.UNTIMED, slow=True)
    assert store.rated(LANE.maze, slow=True) is None
    win(store, kind=WinKind.UNTIMED, hints=[0])
    assert (store.rated(LANE.maze).ticks, store.rated(LANE.maze).medal) == (52, None)
    win(store, kind=WinKind.UNTIMED, waits=3)
    assert (store.rated(LANE.maze).medal, store.records()) == (Medal.SILVER, [])


def test_a_win_that_sets_no_record_still_counts_as_won(store):
    win(store, kind=WinKind.NO_RECORD)
    assert store.has_won(LANE.maze)
    assert [store.best(LANE.maze, True), store.best(LANE.maze, False), store.rated(LANE.maze)] == [None] * 3


def test_removing_a_record_locks_no_level(store):
    win(store)
    win(store, kind=WinKind.UNTIMED)
    win(store, Level("Other", drawn("S...E.")))
    store.remove_record(LANE.maze.fingerprint)
    assert (times(store), store.rated(LANE.maze), store.has_won(LANE.maze)) == ([("Other", 4)], None, True)


def test_each_board_keeps_a_top_ten_and_each_seed_its_best(store):
    store.add_score("hunt-1", Score(1, 1, "2026-01-01", False, seed=5))
    store.add_score("hunt-1", Score(0, 1, "2026-01-02", False, seed=5))
    for seed in range(12):
        store.add_score("rush-2", Score(seed * 7 % 12, 1, "2026-01-01", False, seed))
    assert [row.score for row in store.scores("rush-2")] == list(range(11, 1, -1))
    assert store.scores("hunt-1") == [Score(1, 1, "2026-01-01", False, 5)]


def test_the_last_several_games_can_be_continued(store):
    for number in [*range(CONTINUE_SLOTS + 1), 3]:
        store.suspend(SavedGame(f"maze {number}", str(number), "{}", "{}"))
        store.flush()
    store.forget_suspended("maze 5")
    store.flush()
    with opened() as again:
        assert "".join(game.name for game in again.suspended_games()) == "3876421"


def test_drafts_and_remembered_values_come_back(store):
    store.keep_draft("a*", "first")
    store.keep_draft("music", 'any "text"\0\udc80')
    store.keep_draft("gone", "")
    store.forget_draft("gone")
    store.remember("music", (1, 2))
    store.flush()
    with opened() as again:
        assert list(again.drafts().items()) == [("music", 'any "text"\0\udc80'), ("a*", "first")]
        assert (again.recall("music", []), again.recall("music", ""), again.settings()) == ([1, 2], "", Settings())


def test_two_windows_keep_the_better_time(store):
    with opened() as other:
        win(store, waits=1)
        win(other, waits=2)
        assert (store.flush(), other.flush()) == ("", "")
        assert times(store) == times(other) == [("Lane", 5)]


def test_two_windows_do_not_overwrite_each_others_settings(store):
    with opened() as other:
        store.save_settings(Settings(music=1, keys={"HINT": [13], "MUTE": [5]}))
        store.save_settings(Settings(music=1, keys={"HINT": [13]}))
        store.flush()
        other.save_settings(Settings(theme="light", keys={"DASH": [9]}))
    assert store.settings() == Settings(music=1, theme="light", keys={"HINT": [13], "DASH": [9]})


def test_a_setting_of_the_wrong_kind_is_the_default(store):
    store.save_settings(Settings(ghost=3, trail=False))
    assert store.settings() == Settings(trail=False)


def test_all_that_was_saved_survives_a_kill(home):
    assert survives_kills(2, home) > 0
