"""Shows a run at a moment of its clock.

Play, replays and auto-solve all use it, so a run looks the same whoever gives the commands.
"""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cache

from pygame import FRect

from game.core.level import Level
from game.core.model.state import State
from game.core.model.tiles import Kind
from game.core.run.run import Run
from game.storage.save.settings import Settings
from game.ui.actors.foe_view import FoeView, draw_next_steps
from game.ui.actors.power import draw_dashes, draw_power
from game.ui.actors.reactions import Reactions
from game.ui.actors.runner import PLAYER_SHAPES, Pose, Trail, between, place_at
from game.ui.actors.things_view import ThingsView
from game.ui.actors.warnings import draw_dread, draw_markers
from game.ui.board.board import Board, Place
from game.ui.board.explored import CLEAR_SIGHT, Explored
from game.ui.board.overlays import Minimap, draw_fog, draw_footprints
from game.ui.feedback import Feedback
from game.ui.look import sprites
from game.ui.look.canvas import Canvas
from game.ui.look.effects import Effects
from game.ui.look.theme import Theme, theme_for
from game.ui.sound.cues import Cue

_SETTLING_SECONDS = 0.9
# These are seen through fog, or it would be a blind search.
_BEACONS = Kind.GEM.value + Kind.KEY.value + Kind.PELLET.value + Kind.EXIT.value
_MOST_AT_ONCE = 8  # more commands than this in one frame is a seek through a replay, and gets no effects


@cache
def _rival_theme(theme: Theme) -> Theme:
    return replace(theme, runner=theme.rival, trail=theme.rival)


