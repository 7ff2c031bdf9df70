"""The hunter, ice, gates and chargers in the window, and the rewind."""

import threading
from itertools import combinations

import pygame

from game.core.level import Level
from game.core.run.closeness import foe_path
from game.core.run.run import Run
from game.core.search import solver
from game.storage.levels.campaign import campaign
from game.storage.records.progress import campaign_map
from game.ui.actors import warnings
from game.ui.input.actions import Action
from game.ui.input.bindings import Bindings
from game.ui.input.keyboard import DEFAULT_KEYS
from game.ui.jobs import Job
from game.ui.look.sprites import Mood
from game.ui.scenes.results.results import Results
from game.ui.shell.destinations import Screen
from game.ui.sound.cues import Cue
from tests.support.maps import drawn

QUICK_POLL = Job.poll  # the driver's fixture makes it wait for the job
RING = """
    #################
    #...S...........#
    ###.#######.###.#
    #H#.........#E..#
    #.#########.#####
    #...........#####
    #################
"""
ONE_WAY = drawn("""
    ###########
    #S....>...#
    ###.#######
    #E..#######
    ###########
""")


def run_to_a_stop(driver, *keys):
    for key in keys:
        driver.tap(key)
        driver.frames(4)
        driver.until(lambda: driver.scene.live.steering.stopped)
        driver.frames(8)


def test_the_hunter_wakes_closes_in_and_is_always_drawn_on_its_own_tile(driver, heard):
    driver.play(drawn(RING, pace=2))
    view, moods, dread = driver.scene.run_view, [], []
    place = view.foes[0].place
    driver.wait(0.1)
    assert view.foes[0].mood is Mood.ASLEEP
    driver.tap("left")
    while not view.state.caught:
        assert view.foes[0].place.distance_to(view.state.foes.tiles[0]) <= 0.65
        assert view.foes[0].place.distance_to(place) <= 0.3
        place = view.foes[0].place
        moods.append(view.foes[0].mood)
        dread.append(driver.scene.urgent)
        driver.frames()
    assert [mood for mood in dict.fromkeys(moods) if mood is not Mood.ASLEEP] == [Mood.WAKING, Mood.HUNTING, Mood.CLOSE]
    assert (dread[0], dread[-1] > 0.8, dread == sorted(dread)) == (0, True, True)
    assert (heard.count(Cue.HUNTER_WAKES), heard.count(Cue.HEARTBEAT) > 2) == (1, True)
    assert driver.scene.banner() == "Caught by the hunter!  Z rewinds (no medal)."


def test_markers_of_foes_in_one_direction_do_not_hide_each_other(driver, monkeypatch):
    centres, draw_pointer = [], warnings.draw_pointer
    monkeypatch.setattr(warnings, "draw_pointer", lambda *a: centres.append(draw_pointer(*a)) or centres[-1])
    driver.play(drawn("ES" + "." * 300 + "HMW"))
    driver.wait(4)
    assert min(a.distance_to(b) for a, b in combinations(centres[-3:], 2)) >= 40 * driver.app.canvas().scale - 1


def test_the_steps_on_the_floor_are_those_that_the_hunter_takes():
    run = Run(maze := drawn(RING), "." * 200)
    taken = list(dict.fromkeys(state.foes.tiles[0] for state in run.states))
    assert foe_path(maze, run.states[0], 0, 99) == taken
    assert foe_path(maze, run.states[0], 0, 3) == taken[:4]


def test_a_gate_shut_on_the_hunter_stumps_it(driver, heard):
    driver.play(drawn("H........:.S.o.E"))
    run_to_a_stop(driver, "right")
    assert driver.scene.run_view.foes[0].mood is Mood.STUMPED
    assert [cue for cue in heard if cue in (Cue.SWITCH, Cue.HUNTER_STUMPED)] == [Cue.SWITCH, Cue.HUNTER_STUMPED]


def test_a_slide_sounds_once_and_a_charger_refills_the_dashes_on_show(driver, heard):
    driver.play(drawn("S#.____+.E", dashes=1))
    driver.steer("r..")
    assert ("Dashes", "0 / 1") in driver.scene.hud_data().columns
    run_to_a_stop(driver, "right")
    assert ("Dashes", "1 / 1") in driver.scene.hud_data().columns
    assert (heard.count(Cue.SLIDE), heard.count(Cue.CHARGE)) == (1, 1)


def test_after_a_capture_one_press_goes_back_to_a_win_and_holds_until_the_next_key(driver):
    driver.play(drawn(RING, pace=2))
    driver.tap("left")
    driver.until(lambda: driver.run.state.caught)
    driver.down("left")
    driver.tap("z")
    driver.until(lambda: not driver.run.state.caught)
    held = driver.run.state
    assert held.tick and driver.scene.solved.solver.careful(held).route
    driver.tap("h")
    driver.wait(0.2)
    assert (driver.run.state, driver.scene.banner()[:8]) == (held, "Rewound.")
    driver.tap("return")
    driver.frames(8)
    assert (driver.run.state.at, driver.run.state.tick) == (held.at, held.tick + 3)
    assert driver.scene.banner()[:8] != "Rewound."


