"""A search at any step: it spreads, its route is traced back, and then the autopilot runs it."""

from bisect import bisect_left
from itertools import accumulate, product
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from pygame import FRect

from game.core.model.rules import TICKS_PER_SECOND
from game.core.model.tiles import Point
from game.core.play.solved_level import SolvedLevel
from game.core.search.astar import PRIORITIES
from game.core.search.search_trace import Leg
from game.ui.app import App
from game.ui.board.run_view import RunView
from game.ui.look import sprites
from game.ui.look.canvas import Canvas, Size
from game.ui.look.theme import Colour, Theme, mix
from game.ui.scenes.auto_solve.pane import Pane

TITLES = {"astar": "A*", "dijkstra": "Dijkstra", "greedy": "Greedy"}
_REASONS = {
    "astar": "f = g + h = {g} + {h} = {f} was the least in the open set",
    "dijkstra": "g = {g}, its time from the start, was the least in the open set",
    "greedy": "h = {h}, its guess at the time left, was the least in the open set",
}
_Picture: TypeAlias = tuple[NDArray[np.uint8], list[list[Point]]]  # the tints of the sets, and the routes
_SPECK = 4  # pixels a tile
_LONGEST_RUN_SECONDS = 20
_NUMBERED_TILE, _FULLY_NUMBERED_TILE = 27, 52  # in layout units


