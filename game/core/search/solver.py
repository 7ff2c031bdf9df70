"""The best route from any state of any maze. The solver picks the search that suits the maze."""

from contextlib import suppress
from functools import cached_property

from game.core.fast.fast_search import fast_search
from game.core.i18n import tr
from game.core.model.errors import TooHardError
from game.core.model.maze import Maze, Route
from game.core.model.rules import begin, play
from game.core.model.state import State
from game.core.search.astar import Answer, Search
from game.core.search.beam.beam_search import BeamSearch
from game.core.search.beam.foe_tables import FoeTables, walking_work
from game.core.search.beam.move_table import MoveTable, every_move
from game.core.search.careful import MODES, careful_moves, first_mode
from game.core.search.careful_graph import CarefulGraph
from game.core.search.heuristic import Heuristic
from game.core.search.quick_astar import QuickAStar
from game.core.search.successors import Successors
from game.core.search.textbook import FEW_EXITS, textbook_search, tile_is_the_state
from game.core.search.tidy import tidy

MAX_STATES = 500_000  # of a plain search
MAX_WORK = 20_000_000  # counted as `BeamSearch.run` says
QUICK_STATES = 5_400  # of the A* that is tried first, divided by two or more threats; each tick to go adds a few
GREEDY_STATES = 5_000  # of the plain search for any careful win
QUICK_TILES = 20_000  # the plain search of this many is over within a few frames
WATCHED_TILES = 520 * 520  # auto-solve draws the search of this many


class Solver:
    """Solves one maze, and keeps its tables from one search to the next. Searches may run side by side, on threads.

    Every route counts its ticks from the state that the search began in, which is the start if left out.
    """

    def __init__(self, maze: Maze, heuristic: Heuristic | None = None) -> None:
        """Make a solver. It may be given the heuristic of a maze that differs only in its foes."""
        self.maze, self._heuristic = maze, heuristic
        self._from_the_start: Answer | None = None  # par's search, which a first hint and the coach would repeat
        self._latest: tuple[State, Route] | None = None  # the last route proven, and where it began

    @property
    def heuristic(self) -> Heuristic:
        self._heuristic = self._heuristic or Heuristic.of(self.maze)
        return self._heuristic

    def solve(self, state: State | None = None) -> Answer:
        """Return a best route, or the proof that there is none. Raise `TooHardError` if the budget allows neither."""
        answer = self.best_found(state)
        if not answer.proven:
            raise TooHardError(tr("the search passed its budget before it could prove the best route"))
        return answer

    def best_found(self, state: State | None = None, enough: int | None = None) -> Answer:
        """Return the best route found within the budget, and whether it is proven.

        A search that has some route stops after `enough` work. Raise `TooHardError` if the maze is too large for
        the heuristic's tables.
        """
        start = begin(self.maze)
        if state not in (None, start):
            return self._best_found(state or start, enough)
        self._from_the_start = self._from_the_start or self._best_found(start, None)
        return self._from_the_start

    def careful(self, state: State | None = None, budget: int = MAX_WORK, enough: int | None = None) -> Answer:
        """Return the careful player's best route found within the budget. With `enough=0`, any win will do."""
        state = state or begin(self.maze)
        if state.ending:
            return _ended(state)
        if enough == 0 and not state.has_foes:  # sentries alone seldom lead a greedy search astray
            with suppress(TooHardError):
                found = CarefulGraph(self.maze, self.heuristic).search(state, "greedy").run(GREEDY_STATES)
                return found._replace(proven=not found.route)
        mode = MODES.index(first_mode(state))
        search = BeamSearch(self.maze, self.heuristic, self._careful_moves, self._foe_tables, state, mode)
        return search.run(budget, enough)

    def plain_search(self, strategy: str, state: State | None = None) -> Answer:
        """Return what a search with this strategy finds, one node at a time."""
        maze, state = self.maze, state or begin(self.maze)
        if state.ending:
            return _ended(state)
        is_small = maze.walls.size <= WATCHED_TILES
        if maze.is_plain and not (is_small and len(maze.exits) <= FEW_EXITS) and strategy != "dfs":
            return Answer(*fast_search(maze, state.at, greedy=strategy == "greedy"))
        # A foe's step may take a search of the whole maze.
        budget = MAX_STATES // (1 + maze.walls.size // 5000) if state.has_foes else MAX_STATES
        # `Successors` joins waits to moves and prunes by time, which would make nonsense of BFS and DFS.
        if (is_small and tile_is_the_state(maze)) or strategy in ("bfs", "dfs"):
            return textbook_search(maze, state, strategy).run(budget)
        successors = Successors(maze, self.heuristic, state)
        search = Search(state, successors, self.heuristic.ticks_left, lambda each: each.won, strategy)
        return self._tidied(state, search.run(budget))

    def _best_found(self, state: State, enough: int | None) -> Answer:
        maze = self.maze
        if state.ending:
            return _ended(state)
        if maze.is_plain:
            is_quick = maze.walls.size <= QUICK_TILES
            return self.plain_search("astar", state) if is_quick else Answer(*fast_search(maze, state.at, greedy=False))
        if route := self._rest_of_a_best_route(state):
            return Answer(route, 0)
        most_walking = walking_work(maze) + MAX_WORK  # in a very large maze, the foes' walks alone use up the budget
        if not (found := self._quick_search(state, most_walking)):
            search = BeamSearch(maze, self.heuristic, self._moves, self._foe_tables, state)
            found = search.run(most_walking - walking_work(maze), enough)
        answer = self._tidied(state, found)
        if answer.route and answer.proven:
            self._latest = state, answer.route
        return answer

    def _rest_of_a_best_route(self, state: State) -> Route | None:
        """Return the rest of the latest route or of par's, if the state lies on it. That is a best route too."""
        par = self._from_the_start
        known = [self._latest, (begin(self.maze), par.route) if par and par.proven and par.route else None]
        for start, (ticks, moves) in filter(None, known):
            if state.tick + self.heuristic.ticks_left(state) > start.tick + ticks:  # too late to lie on it
                continue
            for index, (passed, _) in enumerate(play(self.maze, moves, start), 1):
                if passed == state:
                    return Route(start.tick + ticks - state.tick, moves[index:])
                if passed.tick >= state.tick:
                    break
        return None

    def _quick_search(self, state: State, most_walking: int) -> Answer | None:
        """Try A* briefly. Where the heuristic is right or nearly so, it is done sooner than one pass of the beam."""
        threats = sum(map(bool, state.foes.tiles)) + bool(self.maze.sentries)  # each makes a state dearer
        most = QUICK_STATES // max(threats, 2) + self.heuristic.ticks_left(state) * (2 if state.has_foes else 10)
        most = min(most, MAX_STATES)
        return self._quick_astar.run(state, lambda states: states > most or walking_work(self.maze) > most_walking)

    def _tidied(self, start: State, answer: Answer) -> Answer:
        route = answer.route
        return answer._replace(route=route and Route(route.ticks, tidy(self.maze, start, route.moves)))

    @cached_property
    def _quick_astar(self) -> QuickAStar:
        return QuickAStar(self.maze, self.heuristic)

    @cached_property
    def _moves(self) -> MoveTable:
        return MoveTable(self.maze, self.heuristic, every_move(self.heuristic.graph))

    @cached_property
    def _careful_moves(self) -> MoveTable:
        return careful_moves(self.maze, self.heuristic)

    @cached_property
    def _foe_tables(self) -> FoeTables:
        return FoeTables(self.maze, self.heuristic.graph)


def _ended(state: State) -> Answer:
    return Answer(Route(0, "") if state.won else None, 0)
