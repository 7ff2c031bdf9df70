"""The careful player: a simulated player who takes a quarter of a second over every decision.

It follows a corridor at full speed. It stands for `PAUSE` ticks at the start, at each junction and pickup, and before
it turns round or dashes, which it does only on cells. A level is fair if this player can win it. Recipes place their
foes by that test, so this behaviour must never change.
"""

from collections.abc import Sequence

import numpy as np

from game.core.model.errors import stop_if_cancelled
from game.core.model.maze import Maze
from game.core.model.rules import COMMANDS, DASHES, MOVES, WAIT, step, target
from game.core.model.state import Event, State
from game.core.model.tiles import OPPOSITE, ahead
from game.core.search.beam.move_table import MoveTable, every_move
from game.core.search.heuristic import Heuristic
from game.core.search.state_graph import Edges

PAUSE = 4  # ticks
# What the player is doing: about to pause, free to give any command, or running on in one of the four directions.
_ARRIVED, _READY = "arrived", "ready"
MODES = (_ARRIVED, _READY, *MOVES)
_NO_REASON_TO_STOP = Event.MOVED, Event.MUD, Event.DOOR, Event.KNOCKOUT


def first_mode(state: State) -> str:
    """Return the mode in which the player takes over a run."""
    return state.movement.slide or _ARRIVED


def choices(maze: Maze, state: State, mode: str) -> list[str]:
    """Return each string of commands that the player may give next. Among equals, a search takes the last."""
    if mode == _READY:
        return [WAIT, *(command for command in MOVES + DASHES if target(maze, state, command))]
    if mode == _ARRIVED:
        return [WAIT * PAUSE]
    return [mode, WAIT * PAUSE] if maze.is_cell(state.at) and not state.movement.slide else [mode]


def take_choice(maze: Maze, state: State, commands: str) -> tuple[State, str]:
    """Return the state and the mode that a choice leads to."""
    for command in commands:
        state, events = step(maze, state, command)
    return state, _READY if command == WAIT else _mode_after(maze, state, command, events)


def careful_moves(maze: Maze, heuristic: Heuristic) -> MoveTable:
    """Return the player's choices as a table for the beam search."""
    graph, edges = heuristic.graph, every_move(heuristic.graph)
    harmless, is_wait = maze.without_foes().without_sentries(), edges.command == COMMANDS.index(WAIT)
    modes_after = np.full(len(is_wait), MODES.index(_READY))
    for index in np.flatnonzero(~is_wait).tolist():
        stop_if_cancelled()
        # With every gem and pellet taken. A move that collects one leads to its `target_on_pickup` instead.
        state, command = graph.state(int(edges.origin[index])), COMMANDS[edges.command[index]]
        state = state._replace(gems=maze.all_gems, foes=state.foes._replace(pellets=sum(maze.pellet_bits.values())))
        after, events = step(harmless, state, command)
        events = tuple(event for event in events if event is not Event.WON)
        modes_after[index] = MODES.index(_mode_after(harmless, after._replace(ending=None), command, events))
    edges = edges._replace(target=modes_after * graph.size + edges.target)

    pauses = edges.select(is_wait)._replace(ticks=np.full(np.count_nonzero(is_wait), PAUSE, np.uint8))
    on_cells = pauses.select(graph.is_cell[pauses.origin % len(graph.tiles)])
    choices = {_ARRIVED: pauses, _READY: edges}
    choices |= {way: Edges.concatenate([edges.select(edges.command == COMMANDS.index(way)), on_cells]) for way in MOVES}
    parts = [choices[mode]._replace(origin=n * graph.size + choices[mode].origin) for n, mode in enumerate(MODES)]
    moves = Edges.concatenate(parts)
    return MoveTable(maze, heuristic, moves, len(MODES), MODES.index(_ARRIVED) * graph.size + moves.target % graph.size)


def _mode_after(maze: Maze, state: State, command: str, events: Sequence[Event]) -> str:
    """Return the direction in which the player runs on after a move or dash, or else that it has arrived.

    Steering has a similar rule, but a separate one: the controls may be tuned, and this may not.
    """
    if state.movement.slide:
        return state.movement.slide
    if state.ending or any(event not in _NO_REASON_TO_STOP for event in events):
        return _ARRIVED
    ways = [way for way in MOVES if way != OPPOSITE[command] and not maze.is_wall(ahead(state.at, way))]
    return ways[0] if len(ways) == 1 and target(maze, state, ways[0]) else _ARRIVED