class RunView:
    """Draws one run: the board, the things, the foes and the runner."""

    def __init__(
        self,
        level: Level,
        settings: Settings,
        feedback: Feedback,
        overview: bool = False,
        audible: bool = True,
        player: int | None = None,
    ) -> None:
        """Create the view. An `overview` shows the whole maze with no fog. `player` is 0 or 1 in a race."""
        self._player, self._is_rival = player, player == 1
        self.aside: float | None = None  # in a view that two share, how far the runner leans out of the other's way
        self._settings, self._feedback, self._audible = settings, feedback, audible
        self.maze, self._world = level.maze, level.world
        self.board = Board.of(level.maze, overview)
        self.fog = level.fog and not overview
        self.following = not overview
        self._explored = Explored(level.maze)
        self._minimap = Minimap(level.maze, self._explored, self.fog)
        self._effects = Effects()
        self.start(Run(level.maze), 0)

    def start(self, run: Run, clock: float) -> None:
        """Show a run from this moment, with no effects for earlier events."""
        self.run, self.clock = run, clock
        self._shown = run.index_at(clock)  # how many commands have had their effects
        settings, player = self._settings, self._player
        self._pose = Pose(settings.runner if player is None else PLAYER_SHAPES[player], self._is_rival)
        self._trail = Trail(run, clock, settings.trail_style if player is None else "line", self._is_rival)
        self._reactions = Reactions(run, self.board, self._pose, self._effects, self._play)
        self._things = ThingsView(self.maze, self.board, self.state)
        in_play = [index for index, tile in enumerate(self.state.foes.tiles) if tile]
        self.foes = [FoeView(run, index, self.state, clock, self._effects, self._play) for index in in_play]
        self._ended_for = _SETTLING_SECONDS if self.state.ending else 0.0
        if self.following:
            self.board.camera.centre = self.state.at
            self._explored.forget_footprints()
            for state in run.states[: self._shown + 1]:
                self._explored.visit(state.at)

    @property
    def state(self) -> State:
        """Return the state on screen, which trails the run's by up to a tick."""
        return self.run.states[self._shown]

    @property
    def settled(self) -> bool:
        """Return whether the run has ended and its effects have faded."""
        return self._ended_for >= _SETTLING_SECONDS

    @property
    def dread(self) -> float:
        """Return how near the nearest foe is, from 0 to 1."""
        return 0 if self.state.ending else max((foe.dread for foe in self.foes), default=0)

    def update(self, seconds: float, clock: float) -> None:
        if clock < self.clock or self.run.index_at(clock) - self._shown > _MOST_AT_ONCE:
            self.start(self.run, clock)
        walked, self.clock = self.run.index_at(self.clock), clock
        while self._shown < len(self.run.moves) and clock >= self.state.tick + 0.5:
            self._shown += 1
            self._reactions.react_to_command(self._shown - 1, self._theme, not self._settings.reduced_motion)
        # A step that is still being drawn may yet be taken back, so it leaves no footprint.
        for state in self.run.states[walked : self.run.index_at(clock) + 1] if self.following else ():
            self._explored.visit(state.at)
        self._things.update(seconds, self.state)
        self.foes = [foe for foe in self.foes if foe.is_in_play(self.state)]
        nearest = self._nearest_foe
        for foe in self.foes:
            foe.update(seconds, self.state, clock, self._theme, foe is nearest)
        self._ended_for += seconds if self.state.ending else 0
        self._pose.update(seconds)
        self._effects.update(seconds)
        if self.following:
            self.board.camera.follow(place_at(self.run, clock), seconds)

    def sees(self, place: Place) -> bool:
        """Return whether something that moves is visible here. Fog hides it even where the walls are remembered."""
        return not self.fog or math.dist(place, place_at(self.run, self.clock)) <= CLEAR_SIGHT

    def own_colours(self, theme: Theme) -> Theme:
        """Return the theme with this runner's colours."""
        return _rival_theme(theme) if self._is_rival else theme

    def bump(self, direction: str) -> None:
        self._reactions.bump(direction)

    def announce(self) -> None:
        """Draw attention to the runner with a ring."""
        self._effects.ring(self.state.at, self.own_colours(self._theme).trail, 3)

    @contextmanager
    def showing(
        self, canvas: Canvas, box: FRect, ghost: Run | None = None, underlay: Callable[[], None] = lambda: None
    ) -> Iterator[None]:
        """Draw the run. What the `with` block draws lies over the floor and the fog, and under the runner."""
        board, settings = self.board, self._settings
        place = place_at(self.run, self.clock)
        shared = self.aside is not None
        shake = (0, 0) if settings.reduced_motion or shared else self._effects.offset()
        with board.showing(canvas, box, shake, walls=not (shared and self._is_rival)):
            underlay()
            self._draw_floor(canvas)
            if self.fog:
                draw_fog(canvas, board.camera, place, self._explored)
                self._things.draw(self._idle_seconds, only=_BEACONS)
            yield
            if ghost:
                board.put(sprites.ghost(board.figure_size, canvas.theme), its_place := place_at(ghost, self.clock))
                if not (its_state := ghost.states[ghost.index_at(self.clock)]).ending:
                    draw_power(board, its_place, its_state.foes.power, canvas.theme, opacity=0.3)
            self._draw_runner((place[0] + (self.aside or 0), place[1] + (self.aside or 0)), canvas.theme)
            for foe in self.foes:
                if self.sees((foe.place.x, foe.place.y)):
                    foe.draw(board, canvas.theme, not settings.reduced_motion, foe.aside(self.foes))
            self._effects.draw(canvas, board.camera.origin, board.sprite_size)
            if self.following and not board.camera.shows_all:
                self._minimap.draw(canvas, board.camera, place, self.state)
            if self.following and (nearest := self._nearest_foe):
                throb = 0 if settings.reduced_motion else nearest.throb
                draw_dread(canvas, board.camera.view, nearest, 0.8 + 0.3 * throb)
                draw_markers(canvas, board.camera, place, self.foes, CLEAR_SIGHT if self.fog else math.inf)

    def _draw_runner(self, place: Place, theme: Theme) -> None:
        board, state = self.board, self.state
        if not state.ending:
            draw_power(board, place, state.foes.power, theme)
        if (size := 1 - 4 * self._ended_for) > 0.1:
            self._pose.draw(board, place, theme, size)
        if not state.ending:
            draw_dashes(board, place, state.movement.dashes, theme)

    def _draw_floor(self, canvas: Canvas) -> None:
        board, tick = self.board, int(self.clock)
        board.draw_particles(self._idle_seconds)
        if self.following and (self.fog or not board.camera.shows_all):
            draw_footprints(canvas, board.camera, self._explored)
        if self._settings.trail:
            self._trail.draw(canvas, board.camera, self.clock)
        board.draw_patrols(self.maze.sentries)
        threats = [] if self.state.won else self.foes
        for foe in threats:
            foe.draw_ground(board, canvas.theme)
        self._things.draw(self._idle_seconds)
        self._things.draw_wiring(canvas, self._idle_seconds)
        draw_next_steps(threats, board, canvas.theme)
        picture = sprites.sentry(board.figure_size, canvas.theme, int(self._idle_seconds * 20) % sprites.PHASES)
        for now, then in zip(self.maze.sentries_at(tick), self.maze.sentries_at(tick + 1), strict=True):
            if self.sees(place := between(now, then, self.clock - tick)):
                board.put(picture, place)

    @property
    def _nearest_foe(self) -> FoeView | None:
        return max(self.foes, key=lambda foe: foe.dread, default=None)

    @property
    def _theme(self) -> Theme:
        return theme_for(self._settings.theme, self._world)

    @property
    def _idle_seconds(self) -> float:
        """Return the time in seconds that drives idle animations."""
        return 0 if self._settings.reduced_motion else self._feedback.time

    def _play(self, cue: Cue, pitch: int = 0) -> None:
        if self._audible:
            self._feedback.play(cue, pitch)
