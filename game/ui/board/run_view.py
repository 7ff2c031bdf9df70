"""Shows a run at a moment of its clock, and turns the rules' events into sound and sparks.

Play, replays and auto-solve all use it, so a run looks the same whoever gives the commands.
"""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from pygame import FRect

from game.core.level import Level
from game.core.model.rules import Event, State
from game.core.model.tiles import KIND_OF, Kind, Point, ahead, key_bit
from game.core.play.run import Run
from game.storage.settings import Settings
from game.ui.board.board import Board, Place
from game.ui.board.explored import CLEAR_SIGHT, Explored
from game.ui.board.overlays import Minimap, draw_fog, draw_footprints
from game.ui.board.runner import Pose, Trail, between, place_at, tile_entered
from game.ui.feedback import Feedback
from game.ui.look import sprites
from game.ui.look.canvas import Canvas
from game.ui.look.effects import Effects
from game.ui.look.theme import Theme, theme_for
from game.ui.sound.cues import Cue

DOOR_SECONDS = 0.45
_SETTLING_SECONDS = 0.9
_BEACONS = Kind.GEM.value + Kind.KEY.value + Kind.EXIT.value  # seen through fog, or it would be a blind search
_CUES = {
    Event.DASHED: Cue.DASH,
    Event.KEY: Cue.KEY,
    Event.DOOR: Cue.DOOR,
    Event.MUD: Cue.MUD,
    Event.PORTAL: Cue.PORTAL,
    Event.CAUGHT: Cue.CAUGHT,
    Event.WON: Cue.WIN,
}
_MOST_RINGS = 8
_MOST_AT_ONCE = 8  # more commands than this in one frame is a leap through a replay, not something to celebrate


