"""The pane that shows a search at any step: it spreads, its route is traced back, and the autopilot runs it."""

import numpy as np
from numpy.typing import NDArray
from pygame import FRect

from game.core.i18n import phrase, tr, tr_count
from game.core.model.rules import TICKS_PER_SECOND, play
from game.core.model.tiles import Point
from game.core.run.run import Run
from game.core.run.solved_level import SolvedLevel
from game.core.watch.search_trace import Entry, SearchTrace
from game.core.watch.views import OWN
from game.ui.actors.run_view import RunView
from game.ui.look.canvas import Canvas
from game.ui.look.theme import Colour, Theme, mix
from game.ui.scenes.auto_solve.pane import QUEUE_ROWS, Pane, Pseudocode, Queue, route_text

_SELECTION_LINES = {
    "astar": phrase("close the one with the least g + h"),
    "dijkstra": phrase("close the one with the least g"),
    "greedy": phrase("close the one with the least h"),
    "bfs": phrase("close the oldest one"),
    "dfs": phrase("close the newest one"),
}
_LEAST = phrase("Expanded {at}, as {sum} was the least in the open set, and opened {opened}.")
_REASONS = {
    "bfs": phrase("Expanded {at}, the oldest in the open set, and opened {opened}."),
    "dfs": phrase("Expanded {at}, the newest in the open set, and opened {opened}."),
    OWN: phrase("Asked for the successors of {at}, and opened {opened}."),
}
_TINY_TILE = 4  # pixels a tile
_NUMBERED_TILE, _FULLY_NUMBERED_TILE = 20, 44  # in layout units
_MAX_REPLAYED_TICKS = 2000  # ticks; a state is shown by playing the way to it
_LONGEST_RUN_SECONDS = 20


