from game.core.generate.recipe import Recipe
from game.core.level import Level, build
from game.core.modes.level_mode import LevelMode
from game.core.modes.mode import PlaylistEntry
from game.core.modes.rush import CAUGHT_TICKS, START_TICKS, Rush, RushMode, rush_level
from game.core.run.run import HINT_TICKS, Run
from tests.support.maps import drawn

LANE = Level("Lane", drawn("S...E"))


def series(unlocked):
    return [PlaylistEntry(name, lambda: LANE, index < unlocked) for index, name in enumerate("abc")]


def attempt(mode, maze, commands, par=4, hint=False):
    run = Run(maze)
    mode.begin(run)
    if hint:
        run.take_hint(mode.config.free_hints)
    for command in commands:
        run.apply(command)
        mode.follow(run)
    return run, mode.end(run, par) if run.state.ending else 0


def test_a_hint_costs_time_only_on_the_clock():
    for mode, clock in (
        (LevelMode(), 2),
        (LevelMode(True), 2 + HINT_TICKS),
        (RushMode(1), START_TICKS - 2 - HINT_TICKS),
    ):
        run, _ = attempt(mode, LANE.maze, "RR", hint=True)
        assert (mode.clock(run, 2), run.hints_taken) == (clock, 1)


def test_what_counts_as_a_record():
    own, driven = Run(LANE.maze, "RRRR"), Run(LANE.maze, "RRRR", autopilot=True)
    test_run = LevelMode(testing=True)
    modes = [
        LevelMode(),
        LevelMode(True),
        test_run,
        test_run.as_time_trial(),
        RushMode(1),
    ]
    assert [mode.counts_as_record(own) for mode in modes] == [True, True, False, False, False]
    assert not any(mode.counts_as_record(driven) for mode in modes)


def test_only_a_game_under_way_is_worth_continuing():
    runs = [Run(LANE.maze, commands) for commands in ("..", "R", "RRRR")]
    for mode, worth in [
        (LevelMode(), [False, True, False]),
        (LevelMode(testing=True), [False, False, False]),
        (RushMode(1, Rush(score=40, round=1)), [True, True, True]),
        (RushMode(1, Rush(ticks_left=0, score=40)), [False, False, False]),
    ]:
        assert [mode.is_worth_continuing(run) for run in runs] == worth


def test_a_series_leads_on_only_to_an_open_level_and_ends_only_when_won():
    assert LevelMode(True, "a").following_level(LANE, series(unlocked=2)).mode == LevelMode(True, "b")
    assert LevelMode(True, "b").following_level(LANE, series(unlocked=2)) is None
    assert [LevelMode(level_id="c").finishes(series(3), won) for won in (False, True)] == [False, True]
    assert not LevelMode(level_id="b").finishes(series(3), won=True)


def test_free_play_leads_to_the_next_seed_which_counts_again():
    following_level = LevelMode(free=True).following_level(build(Recipe(width=3, height=2, seed=4)))
    assert (following_level.make().recipe.seed, following_level.mode) == (5, LevelMode(free=True))


def test_rush_counts_every_try_at_a_maze_against_its_par_and_starts_afresh_on_the_next():
    mode = RushMode(1)
    assert attempt(mode, drawn("S...E", sentries=[[(2, 0)]]), "." * 20 + "RR")[1] == -CAUGHT_TICKS
    _, gained = attempt(mode, LANE.maze, "RRRR")
    assert (mode.rush.ticks_left, mode.rush.multiplier) == (START_TICKS - 26 - CAUGHT_TICKS + gained, 1)
    attempt(mode, LANE.maze, "RRRR")
    assert (mode.rush.multiplier, mode.tally.mazes) == (2, 2)


def test_rush_deals_the_same_next_maze_before_and_after_the_win():
    mode = RushMode(7)
    before = mode.next_level()
    attempt(mode, LANE.maze, "RRRR")
    assert before().recipe == mode.next_level()().recipe == rush_level(7, 1).recipe


def test_an_exit_reached_as_the_clock_runs_out_scores_nothing():
    mode = RushMode(1, Rush(ticks_left=4))
    attempt(mode, LANE.maze, "RRRR")
    assert (mode.over, mode.tally) == (True, None)
