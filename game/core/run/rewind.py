"""Going back in a run. A run is its commands, so to rewind is to keep fewer of them."""

from collections.abc import Sequence

from game.core.model.state import State
from game.core.run.run import Run
from game.core.search.astar import NEVER
from game.core.search.solver import Solver
from game.core.steering.corridors import Corridors, Motion

WORK_PER_TRY, TRIES = 1_000_000, 24  # what the search for a last chance may spend on one moment, and on how many


def last_stop(run: Run, single_steps: bool = False) -> int:
    """Return the index of the state in which the runner arrived at the stop that it last left."""
    corridors, states = Corridors(run.maze, single_steps), run.states

    def arrival(index: int) -> int:
        while index and states[index].at == states[index - 1].at:
            index -= 1
        return index

    index = arrival(len(run.moves))
    while index:
        left, index = index - 1, arrival(index - 1)
        if not index or index < left or not corridors.after(Motion(states[index - 1]), run.moves[index - 1]).course:
            break
    return index


def last_turn(run: Run, single_steps: bool = False) -> int:
    """Return the index of the state before the last move of a turn-based run: a wait, or a run to the next stop."""
    corridors, states, moves = Corridors(run.maze, single_steps, turn_based=True), run.states, run.moves
    index = len(moves) - 1
    while index and corridors.after(Motion(states[index - 1]), moves[index - 1]).course == moves[index]:
        index -= 1
    return index


def last_chance(solver: Solver, states: Sequence[State]) -> int:
    """Return the index of the last state, on a cell, from which a careful player provably wins; or else 0."""
    maze = solver.maze
    if maze.is_plain:
        return len(states) - 1  # every move can be taken back
    tries, index = 0, len(states) - 1
    while index > 0 and tries < TRIES:
        state = states[index]
        if maze.is_cell(state.at) and not state.movement.slide and not is_dead_end(solver, state):
            if not (maze.sentries or state.has_foes) or solver.careful(state, WORK_PER_TRY, enough=0).route:
                return index
            tries += 1
            index -= int(0.05 * 1.4**tries)  # a cause that was lost long ago is not looked at tick by tick
        index -= 1
    return 0


def rewound(run: Run, index: int) -> Run:
    """Return the run as it was in that state. At index 0 it is a new attempt, which may set a record."""
    earlier = Run(run.maze, run.commands[:index])
    earlier.turn_based, earlier.is_puzzle = run.turn_based, run.is_puzzle
    if index:
        tick = run.states[index].tick
        # What a hint showed is still known.
        earlier.hints, earlier.free_hints = (
            [min(hint, tick) for hint in taken] for taken in (run.hints, run.free_hints)
        )
        earlier.rewound, earlier.autopilot, earlier.slow = True, run.autopilot, run.slow
    return earlier


def is_dead_end(solver: Solver, state: State) -> bool:
    """Return whether no win is left, even with no foes. It is a look-up, quick enough for every frame."""
    return not solver.maze.is_plain and solver.heuristic.ticks_left(state) >= NEVER
