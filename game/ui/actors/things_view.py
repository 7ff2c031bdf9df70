"""Draws the things on the floor in their current state: items not yet taken, doors and gates."""

import pygame

from game.core.model.foes import FOE_KINDS
from game.core.model.maze import Maze
from game.core.model.state import State
from game.core.model.tiles import KIND_OF, Kind, Point, is_shut, key_bit, manhattan
from game.ui.actors.runner import between
from game.ui.board.board import Board
from game.ui.look import sprites
from game.ui.look.canvas import Canvas, disc
from game.ui.look.theme import mix

DOOR_SECONDS = 0.45
GATE_SECONDS = 0.14  # a runner can be in a gate two ticks after the switch
_SWITCH_REACH = 4  # tiles; from this near, a switch shows what it will do
_MOST_WIRES = 16
_THINGS = "".join(glyph for glyph in KIND_OF if glyph not in FOE_KINDS)  # where a foe started is bare floor


class ThingsView:
    """Draws and animates the things of one maze."""

    def __init__(self, maze: Maze, board: Board, state: State) -> None:
        self._maze, self._board, self._state = maze, board, state
        self._ajar = dict.fromkeys(self._keys_held(), 1.0)
        self._flipped = float(state.movement.flipped)
        self._has_switches = Kind.SWITCH.value in maze.things.values()

    def update(self, seconds: float, state: State) -> None:
        self._state = state
        self._ajar = {key: min(1, self._ajar.get(key, 0) + seconds / DOOR_SECONDS) for key in self._keys_held()}
        swing = seconds / GATE_SECONDS
        self._flipped = pygame.math.clamp(state.movement.flipped, self._flipped - swing, self._flipped + swing)

    def draw(self, motion: float, only: str = _THINGS) -> None:
        gem_bits, gems, ajar = self._maze.gem_bits, self._state.gems, self._ajar
        pellet_bits, pellets = self._maze.pellet_bits, self._state.foes.pellets
        exits_open = gems == self._maze.all_gems
        for point, glyph in self._board.glyphs_in_sight():
            is_taken = glyph in ajar or gems & gem_bits.get(point, 0) or pellets & pellet_bits.get(point, 0)
            if glyph in only and not is_taken:
                self._board.draw_thing(point, glyph, motion, exits_open, ajar.get(glyph.lower(), 0), self._flipped)

    def draw_wiring(self, canvas: Canvas, motion: float) -> None:
        """Draw a wire from a nearby switch to each gate that it will open, with a spark that runs along it."""
        if not self._has_switches:
            return
        board, state, theme = self._board, self._state, canvas.theme
        switch = min(self._in_sight(Kind.SWITCH), key=lambda tile: manhattan(tile, state.at), default=None)
        if not switch or state.ending or not 0 < manhattan(switch, state.at) <= _SWITCH_REACH:
            return
        shut = [gate for gate in self._in_sight(Kind.GATE) if is_shut(self._maze.things[gate], state.movement.flipped)]
        for gate in sorted(shut, key=lambda tile: manhattan(tile, switch))[:_MOST_WIRES]:
            colour = sprites.gate_colour(self._maze.things[gate], theme)
            wire = mix(colour, theme.background, 0.45)
            pygame.draw.aaline(canvas.surface, wire, board.camera.pixel(switch), board.camera.pixel(gate))
            if motion:
                board.put(disc(max(2, board.figure_size // 10), colour), between(switch, gate, 1.2 * motion % 1))

    def _in_sight(self, kind: Kind) -> list[Point]:
        return [point for point, glyph in self._board.glyphs_in_sight() if glyph in kind.value]

    def _keys_held(self) -> list[str]:
        return [key for key in Kind.KEY.value if self._state.movement.keys & key_bit(key)]
