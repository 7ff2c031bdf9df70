import threading
from dataclasses import replace

import pygame
import pytest

from game.core.generate.recipe import Recipe
from game.core.level import Level, build
from game.core.model.errors import stop_if_cancelled
from game.core.modes.level_mode import LevelMode
from game.core.modes.rush import Rush, RushMode
from game.core.run.medals import Medal
from game.core.run.run import HINT_TICKS, Run
from game.formats import share_code
from game.formats.replay import read_replay, write_replay
from game.storage.levels.campaign import campaign
from game.storage.save.rows import SavedGame
from game.ui.actors.runner import place_at
from game.ui.jobs import Job
from game.ui.scenes.menu.main_menu import MainMenu
from game.ui.scenes.play.play import Play
from game.ui.scenes.play.replay import Replay
from game.ui.scenes.results.results import Results
from game.ui.shell import destinations as to
from tests.support.driver import FRAME, Driver
from tests.support.maps import drawn

LANE = "S...*....E"


def pixels(driver):
    return pygame.surfarray.array3d(driver.app.window.get_surface())


def test_a_newcomer_is_running_after_two_presses_of_enter(driver):
    driver.tap("return", "return")
    first = driver.scene.solved.best.moves
    driver.steer(first[:2])
    assert (driver.scene.level.name, driver.run.commands) == (next(iter(campaign().values())).name, first[:2])


def test_outside_time_trial_the_clock_waits_for_the_first_move(driver):
    driver.play(drawn(LANE))
    driver.tap("up")
    driver.wait(1)
    assert driver.scene.live.clock == 0
    driver.tap("right")
    driver.wait(1)
    assert driver.scene.live.clock == 16


def test_carving_and_countdown_take_at_most_four_seconds_and_a_retry_far_less(driver):
    driver.app.stack.go(to.Play(build(Recipe()), LevelMode(timed=True)))
    driver.settle()
    for most in (4, 1):
        began = driver.app.feedback.time
        driver.until(lambda: driver.scene.live.started)
        assert driver.app.feedback.time - began <= most
        driver.tap("r")


def test_drawing_moves_between_ticks(driver):
    driver.play(drawn(LANE))
    driver.tap("right")
    driver.frames(1)
    assert place_at(driver.run, driver.scene.live.clock) == (0.25, 0)


def test_the_best_is_stored_in_the_frame_of_the_win_with_its_hints(driver):
    driver.play(drawn(LANE), timed=True)
    driver.steer("RRRR")
    driver.tap("h")
    driver.steer("RRRRR")
    (record,) = driver.app.store.records()
    assert (driver.screen, record.ticks) == (Play, driver.run.state.tick + HINT_TICKS)


def test_outside_time_trial_a_hint_spares_the_clock_but_not_the_record(driver):
    maze = drawn(LANE)
    driver.play(maze)
    driver.tap("h")
    run = driver.run
    driver.win()
    assert (run.ticks, driver.app.store.best(maze, timed=False).ticks) == (9, 9 + HINT_TICKS)
    assert driver.app.store.records() == []


def test_a_hint_stays_until_time_runs_and_then_fades(driver):
    driver.app.change_setting("reduced_motion", True)
    driver.app.change_setting("slow", True)  # so that no medal's time is on show, for the hint to change
    driver.play(drawn(LANE))
    driver.wait(1)
    before = pixels(driver)
    driver.tap("h")
    driver.wait(0.5)
    assert (pixels(driver) != before).any()
    driver.wait(4)
    assert driver.scene.controller.assistance.hint
    driver.tap("x")
    driver.wait(4)
    assert not driver.scene.controller.assistance.hint


def test_the_autopilot_wins_from_anywhere_and_sets_no_record(driver):
    driver.play(drawn("*..S..*..E"), timed=True)
    driver.tap("right")
    driver.wait(1)
    driver.tap("tab")
    driver.until(lambda: driver.screen == Results)
    assert (driver.app.store.records(), driver.scene.medal) == ([], None)


def test_a_direction_takes_control_back(driver):
    driver.play(drawn("S" + "." * 30 + "E"))
    driver.tap("tab")
    driver.wait(0.3)
    driver.tap("left")
    driver.wait(1)
    assert driver.run.state.at == (0, 0)


def test_alt_tab_is_not_tab(driver):
    driver.play(drawn(LANE))
    driver.tap("tab", mod=pygame.KMOD_LALT)
    driver.wait(0.5)
    assert not driver.run.autopilot


