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
from game.core.words import phrase, tr
from game.ui.board.run_view import RunView
from game.ui.look import sprites
from game.ui.look.canvas import Canvas, Size
from game.ui.look.theme import Colour, Theme, mix
from game.ui.scenes.auto_solve.pane import Pane

TITLES = {"astar": "A*", "dijkstra": "Dijkstra", "greedy": phrase("Greedy")}
_REASONS = {
    "astar": phrase(
        "Expanded {at}, as f = g + h = {g} + {h} = {f} was the least in the open set, and opened {opened}."
    ),
    "dijkstra": phrase(
        "Expanded {at}, as g = {g}, its time from the start, was the least in the open set, and opened {opened}."
    ),
    "greedy": phrase(
        "Expanded {at}, as h = {h}, its guess at the time left, was the least in the open set, and opened {opened}."
    ),
}
_Picture: TypeAlias = tuple[NDArray[np.uint8], list[list[Point]]]  # the tints of the sets, and the routes
_SPECK = 4  # pixels a tile
_LONGEST_RUN_SECONDS = 20
_NUMBERED_TILE, _FULLY_NUMBERED_TILE = 27, 52  # in layout units


class SearchPane(Pane):
    def __init__(self, run_view: RunView, solved: SolvedLevel, strategy: str, legs: list[Leg]) -> None:
        """With no legs, the maze was too large to trace, and there is only the run."""
        self._strategy, self._legs, self._best = strategy, legs, solved.best
        self.title = tr(TITLES[strategy])
        self.run_view = run_view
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
            return tr("no route") if self.ticks is None else tr("route {ticks:,} ticks", ticks=self.ticks)
        index, leg, local = self._place()
        done = min(local, len(leg.expanded))
        expanded = sum(len(earlier.expanded) for earlier in self._legs[:index]) + done
        ticks = sum(earlier.route.ticks for earlier in self._legs[:index] if earlier.route) + (
            leg.costs(done)[0] if done else 0
        )
        work, route = tr("expanded {count:,}", count=expanded), tr("route {ticks:,}", ticks=ticks)
        if self.step < self.steps:
            return f"{work}  ·  {route}"
        over = f" (+{ticks - self._best.ticks})" if self._best and ticks > self._best.ticks else ""
        return f"{work}  ·  " + (tr("no route") if self.ticks is None else route + over)

    def sentence(self) -> str:
        if self.step == self.steps:
            return self._conclusion()
        index, leg, local = self._place()
        heading = tr("Leg {leg} of {legs}, to {target}.", leg=index + 1, legs=len(self._legs), target=tr(leg.target))
        where = f"{heading}  " if len(self._legs) > 1 else ""
        if not local:
            return where + tr("The open set holds only the start.")
        if local >= len(leg.expanded):
            return where + tr("Reached {target}: the route is traced back, parent by parent.", target=tr(leg.target))
        g, h = leg.costs(local)
        facts = {"at": leg.expanded[local - 1], "opened": leg.opened_counts[local - 1], "g": g, "h": h, "f": g + h}
        return where + tr(_REASONS[self._strategy], **facts)

    def describe(self, tile: Point) -> str:
        if self.run_view.maze.is_wall(tile) or not self._legs:
            return tr("{at} is wall.", at=tile) if self.run_view.maze.is_wall(tile) else tr("{at} is floor.", at=tile)
        _, leg, local = self._place()
        if not (seen := leg.sighting(tile, local)):
            return tr("{at} has not been reached.", at=tile)
        status = tr("{at} is closed", at=tile) if leg.closed_at[tile[::-1]] <= local else tr("{at} is open", at=tile)
        f = PRIORITIES[self._strategy](seen.g, seen.h)
        return f"{status}:  f = {f},  g = {seen.g},  h = {seen.h},  " + tr("parent {at}", at=seen.parent or "–")

    def legend(self, theme: Theme) -> dict[str, Colour]:
        closed, opened = _palette(theme, self.board.camera.tile)
        return (
            {tr("closed set"): closed, tr("open set"): opened, tr("best route so far"): theme.hint}
            if self._legs
            else {}
        )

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
            return tr("The open set is empty and the exit was never reached: there is no route.")
        if not self._legs:
            return tr("This maze is too large to show the search step by step. The autopilot runs its result.")
        if self.ticks > self._best.ticks:
            over = self.ticks - self._best.ticks
            return tr("The autopilot runs the route: {over} ticks over par, as greedy ignores g.", over=over)
        return tr("The autopilot runs the route. None is faster.")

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