class SearchPane(Pane):
    """Shows a recorded search, step by step, and then a run along its route."""

    def __init__(self, title: str, run_view: RunView, trace: SearchTrace, solved: SolvedLevel) -> None:
        self.title, self.run_view, self.board, self.trace, self._solved = title, run_view, run_view.board, trace, solved
        self.route = solved.best if trace.gave_up else trace.route  # so that there is still a run to watch
        self._running = False
        self._entries_by_tile: NDArray[np.int32] | None = None  # worked out when it is first asked for
        maze = run_view.maze
        tiles = [maze.start, *(taken.state.at for taken in play(maze, self.route.moves))] if self.route else []
        self._final_path = tiles[::-1]
        self.steps = trace.steps + len(self._final_path)
        self._refresh()

    def advance_run(self, seconds: float, pace: float) -> bool:
        if not self.route:
            return False
        if not self._running:
            self._running = True
            self.run_view.start(Run(self.run_view.maze), 0)
        run, (ticks, moves) = self.run_view.run, self.route
        speed = pace * max(TICKS_PER_SECOND, ticks / _LONGEST_RUN_SECONDS)
        clock = min(ticks, self.run_view.clock + seconds * speed)
        while run.state.tick <= clock and len(run.moves) < len(moves):
            run.apply(moves[len(run.moves)])
        self.run_view.update(seconds, clock)
        return not self.run_view.settled

    def rewind_run(self) -> None:
        if self._running:
            self._refresh()

    def counts(self) -> str:
        """Return the line that says how many states were expanded and, at the end, with what result."""
        trace, is_over = self.trace, self._expanded == self.trace.steps
        # Only the first expansions of a search file are recorded.
        count = trace.attempt.expanded if is_over and trace.attempt else self._expanded
        parts = [tr("expanded {count:,}", count=count)]
        if is_over and trace.gave_up:
            parts.append(tr("gave up"))
        elif is_over:
            parts.append(route_text(self.route) + f" (+{self._ticks_over_par})" * bool(self._ticks_over_par))
        return "  ·  ".join(parts)

    def explanation(self) -> str:
        trace, step = self.trace, self.step
        if step >= trace.steps:
            return self._failure_text() or self._success_text()
        if not step:
            return tr("The open set holds only the start.")
        taken, opened = trace.entry(trace.expanded[step - 1]), trace.made[step] - trace.made[step - 1]
        return tr(_REASONS.get(trace.strategy, _LEAST), at=taken.tile, sum=self._priority_text(taken), opened=opened)

    def _failure_text(self) -> str:
        """Return why the search ended with no route of its own, or "" if it has one."""
        trace = self.trace
        if trace.route:
            return ""
        if trace.attempt:
            return trace.attempt.error or tr("The search returned None.")
        if not trace.gave_up:
            return tr("The open set is empty and the exit was never reached: there is no route.")
        if not self.route:
            return tr("The search has passed its budget of states, and gives up.")
        if self._solved.proven:
            return tr("Too many states: the search gives up. This best route comes from the game's own solver.")
        return tr("Too many states: the search gives up. This route is the best known, and is not proven.")

    def _success_text(self) -> str:
        """Return the explanation for a search that found a route."""
        trace, over = self.trace, self._ticks_over_par
        if self.step < self.steps:
            if trace.attempt:
                return tr("The search returned this route, and the game checked that it wins.")
            return tr("Reached the exit: the route is traced back, parent by parent.")
        if over and trace.strategy in ("astar", "greedy"):
            return tr_count(
                "This route is {count} tick over par: the search trusted h too much.",
                "This route is {count} ticks over par: the search trusted h too much.",
                over,
            )
        if over:
            return tr_count("This route is {count} tick over par.", "This route is {count} ticks over par.", over)
        if not (self._solved.proven or (trace.strategy in ("astar", "dijkstra") and trace.weight <= 1)):
            return tr("This route wins. The level has no proven par to compare it with.")
        return tr("The autopilot runs the route. None is faster.") if self._running else tr("No route is faster.")

    def describe(self, tile: Point) -> str:
        if self.run_view.maze.is_wall(tile):
            return tr("{at} is wall.", at=tile)
        if (index := self._entries.item(tile[::-1])) < 0:
            return tr("{at} has not been reached.", at=tile)
        entry, is_open = self.trace.entry(index), self.trace.is_open(index, self._expanded)
        status = tr("{at} is open", at=tile) if is_open else tr("{at} is closed", at=tile)
        numbers = f"f = {_cost_text(entry.f)},  " * (self.trace.strategy == "astar") + f"g = {entry.g},  "
        numbers += f"h = {_cost_text(entry.h)},  " * (self.trace.strategy in ("astar", "greedy"))
        return f"{status}:  {numbers}" + tr("parent {at}", at=entry.parent or "–")

    def code(self) -> Pseudocode:
        trace, step = self.trace, self.step
        if trace.attempt:
            return Pseudocode()
        lines = (
            phrase("open the start"),
            _SELECTION_LINES[trace.strategy] if trace.weight == 1 else phrase("close the least g + weight × h"),
            phrase("if it wins, trace the route back"),
            phrase("open its neighbours"),
            phrase("if none is open, there is no route"),
        )
        if trace.gave_up and step >= trace.steps:
            return Pseudocode(lines)
        if step < trace.steps:
            return Pseudocode(lines, 0 if not step else 3 if trace.made[step] > trace.made[step - 1] else 1)
        return Pseudocode(lines, 2 if self.route else 4)

    def queue(self) -> Queue:
        entries = map(self.trace.entry, self._frontier[:QUEUE_ROWS])
        title = tr("Open set: {count:,}", count=len(self._frontier))
        return Queue(title, [(entry.tile, self._priority_text(entry)) for entry in entries])

    def note(self) -> str:
        trace = self.trace
        if trace.attempt:
            return tr("Each step is one call of successors. g is the least time to a state that the search has seen.")
        if trace.strategy in ("bfs", "dfs") and not trace.over_states:
            return tr("g is the time from the start. This search pays no heed to it.")
        if not trace.over_states:
            return tr("g is the time from the start, and h the Manhattan distance to the exit.")
        if trace.strategy not in ("astar", "greedy") or not trace.weight:
            return tr("A node is a whole state: place, things held and foes. A tile can be expanded many times.")
        return tr("A node is a whole state. h is the Manhattan distance to the exit, by way of the farthest gem.")

    def legend(self, theme: Theme) -> dict[str, Colour]:
        closed, opened = _palette(theme, self.board.camera.tile)
        return {tr("closed set"): closed, tr("open set"): opened, tr("best route so far"): theme.hint}

    def draw(self, canvas: Canvas, box: FRect, cursor: Point | None = None) -> None:
        with self.run_view.showing(canvas, box, underlay=lambda: self._draw_sets(canvas)):
            if self._has_numbers(canvas):
                self._draw_numbers(canvas)
            if self.step < self.trace.steps:
                self._mark_tile(self.trace.entry(self.trace.expanded[self.step]).tile, canvas.theme.text)
            self._mark_tile(cursor, canvas.theme.accent)

    @property
    def _ticks_over_par(self) -> int:
        return self.route.ticks - self._solved.par if self.route and self._solved.par else 0

    @property
    def _entries(self) -> NDArray[np.int32]:
        if self._entries_by_tile is None:
            self._entries_by_tile = self.trace.entries_by_tile(self._expanded)
        return self._entries_by_tile

    def _refresh(self) -> None:
        """Work out the sets, the path and the state to show for the current step."""
        trace, maze = self.trace, self.run_view.maze
        self._expanded = done = min(self.step, trace.steps)
        self._tints, self._frontier = trace.sets(done), trace.frontier(done)
        self._entries_by_tile = None
        if done == trace.steps:
            self._path = self._final_path[: self.step - done + 1]
        else:
            self._path = trace.way_back(done) if done else []
        if trace.over_states and 0 < done < trace.steps and len(self._path) <= _MAX_REPLAYED_TICKS:
            run = Run(maze, trace.commands_to(done))  # the gems, gates and foes, as that state has them
            self.run_view.start(run, run.state.tick)
        elif self._running or self.run_view.clock:
            self.run_view.start(Run(maze), 0)
        self._running = False

    def _priority_text(self, entry: Entry) -> str:
        if self.trace.strategy != "astar":
            return f"{'h' if self.trace.strategy == 'greedy' else 'g'} = {_cost_text(entry.f)}"
        return f"f = {self._formula(entry)} = {_cost_text(entry.f)}"

    def _formula(self, entry: Entry) -> str:
        weight = "" if self.trace.weight == 1 else f"{self.trace.weight:g} × "
        return f"{entry.g} + {weight}{_cost_text(entry.h)}"

    def _has_numbers(self, canvas: Canvas) -> bool:
        return not self._running and self.board.camera.tile >= _NUMBERED_TILE * canvas.scale

    def _draw_sets(self, canvas: Canvas) -> None:
        board, theme = self.board, canvas.theme
        fade = 0.55 if self._running else 0  # once the runner is off, it is what matters
        board.draw_tints(
            self._tints, [mix(tint, theme.background, fade) for tint in _palette(theme, board.camera.tile)]
        )
        width, offset = (0.1, 0.44) if self._has_numbers(canvas) else (0.26, 0)
        board.draw_route([self._path], mix(theme.hint, theme.background, fade), width, offset)

    def _draw_numbers(self, canvas: Canvas) -> None:
        camera, maze = self.board.camera, self.run_view.maze
        seen, tile = camera.in_sight(), camera.tile / canvas.scale
        entries = self._entries[seen.top : seen.bottom, seen.left : seen.right]
        for entry in map(self.trace.entry, entries[entries >= 0].tolist()):
            (x, y), f = entry.tile, _cost_text(entry.f)
            plate = canvas.theme.background if entry.tile in maze.things or entry.tile in maze.exit_set else None
            formula = self._formula(entry).replace(" ", "") if self.trace.strategy == "astar" else ""
            if formula and tile >= max(_FULLY_NUMBERED_TILE, 7 * len(formula)):
                self._draw_number(canvas, (x, y - 0.24), f, plate)
                self._draw_number(canvas, (x, y + 0.24), formula, plate)
            elif tile >= 8 * len(f) or maze.is_cell(entry.tile):
                self._draw_number(canvas, (x, y + 0.36 * bool(plate)), f, plate)


def _cost_text(number: float) -> str:
    return f"{number:.10g}"


def _palette(theme: Theme, tile: float) -> list[Colour]:
    """Return the colours of the closed and open sets, dark enough to carry text unless the tiles are tiny."""
    return [mix(theme.background, theme.trail, share) for share in ((0.2, 0.46) if tile >= _TINY_TILE else (0.55, 1))]