@pytest.mark.parametrize("key", ["h", "tab"])
def test_where_the_level_cannot_be_won_the_solver_says_so_for_free(driver, key):
    driver.play(drawn("*.S.>..E"), timed=True)
    driver.steer("RRRR")
    driver.tap(key)
    driver.until(lambda: driver.scene.banner())
    assert "R to retry" in driver.scene.banner()
    assert (driver.run.hints, driver.run.autopilot) == ([], False)


def test_a_maze_with_no_route_opens_and_says_so(driver):
    driver.play(drawn("S.#E"))
    assert "no route" in driver.scene.banner()


@pytest.mark.parametrize("timed", [False, True])
def test_after_a_capture_the_runner_is_off_within_half_a_second_of_a_key(driver, timed):
    driver.play(drawn("S......E", sentries=[[(4, 0)]]), timed)
    driver.steer("RRRR")
    caught = driver.run
    driver.wait(1)
    driver.down("right")
    driver.wait(0.5)
    assert caught.state.ending
    assert driver.run is not caught
    assert "R" in driver.run.commands


def test_keys_on_their_way_leave_a_capture_on_screen_but_r_retries_at_once(driver):
    driver.play(drawn("S......E", sentries=[[(4, 0)]]))
    driver.steer("RRRR")
    caught = driver.run
    for key in ("right", "up", "space", "right"):
        driver.tap(key)
        driver.wait(0.12)
    driver.wait(1)
    assert (driver.run, driver.scene.banner()[:7]) == (caught, "Caught!")
    driver.tap("r")
    driver.steer("RRRR")
    driver.tap("r")
    assert driver.run.commands == ""


def test_a_run_is_marked_from_the_moment_that_the_autopilot_takes_it(driver):
    driver.play(drawn("S" + "." * 30 + "E"), timed=True)
    marks = []
    for key in ("f2", "tab", "right", "r"):
        driver.tap(key)
        marks.append("no record" in driver.scene.hud_data().news.lower())
    assert marks == [False, True, True, False]


def test_a_quick_hint_is_drawn_in_the_frame_of_its_key(driver):
    driver.app.change_setting("reduced_motion", True)
    driver.play(drawn(LANE))
    driver.wait(1)
    x, y = driver.scene.run_view.board.camera.pixel((2, 0))
    before = pixels(driver)[x - 9 : x + 9, y - 9 : y + 9]
    driver.down("h")
    driver.frames(1)
    assert (pixels(driver)[x - 9 : x + 9, y - 9 : y + 9] != before).any()


def test_an_untimed_replay_keeps_its_hints_and_the_time_that_its_results_show(driver, home):
    driver.play(drawn(LANE))
    driver.tap("h")
    driver.win()
    driver.choose("Save replay")
    _, run = read_replay((home / "replays" / "test-1.replay").read_text())
    assert (run.hints, run.ticks) == ([0], 9 + 48)


def test_a_fog_levels_maze_in_plain_sight_does_not_count_for_the_level(driver):
    level = next(file for file in campaign().values() if file.fog).level()
    for fog in (False, True):
        driver.play(replace(level, fog=fog), timed=True)
        driver.skip_to_the_win()
        assert driver.app.store.has_won(level) == fog
        driver.home()


@pytest.mark.parametrize(
    ("saved", "mode", "ticks"),
    [
        ('{"play": {"timed": false, "level_id": "", "free": true, "testing": false}}', LevelMode(free=True), 2),
        ('{"play": {"timed": true, "level_id": "x", "free": false, "testing": false}}', LevelMode(True, "x"), 50),
        (
            '{"seed": 5, "rush": {"ticks_left": 99, "score": 70, "multiplier": 2, "round": 1}, "tried": 8}',
            RushMode(5, Rush(99, 70, 2, 1), 8),
            50,
        ),
    ],
)
def test_a_game_left_in_the_first_release_goes_on(driver, saved, mode, ticks):
    level = Level("Lane", drawn(LANE))
    replay = write_replay(level, Run(level.maze, "RR", hints=[0]))
    driver.app.store.suspend(SavedGame(level.maze.fingerprint, "Lane", saved, replay))
    driver.app.stack.go(to.Screen.CONTINUE)
    driver.settle()
    assert (driver.scene.mode, driver.run.ticks, driver.run.hints_taken) == (mode, ticks, 1)


def test_pause_hides_the_maze(driver):
    seen = []
    for seed in (1, 2):
        driver.play(build(Recipe(seed=seed)).maze)
        driver.tap("escape")
        driver.wait(0.2)
        seen.append(pixels(driver))
        driver.choose("Leave")
    assert (seen[0] == seen[1]).all()


def test_the_classic_maze_fits_the_window(driver):
    driver.play(campaign()["04-the-classic"].level())
    assert driver.scene.run_view.board.camera.shows_all


