"""Turns the rules' events into sound, sparks and the runner's pose."""

from collections.abc import Callable
from itertools import takewhile

from pygame import Surface, Vector2

from game.core.model.foes import FoeKind
from game.core.model.state import Event, State
from game.core.model.tiles import DIRECTIONS, Kind, Point, ahead, is_shut
from game.core.run.closeness import captor
from game.core.run.run import Run
from game.ui.actors.power import power_cue
from game.ui.actors.runner import Pose, between, tile_entered
from game.ui.board.board import Board
from game.ui.look import sprites
from game.ui.look.effects import Effects
from game.ui.look.theme import Theme
from game.ui.sound.cues import Cue

_CUES = {
    Event.DASHED: Cue.DASH,
    Event.KEY: Cue.KEY,
    Event.DOOR: Cue.DOOR,
    Event.MUD: Cue.MUD,
    Event.PORTAL: Cue.PORTAL,
    Event.CHARGED: Cue.CHARGE,
    Event.SWITCHED: Cue.SWITCH,
    Event.PELLET: Cue.PELLET,
    Event.CAUGHT: Cue.CAUGHT,
    Event.WON: Cue.WIN,
}
_MOST_RINGS = 16


class Reactions:
    """Plays the sounds and effects for the events of one run."""

    def __init__(self, run: Run, board: Board, pose: Pose, effects: Effects, play: Callable[..., None]) -> None:
        self._run, self._maze, self._board = run, run.maze, board
        self._pose, self._effects, self._play = pose, effects, play

    def bump(self, direction: str) -> None:
        self._pose.hit(direction)
        self._play(Cue.BUMP)

    def react_to_command(self, index: int, theme: Theme, lively: bool) -> None:
        run, pose = self._run, self._pose
        before, after = run.states[index : index + 2]
        events, direction = run.events[index], before.movement.slide or run.moves[index].upper()
        if Event.BUMPED in events:
            self.bump(direction)
        elif Event.MOVED in events or Event.DASHED in events:
            pose.turn(direction)
            if after.movement.slide and not before.movement.slide:
                self._play(Cue.SLIDE)
            elif index % 2 and not before.movement.slide:
                self._play(Cue.STEP)
        elif index and Event.MOVED in run.events[index - 1] and self._maze.is_wall(ahead(after.at, pose.facing)):
            pose.hit(pose.facing)
        for event in events:
            if event in _CUES:
                self._play(_CUES[event])
            self._add_effects(event, before, tile_entered(run, index), after, theme)
        if Event.PELLET in events:
            self._power_up(after, theme)
        if Event.KNOCKOUT in events:
            self._knock_out(index, theme, lively)
        if not after.ending and (cue := power_cue(before.foes.power, after.foes.power)):
            self._play(cue)

    def _power_up(self, after: State, theme: Theme) -> None:
        self._effects.burst(after.at, theme.power, 26, 16)
        self._effects.ring(after.at, theme.power, 9)
        for tile in filter(None, after.foes.tiles):
            self._effects.ring(tile, theme.power, 2)

    def _knock_out(self, index: int, theme: Theme, lively: bool) -> None:
        """Celebrate a command's knockouts. Each further one on the same pellet is higher and harder."""
        run, effects = self._run, self._effects
        before, after = run.states[index : index + 2]
        on_this_pellet = takewhile(lambda events: Event.PELLET not in events, run.events[index::-1])
        earlier = max(0, sum(events.count(Event.KNOCKOUT) for events in on_this_pellet) - 1)
        self._play(Cue.KNOCKOUT, 2 * earlier)
        effects.shake(0.36 + 0.08 * earlier)
        effects.flash(lambda unit: sprites.impact(round(1.1 * unit), theme), after.at, 0.22, 1.8 if lively else 1)
        effects.burst(after.at, theme.power, 24, 22)
        effects.ring(after.at, theme.power, 5 + 2 * earlier)
        tiles = zip(self._maze.foes, before.foes.tiles, after.foes.tiles, strict=True)
        for order, kind in enumerate(foe.kind for foe, was, now in tiles if was and not now):
            self._fling(kind, after.at, 35 * order, theme, lively)

    def _fling(self, kind: FoeKind, at: Point, turn: float, theme: Theme, lively: bool) -> None:
        """Send a foe flying ahead of the runner or, with reduced motion, let it fade where it fell."""

        def picture(unit: int) -> Surface:
            return sprites.foe(kind, round(1.1 * self._board.figure_size), theme, sprites.Mood.OUT)

        colour = sprites.foe_colour(kind, theme)
        self._effects.burst(at, colour, 30, 15)
        self._effects.ring(at, colour, 3)
        if lively:
            dx, dy = DIRECTIONS[self._pose.facing]
            inwards = 4 if at[0] < self._maze.width / 2 else -4  # so that it stays in sight for longer
            self._effects.fling(picture, at, Vector2(9 * dx + inwards, 4 * dy - 12).rotate(turn))
        else:
            self._effects.flash(picture, at, 0.9)

    def _add_effects(self, event: Event, before: State, entered: Point, after: State, theme: Theme) -> None:
        effects, maze = self._effects, self._maze
        match event:
            case Event.DASHED:
                effects.streak(before.at, entered, theme.trail)
                effects.burst(between(before.at, entered, 0.5), theme.wall_left)
                effects.shake(0.14)
            case Event.GEM:
                self._play(Cue.GEM, after.gems.bit_count() - 1)
                effects.burst(entered, theme.gem, 18)
                effects.ring(entered, theme.gem)
                for point in maze.exits[:_MOST_RINGS] if after.gems == maze.all_gems else ():
                    effects.ring(point, theme.exit, 5)
            case Event.KEY:
                self._unlock(entered, theme)
            case Event.MUD:
                effects.burst(entered, theme.mud, 8, 6)
            case Event.PORTAL:
                colour = sprites.portal_colour(maze.things[entered], theme)
                effects.ring(entered, colour, 2.5)
                effects.ring(after.at, colour, 2.5)
            case Event.ICE:
                skids_to_a_halt = before.movement.slide and not after.movement.slide
                effects.burst(entered if skids_to_a_halt else before.at, theme.ice, 14 if skids_to_a_halt else 4, 5)
            case Event.CHARGED:
                effects.burst(entered, theme.charger, 20, 13)
                effects.ring(entered, theme.charger, 2.5)
            case Event.SWITCHED:
                self._flip_gates(after, theme)
            case Event.CAUGHT:
                kind = captor(maze, after)
                effects.burst(after.at, sprites.foe_colour(kind, theme) if kind else theme.sentry, 30, 16)
                effects.burst(after.at, theme.runner)
                effects.shake(0.4)
            case Event.WON:
                effects.burst(entered, theme.exit, 44, 24)
                effects.ring(entered, theme.exit, 6)

    def _unlock(self, key: Point, theme: Theme) -> None:
        colour = sprites.key_colour(self._maze.things[key], theme)
        self._effects.burst(key, colour, 18)
        for door in self._in_sight(self._maze.things[key].upper()):
            self._effects.ring(door, colour, 3)

    def _flip_gates(self, after: State, theme: Theme) -> None:
        self._effects.ring(after.at, theme.gates[not after.movement.flipped], 2.5)
        for gate in self._in_sight(Kind.GATE.value):
            colour = sprites.gate_colour(self._maze.things[gate], theme)
            if is_shut(self._maze.things[gate], after.movement.flipped):
                self._effects.burst(gate, colour, 6, 5)
            else:
                self._effects.ring(gate, colour, 1.6)

    def _in_sight(self, glyphs: str) -> list[Point]:
        return [point for point, glyph in self._board.glyphs_in_sight() if glyph in glyphs][:_MOST_RINGS]
