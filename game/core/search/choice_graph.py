"""A player's choices among foes, as a graph to search one node at a time.

This is a fast path. What a choice does to the runner is found once, without foes, and cached. If the choice ends no
run, meets no pellet or foe, and does not step onto a sentry's route, only the rules' `foes_after` is left to call. Any
other choice goes through `step`. The tests hold the two equal.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from game.core.model.maze import Maze
from game.core.model.rules import WAIT, foes_after, step, time_period
from game.core.model.state import NO_FOES, FoeState, State
from game.core.search.astar import Search
from game.core.search.heuristic import Heuristic
from game.core.search.waits import shortest_waits


@dataclass(eq=False, slots=True)
class Runner:
    """The part of a node that foes do not affect. Equal ones are the same object, which makes nodes quick to hash."""

    state: State  # without foes; its tick is the sentries' phase on their routes, and elsewhere 0
    mode: str  # what the player is in the middle of
    estimate: int
    choices: "list[_Choice] | None" = None  # found when first needed


class _Choice(NamedTuple):
    commands: str
    ticks: int
    after: Runner | None  # None if the fast path does not accept it


Node: TypeAlias = tuple[Runner, FoeState, int]  # the last is the tick, modulo the time period


class ChoiceGraph(ABC):
    """One player's choices in one maze. Searches from any state, with the foes anywhere, share its cache."""

    def __init__(self, maze: Maze, heuristic: Heuristic) -> None:
        self.maze, self.heuristic, self._period = maze, heuristic, time_period(maze)
        self._runners: dict[tuple[State, str], Runner] = {}
        self._waits = [1]  # how many ticks the choice of `WAIT` lasts, as `shortest_waits` gives them

    @abstractmethod
    def choices(self, state: State, mode: str) -> list[str]:
        """Return each string of commands that the player may give next. Among equals, a search takes the last."""

    def first_mode(self, state: State) -> str:
        """Return the mode in which the player takes over a run. By default there is only one."""
        return ""

    def take_choice(self, state: State, commands: str) -> tuple[State, str]:
        """Return the state and the mode that a choice leads to."""
        for command in commands:
            state = step(self.maze, state, command).state
        return state, ""

    def search(self, start: State, strategy: str) -> Search[Node]:
        """Return a search from this state, ready to run."""
        first = self._runner(start, self.first_mode(start)), start.foes, start.tick
        return Search(first, self.successors, lambda node: node[0].estimate, lambda node: node[0].state.won, strategy)

    def successors(self, node: Node) -> Iterator[tuple[str, Node, int]]:
        runner, foes, tick = node
        if runner.choices is None:
            runner.choices = [self._without_foes(runner, each) for each in self.choices(runner.state, runner.mode)]
        for commands, ticks, after in runner.choices:
            if commands == WAIT:
                commands = WAIT * (ticks := self._waits[tick % len(self._waits)])
            if after and (chased := foes_after(self.maze, foes, tick, after.state, ticks)):
                yield commands, (after, chased, (tick + ticks) % self._period), ticks
                continue
            state, mode = self.take_choice(runner.state._replace(tick=tick, foes=foes), commands)
            yield commands, (self._runner(state, mode), state.foes, state.tick % self._period), state.tick - tick

    def _without_foes(self, runner: Runner, commands: str) -> _Choice:
        state, mode = self.take_choice(runner.state, commands)
        needs_phase = state.at in self.maze.patrolled and runner.state.at not in self.maze.patrolled
        is_accepted = not (state.ending or needs_phase) and state.foes == NO_FOES
        return _Choice(commands, state.tick - runner.state.tick, self._runner(state, mode) if is_accepted else None)

    def _runner(self, state: State, mode: str) -> Runner:
        phase = state.tick % self.maze.period if state.at in self.maze.patrolled else 0
        state = State(state.at, state.gems, phase, state.ending, state.movement, NO_FOES)
        if not (runner := self._runners.get((state, mode))):
            runner = self._runners[state, mode] = Runner(state, mode, self.heuristic.ticks_left(state))
        return runner


class PerfectGraph(ChoiceGraph):
    """The choices of a player who can give any command at any tick."""

    def __init__(self, maze: Maze, heuristic: Heuristic) -> None:
        super().__init__(maze, heuristic)
        self._waits = shortest_waits(maze, heuristic.graph)

    def choices(self, state: State, mode: str) -> list[str]:
        graph, on_a_cell = self.heuristic.graph, self.maze.is_cell(state.at)
        commands = WAIT * bool(graph.can_wait[node := graph.node(state)]) + graph.commands(node)
        return sorted(commands, key=lambda command: command.islower() == on_a_cell)  # people dash from cells

    def astar(self, start: State) -> Search[Node]:
        """Return A* from this state. It skips a node that an expanded one becomes during the shortest wait."""
        longest: dict[Node, int] = {}  # of the waits so far that end at a node

        def successors(node: Node) -> Iterable[tuple[str, Node, int]]:
            runner, foes, tick = node
            wait = self._waits[tick % len(self._waits)]
            if longest.get(end := (runner, foes, (tick + wait) % self._period), 0) >= wait:
                return ()
            longest[end] = wait
            return self.successors(node)

        search = self.search(start, "astar")
        search.successors = successors
        return search