class SearchPane(Pane):
    def __init__(self, app: App, solved: SolvedLevel, strategy: str, legs: list[Leg], audible: bool) -> None:
        """With no legs, the maze was too large to trace, and there is only the run."""
        self._strategy, self._legs, self._best = strategy, legs, solved.best
        self.title = TITLES[strategy]
        self.run_view = RunView(app, solved.level, overview=True, audible=audible)
        self.board = self.run_view.board
        self._ways = [leg.way_back(len(leg.expanded)) if leg.route else [] for leg in legs]
        self._starts = list(
            accumulate((len(leg.expanded) + len(way) for leg, way in zip(legs, self._ways, strict=True)), initial=0)
        )
        self.steps = self._starts[-1]
        routes = [leg.route for leg in legs] if legs else [solved.best]
        self._moves = "".join(route.moves for route in routes if route)
        self.ticks = sum(route.ticks for route in routes if route) if all(routes) else None
        self._picture: _Picture | None = None  # of the present step

    def seek(self, step: int) -> None:
        if min(step, self.steps) != self.step:
            super().seek(step)
            self._picture = None
        if step < self.steps and self.run_view.clock:
            self.run_view.start(self.run_view.run, 0)

    def run_on(self, seconds: float, pace: float) -> bool:
        if self.ticks is None:
            return False
        run = self.run_view.run
        speed = pace * max(TICKS_PER_SECOND, self.ticks / _LONGEST_RUN_SECONDS)
        clock = min(self.ticks, self.run_view.clock + seconds * speed)
        while run.state.tick <= clock and len(run.moves) < len(self._moves):
            run.apply(self._moves[len(run.moves)])
        self.run_view.update(seconds, clock)
        return not self.run_view.settled

    def counts(self) -> str:
        if not self._legs:
            return "no route" if self.ticks is None else f"route {self.ticks:,} ticks"
        index, leg, local = self._place()
        done = min(local, len(leg.expanded))
        expanded = sum(len(earlier.expanded) for earlier in self._legs[:index]) + done
        ticks = sum(earlier.route.ticks for earlier in self._legs[:index] if earlier.route) + (
            leg.costs(done)[0] if done else 0
        )
        if self.step < self.steps:
            return f"expanded {expanded:,}  ·  route {ticks:,}"
        over = f" (+{ticks - self._best.ticks})" if self._best and ticks > self._best.ticks else ""
        return f"expanded {expanded:,}  ·  " + ("no route" if self.ticks is None else f"route {ticks:,}{over}")

    def sentence(self) -> str:
        if self.step == self.steps:
            return self._conclusion()
        index, leg, local = self._place()
        where = f"Leg {index + 1} of {len(self._legs)}, to {leg.target}.  " if len(self._legs) > 1 else ""
        if not local:
            return f"{where}The open set holds only the start."
        if local >= len(leg.expanded):
            return f"{where}Reached {leg.target}: the route is traced back, parent by parent."
        g, h = leg.costs(local)
        reason = _REASONS[self._strategy].format(g=g, h=h, f=g + h)
        opened = leg.opened_counts[local - 1] or "none"
        return f"{where}Expanded {leg.expanded[local - 1]}, as {reason}, and opened {opened}."

    def describe(self, tile: Point) -> str:
        if self.run_view.maze.is_wall(tile) or not self._legs:
            return f"{tile} is {'wall' if self.run_view.maze.is_wall(tile) else 'floor'}."
        _, leg, local = self._place()
        if not (seen := leg.sighting(tile, local)):
            return f"{tile} has not been reached."
        status = "closed" if leg.closed_at[tile[::-1]] <= local else "open"
        f = PRIORITIES[self._strategy](seen.g, seen.h)
        return f"{tile} is {status}:  f = {f},  g = {seen.g},  h = {seen.h},  parent {seen.parent or 'none'}"

    def legend(self, theme: Theme) -> dict[str, Colour]:
        closed, opened = _palette(theme, self.board.camera.tile)
        return {"closed set": closed, "open set": opened, "best route so far": theme.hint} if self._legs else {}

    def draw(self, canvas: Canvas, box: FRect, cursor: Point | None = None) -> None:
        board, theme = self.board, canvas.theme
        with self.run_view.showing(canvas, box, underlay=lambda: self._draw_sets(canvas)):
            if self._legs:
                _, leg, local = self._place()
                self._draw_numbers(canvas, leg, local)
                if 0 < local < len(leg.expanded):
                    board.put(sprites.target(board.sprite_size, theme.text), leg.expanded[local - 1])
                if len(self._legs) > 1 and self.step < self.steps:
                    board.put(sprites.target(2 * board.sprite_size, theme.hint), leg.expanded[-1])
            if cursor:
                board.put(sprites.target(board.sprite_size, theme.accent), cursor)

    def _place(self) -> tuple[int, Leg, int]:
        """The index of the leg that this step is in, the leg, and the step within it."""
        index = max(0, bisect_left(self._starts, self.step) - 1)
        return index, self._legs[index], self.step - self._starts[index]

    def _conclusion(self) -> str:
        if self.ticks is None or not self._best:
            return "The open set is empty and the exit was never reached: there is no route."
        if not self._legs:
            return "This maze is too large to show the search step by step. The autopilot runs its result."
        if self.ticks > self._best.ticks:
            return f"The autopilot runs the route: {self.ticks - self._best.ticks} ticks over par, as greedy ignores g."
        return "The autopilot runs the route. None is faster."

    def _draw_sets(self, canvas: Canvas) -> None:
        if not self._legs:
            return
        self._picture = self._picture or self._sets_and_ways()
        (tints, ways), theme = self._picture, canvas.theme
        fade = 0.55 if self.run_view.clock else 0  # once the runner is off, it is what matters
        self.board.draw_tints(
            tints, [mix(colour, theme.background, fade) for colour in _palette(theme, self.board.camera.tile)]
        )
        numbered = self.board.camera.tile >= _NUMBERED_TILE * canvas.scale and not self.run_view.clock
        width, offset = (0.07, 0.44) if numbered else (0.26, 0)
        self.board.draw_route(ways, mix(theme.hint, theme.background, fade), width, offset)

    def _sets_and_ways(self) -> _Picture:
        index, leg, local = self._place()
        tints = (leg.opened_at <= local).view(np.uint8) * np.uint8(2) - (leg.closed_at <= local)
        traced = local - len(leg.expanded)
        way = self._ways[index][: traced + 1] if traced >= 0 else leg.way_back(local) if local else []
        return tints, [*self._ways[:index], way]

    def _draw_numbers(self, canvas: Canvas, leg: Leg, local: int) -> None:
        camera, theme = self.board.camera, canvas.theme
        tile = camera.tile / canvas.scale
        if tile < _NUMBERED_TILE or self.run_view.clock:
            return
        seen = camera.in_sight()
        for point in product(range(seen.left, seen.right), range(seen.top, seen.bottom)):
            if point not in self.run_view.maze.things and (sighting := leg.sighting(point, local)):
                x, y = (at / canvas.scale for at in camera.pixel(point))
                f, full = PRIORITIES[self._strategy](sighting.g, sighting.h), tile >= _FULLY_NUMBERED_TILE
                canvas.text(
                    f"f {f}" if full else str(f),
                    (x, y - 10 * full),
                    Size.SMALL if full else Size.LABEL,
                    anchor="center",
                )
                if full:
                    canvas.text(f"{sighting.g}+{sighting.h}", (x, y + 12), Size.LABEL, theme.text, "center")


def _palette(theme: Theme, tile: float) -> list[Colour]:
    """For the closed set and the open one: dark enough for text to stand on, unless tiles are only specks."""
    return [mix(theme.background, theme.trail, share) for share in ((0.2, 0.46) if tile >= _SPECK else (0.55, 1))]