class RunView:
    def __init__(
        self, level: Level, settings: Settings, feedback: Feedback, overview: bool = False, audible: bool = True
    ) -> None:
        """An overview is for watching: it shows the whole maze, and no fog."""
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
        """Show a run from this moment, with no fuss over what came before."""
        self.run, self.clock = run, clock
        self._shown = run.index_at(clock)  # how many commands have had their effects
        self._pose, self._trail = Pose(), Trail(run, clock)
        self._key_times: dict[int, float] = {}
        self._ended_for = _SETTLING_SECONDS if self.state.ending else 0.0
        if self.following:
            self.board.camera.centre = self.state.at
            self._explored.forget_footprints()
            for state in run.states[: self._shown + 1]:
                self._explored.visit(state.at)

    @property
    def state(self) -> State:
        """The state that is on screen, which trails the run's by up to a tick."""
        return self.run.states[self._shown]

    @property
    def settled(self) -> bool:
        """The run has ended, and its sparks have died down."""
        return self._ended_for >= _SETTLING_SECONDS

    def update(self, seconds: float, clock: float) -> None:
        if clock < self.clock or self.run.index_at(clock) - self._shown > _MOST_AT_ONCE:
            self.start(self.run, clock)
        walked, self.clock = self.run.index_at(self.clock), clock
        while self._shown < len(self.run.moves) and clock >= self.state.tick + 0.5:
            self._shown += 1
            self._react(self._shown - 1)
        # A step that is still being drawn may yet be taken back, so it leaves no footprint.
        for state in self.run.states[walked : self.run.index_at(clock) + 1] if self.following else ():
            self._explored.visit(state.at)
        self._ended_for += seconds if self.state.ending else 0
        self._pose.update(seconds)
        self._effects.update(seconds)
        if self.following:
            self.board.camera.follow(place_at(self.run, clock), seconds)

    def sees(self, place: Place) -> bool:
        """What moves is hidden by fog even where the walls are remembered."""
        return not self.fog or math.dist(place, place_at(self.run, self.clock)) <= CLEAR_SIGHT

    def bump(self, direction: str) -> None:
        self._pose.hit(direction)
        self._play(Cue.BUMP)

    def announce(self) -> None:
        """Point out the runner, as a level begins."""
        self._effects.ring(self.state.at, self._theme.trail, 3)

    @contextmanager
    def showing(
        self, canvas: Canvas, box: FRect, ghost: Run | None = None, underlay: Callable[[], None] = lambda: None
    ) -> Iterator[None]:
        """What is drawn inside the `with` lies over the floor and the fog, and under the runner."""
        board, settings = self.board, self._settings
        place = place_at(self.run, self.clock)
        with board.showing(canvas, box, (0, 0) if settings.reduced_motion else self._effects.offset()):
            underlay()
            self._draw_floor(canvas)
            if self.fog:
                draw_fog(canvas, board.camera, place, self._explored)
                self._draw_things(only=_BEACONS)
            yield
            if ghost:
                board.put(sprites.ghost(board.figure_size, canvas.theme), place_at(ghost, self.clock))
            if (size := 1 - 4 * self._ended_for) > 0.1:
                self._pose.draw(board, place, canvas.theme, size)
            self._effects.draw(canvas, board.camera.origin, board.sprite_size)
            if self.following and not board.camera.shows_all:
                self._minimap.draw(canvas, board.camera, place, self.state.gems)

    def _draw_floor(self, canvas: Canvas) -> None:
        board, tick = self.board, int(self.clock)
        board.draw_life(self._motion)
        if self.following and (self.fog or not board.camera.shows_all):
            draw_footprints(canvas, board.camera, self._explored)
        if self._settings.trail:
            self._trail.draw(canvas, board.camera, self.clock)
        board.draw_patrols(self.maze.sentries)
        self._draw_things()
        picture = sprites.sentry(board.figure_size, canvas.theme, int(self._motion * 20) % sprites.PHASES)
        for now, then in zip(self.maze.sentries_at(tick), self.maze.sentries_at(tick + 1), strict=True):
            if self.sees(place := between(now, then, self.clock - tick)):
                board.put(picture, place)

    @property
    def _theme(self) -> Theme:
        return theme_for(self._settings.theme, self._world)

    @property
    def _motion(self) -> float:
        """The seconds that drive idle movement."""
        return 0 if self._settings.reduced_motion else self._feedback.time

    def _draw_things(self, only: str = "".join(KIND_OF)) -> None:
        state, board, motion = self.state, self.board, self._motion
        exits_open = state.gems == self.maze.all_gems
        held = [key for key in Kind.KEY.value if state.keys & key_bit(key)]
        for point, glyph in board.glyphs_in_sight():
            if glyph in only and glyph not in held and not state.gems & self.maze.gem_bits.get(point, 0):
                board.draw_thing(point, glyph, motion, exits_open, self._ajar(glyph) if glyph.lower() in held else 0)

    def _ajar(self, door: str) -> float:
        since = self._key_times.get(key_bit(door))
        return 1 if since is None else min(1, (self._feedback.time - since) / DOOR_SECONDS)

    def _react(self, index: int) -> None:
        events, direction = self.run.events[index], self.run.moves[index].upper()
        before, after = self.run.states[index : index + 2]
        if Event.BUMPED in events:
            self.bump(direction)
        elif Event.MOVED in events or Event.DASHED in events:
            self._pose.turn(direction)
            if index % 2:
                self._play(Cue.STEP)
        elif (
            index
            and Event.MOVED in self.run.events[index - 1]
            and self.maze.is_wall(ahead(after.at, self._pose.facing))
        ):
            self._pose.hit(self._pose.facing)
        for event in events:
            if event in _CUES:
                self._play(_CUES[event])
            self._sparkle(event, before, tile_entered(self.run, index), after)

    def _sparkle(self, event: Event, before: State, entered: Point, after: State) -> None:
        effects, theme = self._effects, self._theme
        match event:
            case Event.DASHED:
                effects.streak(before.at, entered, theme.trail)
                effects.burst(between(before.at, entered, 0.5), theme.wall_left)
                effects.shake(0.14)
            case Event.GEM:
                self._play(Cue.GEM, after.gems.bit_count() - 1)
                effects.burst(entered, theme.gem, 18)
                effects.ring(entered, theme.gem)
                for point in self.maze.exits[:_MOST_RINGS] if after.gems == self.maze.all_gems else ():
                    effects.ring(point, theme.exit, 5)
            case Event.KEY:
                self._unlock(entered)
            case Event.MUD:
                effects.burst(entered, theme.mud, 8, 6)
            case Event.PORTAL:
                for point in (entered, after.at):
                    effects.ring(point, sprites.portal_colour(self.maze.things[entered], theme), 2.5)
            case Event.CAUGHT:
                effects.burst(entered, theme.sentry, 30, 16)
                effects.burst(entered, theme.runner)
                effects.shake(0.4)
            case Event.WON:
                effects.burst(entered, theme.exit, 44, 24)
                effects.ring(entered, theme.exit, 6)

    def _unlock(self, point: Point) -> None:
        key = self.maze.things[point]
        colour = sprites.key_colour(key, self._theme)
        self._key_times[key_bit(key)] = self._feedback.time
        self._effects.burst(point, colour, 18)
        for door, glyph in self.board.glyphs_in_sight():
            if glyph == key.upper():
                self._effects.ring(door, colour, 3)

    def _play(self, cue: Cue, pitch: int = 0) -> None:
        if self._audible:
            self._feedback.play(cue, pitch)