def test_a_lost_level_says_so_unasked_and_rewinds_to_before_the_mistake(driver):
    driver.play(ONE_WAY)
    run_to_a_stop(driver, "right", "right")
    assert driver.scene.banner() == ""
    run_to_a_stop(driver, "right")
    assert driver.scene.banner() == "No way to win from here.  Z rewinds (no medal)."
    driver.tap("z")
    driver.until(lambda: driver.run.state.at == (5, 1))
    driver.tap("z")
    assert driver.run.state.at == (3, 1)


def test_a_time_trial_has_no_rewind(driver):
    driver.play(ONE_WAY, timed=True)
    run_to_a_stop(driver, "right", "right", "right")
    driver.tap("z")
    assert (driver.run.state.at, driver.scene.banner()) == ((9, 1), "No way to win from here.  R to retry.")


def test_the_left_trigger_rewinds_once_a_pull(driver):
    driver.play(ONE_WAY)
    run_to_a_stop(driver, "right", "right")
    for value in (20_000, 17_000, 32_767, 0):
        driver.post(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=pygame.CONTROLLER_AXIS_TRIGGERLEFT, value=value)
        driver.frames()
    assert driver.run.state.at == (3, 1)


def test_a_rewound_win_opens_the_next_level_but_sets_no_record_even_after_continue(driver):
    level = list(campaign().values())[1].level()
    driver.play(level)
    driver.steer(driver.scene.solved.best.moves[:30])
    driver.tap("z")
    commands = driver.run.commands
    driver.home()
    driver.app.stack.go(Screen.CONTINUE)
    driver.settle()
    assert (driver.run.commands, driver.run.rewound) == (commands, True)
    driver.scene.live.plan.extend(driver.scene.solved.solver.solve(driver.run.state).route.moves)
    while not driver.scene.live.over:
        driver.scene.live.advance(1)
    driver.until(lambda: driver.screen == Results)
    store = driver.app.store
    assert (store.has_won(level.maze), store.all_bests()) == (True, [])
    chart = campaign_map(store)
    assert chart.is_open(chart.road[4])


def test_a_hint_says_when_the_hunter_has_you_trapped(driver):
    driver.play(drawn(RING, pace=2))
    run_to_a_stop(driver, "left", "left")
    driver.until(lambda: len(driver.scene.run_view.foes[0].way) < 5)
    driver.tap("h")
    driver.until(lambda: not driver.scene.controller.assistance.searching)
    assert (driver.scene.banner(), driver.run.hints_taken) == ("The hunter has you trapped.  Z rewinds (no medal).", 0)


def test_past_its_budget_the_solver_says_so_and_gives_no_hint(driver, monkeypatch):
    driver.play(drawn(RING))
    monkeypatch.setattr(solver, "MAX_WORK", 0)
    monkeypatch.setattr(solver.Solver, "_quick_search", lambda *_: None)
    driver.steer("RL")  # off the best route, which is known already
    driver.tap("h")
    driver.until(lambda: driver.app.feedback.toast)
    assert driver.app.feedback.toast.startswith("The solver found no route within its budget")
    assert (driver.scene.banner(), driver.run.hints_taken) == ("", 0)


def test_a_hint_at_the_start_needs_no_second_search(driver, monkeypatch):
    driver.play(drawn(RING))
    monkeypatch.setattr(solver, "MAX_WORK", 0)
    monkeypatch.setattr(solver.Solver, "_quick_search", lambda *_: None)
    driver.tap("h")
    assert driver.run.hints_taken == 1


def test_a_slow_hint_for_a_moving_runner_begins_where_the_runner_is(driver, monkeypatch):
    driver.play(drawn("S" + "." * 40 + "E"))
    solve, go_on = solver.Solver.best_found, threading.Event()
    monkeypatch.setattr(solver.Solver, "best_found", lambda *arguments: go_on.wait(5) and solve(*arguments))
    driver.tap("right")
    monkeypatch.setattr(Job, "poll", QUICK_POLL)
    driver.tap("h")
    driver.frames(12)
    go_on.set()
    driver.until(lambda: driver.run.hints_taken)
    assert abs(driver.scene.controller.assistance.hint.stretch[0].at[0] - driver.run.state.at[0]) <= 1


def test_a_level_opens_with_its_notes(driver):
    driver.play(Level("Short", ONE_WAY, notes=("keys: only 1 of 2 could be placed",)))
    assert "only 1 of 2" in driver.app.feedback.toast


def test_a_player_who_already_used_z_keeps_it_and_can_still_rewind():
    bindings = Bindings({"DASH": [pygame.KSCAN_Z]}, DEFAULT_KEYS)
    assert (bindings.action(pygame.KSCAN_Z), bindings.action(pygame.KSCAN_SPACE)) == (Action.DASH, Action.REWIND)