def test_a_large_maze_is_followed_and_zooms(driver):
    driver.play(build(Recipe(width=80, height=80)))
    camera = driver.scene.run_view.board.camera
    driver.steer(driver.scene.solved.best.moves[:90])
    assert not camera.shows_all
    assert camera.view.collidepoint(camera.pixel(driver.run.state.at))
    driver.tap(*["minus"] * 12)
    assert camera.shows_all


def test_a_perfect_run_earns_its_medal_and_becomes_the_ghost(driver):
    driver.play(drawn(LANE), timed=True)
    assert driver.scene.scoreboard.ghost is None
    driver.win()
    assert driver.scene.medal is Medal.PERFECT
    driver.tap("r")
    assert driver.scene.scoreboard.ghost.commands == "R" * 9


def test_the_solver_races_only_once_the_level_is_won(driver):
    driver.app.change_setting("ghost", "solver")
    driver.play(drawn(LANE), timed=True)
    assert driver.scene.scoreboard.ghost is None
    driver.steer("...." + "R" * 9)
    driver.until(lambda: driver.screen == Results)
    driver.until(lambda: driver.scene.debrief.lessons is not None)
    assert [(lesson.cause.name, lesson.loss) for lesson in driver.scene.debrief.lessons] == [("HESITATION", 4)]
    driver.choose("Show the best run", "Watch it")
    assert driver.screen == Replay
    driver.tap("escape")
    driver.tap("r")
    assert driver.scene.scoreboard.ghost.ticks == 9


def test_a_slower_run_is_slower_and_marked(driver):
    driver.app.change_setting("slow", True)
    driver.play(drawn(LANE), timed=True)
    driver.wait(1)
    assert driver.scene.live.clock < 11
    driver.win()
    assert driver.app.store.records()[0].assisted


def test_a_dropped_replay_seeks_and_can_be_raced(driver, tmp_path):
    level = Level("Lane", drawn("S" + "." * 60 + "E"))
    (tmp_path / "friend").write_text(write_replay(level, Run(level.maze, "R" * 61)))
    driver.drop(tmp_path / "friend")
    driver.tap("space", "right", "right", "left")
    assert driver.scene.run_view.state.at == (16, 0)
    driver.tap("p")
    assert driver.scene.scoreboard.ghost.ticks == 61


def test_results_save_a_replay_and_pause_a_picture_whatever_the_name(driver, home):
    driver.play(drawn(LANE), timed=True, name="../../a/b")
    driver.tap("escape")
    driver.choose("Save as a picture", "Resume")
    driver.win()
    driver.choose("Save replay")
    assert read_replay((home / "replays" / "a-b-1.replay").read_text())[1].won
    driver.choose("Menu", "My levels", "a-b-1")
    assert driver.screen == Replay
    assert pygame.image.load(home / "pictures" / "a-b-1.png").get_width() > 10


def test_a_code_copied_on_pause_opens_the_same_maze_when_pasted(driver):
    level = build(Recipe(width=9, height=6, seed=5, gems=2))
    driver.play(level)
    driver.tap("escape")
    driver.choose("Copy share code", "Leave")
    assert pygame.scrap.get_text() == share_code.encode(level.recipe)
    pygame.scrap.put_text(f"Try mine: {pygame.scrap.get_text().lower()}")
    driver.ctrl("v")
    driver.choose("Play")
    assert driver.scene.level.maze.fingerprint == level.maze.fingerprint


def test_a_dropped_maze_sets_a_record_and_a_bad_file_changes_nothing(driver, tmp_path):
    (tmp_path / "maze.txt").write_text("#####\n#S  #\n### #\n#E  #\n#####\n")
    driver.drop(tmp_path / "maze.txt")
    driver.tap("p")
    driver.choose("Time trial")
    driver.ready()
    driver.win()
    assert [record.ticks for record in driver.app.store.records()] == [6]
    driver.drop(tmp_path)
    assert (driver.screen, "this one has none" in driver.app.feedback.toast) == (Results, True)


@pytest.mark.parametrize("timed", [False, True])
def test_closing_in_mid_level_loses_nothing(driver, timed):
    driver.play(drawn(LANE), timed)
    driver.steer("RRRR..")
    left = driver.run
    driver.post(pygame.QUIT)
    driver.frames()
    assert not driver.app.scenes
    again = Driver()
    again.choose("Continue")
    assert (again.run.commands, again.scene.mode.timed) == (left.commands, timed)
    again.ready()
    again.steer("RRRRR")
    assert (again.run.ticks, again.app.store.suspended()) == (11, None)
    again.close()


