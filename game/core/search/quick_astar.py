"""A* among whole states, arranged for speed. It finds most hints within a frame.

This is a fast path. It accepts any maze for which a `Heuristic` can be built. What a command does to the runner is read
from the state graph, and cached. If it does not win, meets no pellet or foe and ends where no sentry matters, only the
rules' `foes_after` is left to call. That call is put off until the successor leaves the frontier, which many never do.
Any other command goes through the plain `Successors`. The tests hold this search equal to the plain A*.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import TypeAlias

from game.core.model.errors import stop_if_cancelled
from game.core.model.maze import Maze, Route
from game.core.model.rules import WAIT, foes_after, time_period
from game.core.model.state import FoeState, State
from game.core.model.tiles import Point
from game.core.search.astar import NEVER, Answer
from game.core.search.heuristic import Heuristic
from game.core.search.successors import Successors, by_preference
from game.core.search.waits import Waits

_CACHED_RUNNERS = 50_000  # from one search to the next
_CHECK_EVERY = 4  # states


@dataclass(eq=False, slots=True)
class _Runner:
    """The part of a state that foes and time do not affect. Equal ones are the same object, which is quick to hash."""

    at: Point
    node: int  # of the state graph
    state: State  # at tick 0, without foes
    estimate: int | None  # the heuristic's value, unless that depends on the time
    # The rest is found when it is first expanded.
    moves: "dict[str, _Move] | None" = None  # by each command that the fast path accepts
    commands: str = ""  # of its edges
    can_wait: bool = False
    is_on_a_cell: bool = False


_Move: TypeAlias = tuple[_Runner, int, int]  # where a command leads, in how many ticks, and the estimate there
# A node holds its parent, the commands from there, the runner and the tick after them, and the foes.
# The last number is by how many ticks the foes have yet to be moved. A named tuple would be slow to make.
_Node: TypeAlias = "tuple[_Node | None, str, _Runner, int, FoeState, int]"
_Frontier: TypeAlias = dict[int, list[_Node]]  # a stack for each estimate of the tick of the win


class QuickAStar:
    """Searches one maze, and keeps the runner's moves from one search to the next."""

    def __init__(self, maze: Maze, heuristic: Heuristic) -> None:
        self._maze, self._heuristic, self._graph = maze, heuristic, heuristic.graph
        self._period = time_period(maze)
        self._waits, self._until_foes_step = Waits.shortest(maze, heuristic.graph), Waits.until_foes_step(maze)
        self._runners: dict[tuple[int, int], _Runner] = {}  # by node and gems

    def run(self, start: State, is_over_budget: Callable[[int], bool]) -> Answer | None:
        """Return a best route or the proof that there is none, or None once the states expanded are over budget."""
        self._runners = self._runners if len(self._runners) <= _CACHED_RUNNERS else {}
        maze, period = self._maze, self._period
        plain, frontier = Successors(maze, self._heuristic, start), defaultdict[int, list[_Node]](list)
        self._push(frontier, None, WAIT, start)
        # A state is skipped if an expanded one becomes the same during its shortest wait.
        longest_waits: dict[object, int] = {}  # by the state at the end of the wait
        for node in _best_first(frontier):
            _, _, runner, tick, foes, ticks_behind = node
            if runner.state.ending:
                return Answer(Route(tick - start.tick, _commands(node)), len(longest_waits))
            if ticks_behind:
                if not (chased := foes_after(maze, foes, tick - ticks_behind, runner.state, ticks_behind)):
                    continue
                foes = chased
            wait = self._waits.from_tick(tick) if any(foes.tiles) else 0
            key = (runner, foes, (tick + wait) % period) if wait or runner.estimate is None else runner
            if longest_waits.get(key, -1) < wait:
                longest_waits[key] = wait
                if len(longest_waits) % _CHECK_EVERY == 1 and is_over_budget(len(longest_waits)):
                    return None
                self._expand(frontier, node, foes, wait, plain)
        return Answer(None, len(longest_waits))

    def _expand(self, frontier: _Frontier, node: _Node, foes: FoeState, wait: int, plain: Successors) -> None:
        """Push a node's successors. A wait for the foes lasts `wait` ticks, which is 0 if there are none."""
        stop_if_cancelled()
        _, given, runner, tick, _, _ = node
        moves = runner.moves if runner.moves is not None else self._find_moves(runner)
        until_foes_change = 1 if foes.power else self._until_foes_step.from_tick(tick)
        worth_giving = runner.commands + WAIT if wait and runner.can_wait else runner.commands
        for command in by_preference(worth_giving, given[-1], runner.is_on_a_cell):
            if (move := moves.get(command)) and move[0].at not in foes.tiles:
                after, ticks, estimate = move
                if command == WAIT and wait:
                    command, ticks = WAIT * wait, wait
                behind = ticks if ticks >= until_foes_change else 0
                frontier[tick + ticks + estimate].append((node, command, after, tick + ticks, foes, behind))
            else:
                for commands, state in plain.after(runner.state._replace(tick=tick, foes=foes), command):
                    self._push(frontier, node, commands, state)

    def _push(self, frontier: _Frontier, parent: "_Node | None", commands: str, state: State) -> None:
        runner = _Runner(state.at, 0, state, 0) if state.won else self._runner(self._graph.node(state), state.gems)
        estimate = state.tick + self._heuristic.ticks_left(state)
        frontier[estimate].append((parent, commands, runner, state.tick, state.foes, 0))

    def _find_moves(self, runner: _Runner) -> dict[str, _Move]:
        maze, graph, held, moves = self._maze, self._graph, runner.state.gems, {}
        runner.commands, runner.can_wait = graph.commands(runner.node), graph.can_wait.item(runner.node)
        runner.is_on_a_cell = maze.is_cell(runner.at)
        if maze.foes and runner.can_wait and runner.estimate is not None:
            moves[WAIT] = runner, 1, runner.estimate
        for command, node, ticks, gems, may_win in graph.edges_from(runner.node):
            after = self._runner(node, held | gems)
            wins = may_win and after.state.gems == maze.all_gems
            if not (wins or after.estimate is None or after.at in maze.pellet_bits):
                moves[command] = after, ticks, after.estimate
        runner.moves = moves  # last, since another thread may be reading
        return moves

    def _runner(self, node: int, gems: int) -> _Runner:
        if not (runner := self._runners.get((node, gems))):
            state, heuristic = self._graph.state(node, gems), self._heuristic
            estimate = None if state.at in heuristic.time_dependent_tiles else heuristic.ticks_left(state)
            runner = self._runners[node, gems] = _Runner(state.at, node, state, estimate)
        return runner


def _best_first(frontier: _Frontier) -> Iterator[_Node]:
    """Pop nodes as they come, the lowest estimate first and of equals the newest.

    The heuristic is consistent, so no successor has a lower estimate than its parent.
    """
    while frontier and (estimate := min(frontier)) < NEVER:
        stack = frontier[estimate]
        while stack:
            yield stack.pop()
        del frontier[estimate]


def _commands(node: _Node) -> str:
    """Return the commands from the start to a node."""
    commands = []
    while parent := node[0]:
        commands.append(node[1])
        node = parent
    return "".join(reversed(commands))
