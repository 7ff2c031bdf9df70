"""The careful player's choices among foes, as a graph to search one node at a time.

This is a fast path. What a choice does to the runner is found once, without foes, and cached. If the choice ends no
run, meets no pellet or foe, and does not step onto a sentry's route, only the rules' `foes_after` is left to call. Any
other choice goes through `step`. The tests hold the two equal.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from game.core.model.maze import Maze
from game.core.model.rules import foes_after, time_period
from game.core.model.state import NO_FOES, FoeState, State
from game.core.search.astar import Search
from game.core.search.careful import choices, first_mode, take_choice
from game.core.search.heuristic import Heuristic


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


class CarefulGraph:
    """The careful player's choices in one maze. Searches from any state, with the foes anywhere, share its cache."""

    def __init__(self, maze: Maze, heuristic: Heuristic) -> None:
        self.maze, self.heuristic, self._period = maze, heuristic, time_period(maze)
        self._runners: dict[tuple[State, str], Runner] = {}

    def search(self, start: State, strategy: str, likeness: Callable[[Node], Hashable] | None = None) -> Search[Node]:
        """Return a search from this state, ready to run. Of nodes with an equal `likeness`, it expands only one."""
        expanded = set()

        def successors(node: Node) -> Iterable[tuple[str, Node, int]]:
            if likeness:
                if (key := likeness(node)) in expanded:
                    return ()
                expanded.add(key)
            return self.successors(node)

        first = self._runner(start, first_mode(start)), start.foes, start.tick
        return Search(first, successors, lambda node: node[0].estimate, lambda node: node[0].state.won, strategy)

    def successors(self, node: Node) -> Iterator[tuple[str, Node, int]]:
        maze, (runner, foes, tick) = self.maze, node
        if runner.choices is None:
            runner.choices = [self._without_foes(runner, each) for each in choices(maze, runner.state, runner.mode)]
        for commands, ticks, after in runner.choices:
            if after and (chased := foes_after(maze, foes, tick, after.state, ticks)):
                yield commands, (after, chased, (tick + ticks) % self._period), ticks
                continue
            state, mode = take_choice(maze, runner.state._replace(tick=tick, foes=foes), commands)
            yield commands, (self._runner(state, mode), state.foes, state.tick % self._period), state.tick - tick

    def _without_foes(self, runner: Runner, commands: str) -> _Choice:
        state, mode = take_choice(self.maze, runner.state, commands)
        needs_phase = state.at in self.maze.patrolled and runner.state.at not in self.maze.patrolled
        is_accepted = not (state.ending or needs_phase) and state.foes == NO_FOES
        return _Choice(commands, state.tick - runner.state.tick, self._runner(state, mode) if is_accepted else None)

    def _runner(self, state: State, mode: str) -> Runner:
        phase = state.tick % self.maze.period if state.at in self.maze.patrolled else 0
        state = State(state.at, state.gems, phase, state.ending, state.movement, NO_FOES)
        if not (runner := self._runners.get((state, mode))):
            runner = self._runners[state, mode] = Runner(state, mode, self.heuristic.ticks_left(state))
        return runner
