"""Turns the rules' events into sound, sparks and the runner's pose."""

from collections.abc import Callable

from game.core.model.state import Event, State
from game.core.model.tiles import Kind, Point, ahead, is_shut
from game.core.run.run import Run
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
    Event.CAUGHT: Cue.CAUGHT,
    Event.WON: Cue.WIN,
}
_MOST_RINGS = 16


class Reactions:
    def __init__(self, run: Run, board: Board, pose: Pose, effects: Effects, play: Callable[..., None]) -> None:
        self._run, self._maze, self._board = run, run.maze, board
        self._pose, self._effects, self._play = pose, effects, play

    def bump(self, direction: str) -> None:
        self._pose.hit(direction)
        self._play(Cue.BUMP)

    def react_to_command(self, index: int, theme: Theme) -> None:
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
                effects.burst(after.at, theme.hunter if after.caught_by_foe else theme.sentry, 30, 16)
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
