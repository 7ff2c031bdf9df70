import random

from game.core.model.rules import COMMANDS
from game.core.run.rewind import is_dead_end, last_chance, last_stop, rewound
from game.core.run.run import Run
from game.core.search.solver import Solver
from game.storage.levels.campaign import campaign
from tests.support.maps import drawn

FORKS = drawn("""
    #########
    #S....*.#
    ###.###.#
    #E..#...#
    #########
""")


def stops_back(run, single_steps=False):
    while run.moves:
        run = rewound(run, last_stop(run, single_steps))
        yield run.state.at, run.state.tick


def test_it_goes_back_a_stop_at_a_time_and_undoes_the_waiting_there():
    assert list(stops_back(Run(FORKS, "RR...RRRRDDLL.."))) == [((6, 1), 8), ((3, 1), 2), ((1, 1), 0)]


def test_from_the_middle_of_a_corridor_it_goes_to_the_stop_that_was_left():
    assert next(stops_back(Run(FORKS, "RRRR"))) == ((3, 1), 2)


def test_in_single_steps_every_cell_is_a_stop():
    assert [at for at, _ in stops_back(Run(FORKS, "RRDDL"), single_steps=True)] == [(3, 3), (3, 1), (1, 1)]


def test_a_slide_is_taken_back_whole():
    assert list(stops_back(Run(drawn("S____.\n#####E"), "R...."))) == [((0, 0), 0)]


def test_a_rewound_run_is_the_run_of_its_first_commands_and_leaves_the_old_one_alone():
    maze, rng = drawn("S.*.o.\n.~#_=.\n+.:_.*\n####AE\nH....a", dashes=1), random.Random(1)
    for _ in range(40):
        run = Run(maze, "".join(rng.choices(COMMANDS, k=60)), free_hints=[50])
        index, commands = rng.randrange(1, len(run.states)), run.commands
        earlier = rewound(run, index)
        assert earlier.states == run.states[: index + 1]
        assert earlier.free_hints == [min(50, earlier.state.tick)]
        assert (earlier.rewound, run.rewound, run.commands) == (True, False, commands)


def test_back_at_the_start_it_is_a_new_attempt():
    assert not rewound(rewound(Run(FORKS, "RRRR"), 2), 0).rewound


def test_a_dead_end_is_known_with_the_step_that_makes_it_one():
    solver = Solver(maze := drawn("E.S.>.."))
    assert [is_dead_end(solver, state) for state in Run(maze, "RRR").states] == [False, False, True, True]


def test_the_last_chance_comes_before_the_move_that_lost_the_level():
    maze = drawn("..<..S.E")
    assert last_chance(Solver(maze), Run(maze, "LLLLL").states) == 2


def test_the_last_chance_before_a_capture_leaves_time_to_react():
    maze = drawn("E.....S......H", pace=2)
    run = Run(maze, "." * 20)
    assert (run.state.caught, run.state.tick, last_chance(Solver(maze), run.states)) == (True, 14, 9)


def test_on_a_long_level_with_sentries_the_last_chance_is_not_the_start():
    solver = Solver(campaign()["26-changing-of-the-guard"].level().maze)
    run = Run(solver.maze, solver.solve().route.moves[:40])
    assert last_chance(solver, run.states) >= 38
