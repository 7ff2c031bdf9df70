"""The careful player: a simulated player who takes a quarter of a second over every decision.

It follows a corridor at full speed. It stands for `PAUSE` ticks at the start, at each junction and pickup, and before
it turns round or dashes, which it does only on cells. A level is fair if this player can win it. Recipes place their
foes by that test, so this behaviour must never change.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from game.core.model.errors import stop_if_cancelled
from game.core.model.maze import Maze
from game.core.model.rules import COMMANDS, DASHES, MOVES, WAIT, Step, play, step, target, time_period
from game.core.model.state import Event, State
from game.core.model.tiles import OPPOSITE, ahead
from game.core.search.astar import Search
from game.core.search.beam.move_table import MoveTable, every_move
from game.core.search.heuristic import Heuristic
from game.core.search.state_graph import Edges

PAUSE = 4  # ticks
# What the player is doing: about to pause, free to give any command, or running on in one of the four directions.
_ARRIVED, _READY = "arrived", "ready"
MODES = (_ARRIVED, _READY, *MOVES)
_NO_REASON_TO_STOP = frozenset({Event.MOVED, Event.MUD, Event.DOOR, Event.KNOCKOUT})


class _Node(NamedTuple):
    state: State  # its tick is taken modulo the time period
    mode: str


def careful_search(maze: Maze, heuristic: Heuristic, start: State, strategy: str) -> Search[_Node]:
    """Return the plain search of the careful player's choices, ready to run."""
    period = time_period(maze)

    def successors(node: _Node) -> Iterator[tuple[str, _Node, int]]:
        for commands in _choices(maze, node):
            *_, taken = play(maze, commands, node.state)
            if Event.BUMPED not in taken.events:
                mode = _READY if commands[-1] == WAIT else _mode_after(maze, commands, taken)
                after = taken.state
                yield commands, _Node(after._replace(tick=after.tick % period), mode), after.tick - node.state.tick

    first = _Node(start, first_mode(start))
    return Search(first, successors, lambda node: heuristic.ticks_left(node.state), lambda end: end.state.won, strategy)


def careful_moves(maze: Maze, heuristic: Heuristic) -> MoveTable:
    """Return the same choices as a table for the beam search."""
    graph, edges = heuristic.graph, every_move(heuristic.graph)
    harmless, is_wait = maze.without_foes().without_sentries(), edges.command == COMMANDS.index(WAIT)
    modes_after = np.full(len(is_wait), MODES.index(_READY))
    for index in np.flatnonzero(~is_wait).tolist():
        stop_if_cancelled()
        # With every gem and pellet taken. A move that collects one leads to its `target_on_pickup` instead.
        state, command = graph.state(int(edges.origin[index])), COMMANDS[edges.command[index]]
        state = state._replace(gems=maze.all_gems, foes=state.foes._replace(pellets=sum(maze.pellet_bits.values())))
        after, events = step(harmless, state, command)
        taken = Step(after._replace(ending=None), tuple(event for event in events if event is not Event.WON))
        modes_after[index] = MODES.index(_mode_after(harmless, command, taken))
    edges = edges._replace(target=modes_after * graph.size + edges.target)

    pauses = edges.select(is_wait)._replace(ticks=np.full(np.count_nonzero(is_wait), PAUSE, np.uint8))
    on_cells = pauses.select(graph.is_cell[pauses.origin % len(graph.tiles)])
    choices = {_ARRIVED: pauses, _READY: edges}
    choices |= {way: Edges.concatenate([edges.select(edges.command == COMMANDS.index(way)), on_cells]) for way in MOVES}
    parts = [choices[mode]._replace(origin=n * graph.size + choices[mode].origin) for n, mode in enumerate(MODES)]
    moves = Edges.concatenate(parts)
    return MoveTable(maze, heuristic, moves, len(MODES), MODES.index(_ARRIVED) * graph.size + moves.target % graph.size)


def first_mode(state: State) -> str:
    """Return the mode in which the careful player takes over a run."""
    return state.movement.slide or _ARRIVED


def _choices(maze: Maze, node: _Node) -> Iterator[str]:
    """Yield each string of commands that the player may give next."""
    state, mode = node
    if mode == _READY:
        yield WAIT
        yield from (command for command in MOVES + DASHES if target(maze, state, command))
        return
    if mode != _ARRIVED:
        yield mode
    if mode == _ARRIVED or (maze.is_cell(state.at) and not state.movement.slide):
        yield WAIT * PAUSE


def _mode_after(maze: Maze, command: str, taken: Step) -> str:
    """Return the direction in which the player runs on after a move or dash, or else that it has arrived.

    Steering has a similar rule, but a separate one: the controls may be tuned, and this may not.
    """
    state = taken.state
    if state.movement.slide:
        return state.movement.slide
    if state.ending or not _NO_REASON_TO_STOP.issuperset(taken.events):
        return _ARRIVED
    ways = [way for way in MOVES if way != OPPOSITE[command] and not maze.is_wall(ahead(state.at, way))]
    return ways[0] if len(ways) == 1 and target(maze, state, ways[0]) else _ARRIVED