def test_free_play_sets_every_part_of_the_recipe(driver):
    driver.choose("Free play", "Algorithm", "Loops", "Gems")
    driver.fill_in("Size in cells", "7 x 5")
    driver.fill_in("Seed", "12")
    driver.fill_in("Chosen ends", "(3, 3) (13, 1)")
    driver.choose("Time trial")
    wanted = Recipe("kruskal", 7, 5, 12, loops=0.02, ends=((3, 3), (13, 1)), gems=1)
    assert driver.scene.level.recipe == wanted
    driver.ready()
    driver.win()
    driver.choose("Next maze")
    assert driver.scene.level.recipe == replace(wanted, seed=13)


@pytest.mark.parametrize(
    ("label", "text", "cause"),
    [
        ("Size in cells", "0x5", "from 2"),
        ("Size in cells", "1001x5", "1000x1000"),
        ("Size in cells", "big", "two numbers"),
        ("Seed", "-1", "whole number"),
        ("Share code", "AAAA-AAAA", "code"),
    ],
)
def test_free_play_names_what_is_wrong_and_keeps_the_recipe(driver, label, text, cause):
    driver.choose("Free play")
    before = driver.scene.recipe
    driver.fill_in(label, text)
    assert cause in driver.app.feedback.toast
    assert driver.scene.recipe == before


@pytest.fixture
def endless():
    """Work that goes on until it is cancelled, and then sets its `stopped`."""

    def work(*_):
        try:
            while not work.stopped.wait(0.001):
                stop_if_cancelled()
        finally:
            work.stopped.set()

    work.stopped = threading.Event()
    yield work
    work.stopped.set()


def test_a_long_job_shows_progress_and_can_be_cancelled(driver, monkeypatch, endless):
    monkeypatch.setattr(Job, "poll", lambda job, patience=0: None)
    driver.app.stack.go(to.Play(endless, LevelMode()))
    driver.wait(0.25 + FRAME)
    assert [prompt.label for prompt in driver.scene.prompts()] == ["Cancel"]
    driver.down("escape")
    driver.frames()
    assert driver.screen == MainMenu
    assert endless.stopped.wait(60)


@pytest.mark.parametrize("way_out", ["Retry", "Leave"])
def test_a_search_for_a_hint_ends_with_its_attempt(driver, monkeypatch, endless, way_out):
    driver.play(drawn(LANE))
    monkeypatch.setattr(Job, "poll", lambda job, patience=0: None)
    monkeypatch.setattr(driver.scene.solved.solver, "best_found", endless)
    driver.tap("h", "escape")
    driver.choose(way_out)
    assert endless.stopped.wait(10)


def test_a_debrief_ends_with_its_results(driver, monkeypatch, endless):
    driver.play(drawn(LANE))
    monkeypatch.setattr(Job, "poll", lambda job, patience=0: None)
    monkeypatch.setattr(driver.scene.solved.solver, "solve", endless)
    driver.win()
    driver.tap("r")
    assert endless.stopped.wait(10)


def test_a_key_held_through_the_exit_leaves_the_results_alone(driver):
    driver.play(drawn("S\n.\n.\nE"))
    driver.down("down")
    driver.until(lambda: driver.screen == Results)
    for _ in range(40):
        driver.frames()
        assert driver.scene.menu.index == 0


@pytest.mark.parametrize("number", [2, 29])
def test_the_autopilot_opens_neither_a_locked_level_nor_the_ending(driver, number):
    driver.app.stack.go(to.Play(Level("Lane", drawn(LANE)), LevelMode(level_id=list(campaign())[number])))
    driver.settle()
    driver.tap("tab")
    driver.until(lambda: driver.screen == Results)
    assert driver.scene.menu.focused.label == "Retry"


def test_a_double_tap_pays_for_one_hint(driver):
    driver.play(drawn(LANE), timed=True)
    driver.wait(0.1)
    driver.tap("h", "h")
    assert len(driver.run.hints) == 1


def test_a_level_in_which_nothing_moved_is_not_offered_to_continue(driver):
    driver.play(drawn(LANE), timed=True)
    driver.wait(1)
    driver.tap("escape")
    driver.choose("Leave")
    assert driver.app.store.suspended() is None


def test_a_time_trial_resumes_after_a_count(driver):
    driver.play(drawn(LANE), timed=True)
    driver.wait(1)
    driver.tap("escape")
    clock = driver.app.scenes[-2].live.clock
    driver.tap("escape")
    driver.wait(0.5)
    assert driver.scene.live.clock == clock
    driver.wait(0.5)
    assert driver.scene.live.clock > clock
