"""Draws the things on the floor in their current state: items not yet taken, doors and gates."""

import math

import pygame

from game.core.model.maze import Maze
from game.core.model.state import State
from game.core.model.tiles import KIND_OF, Kind, Point, is_shut, key_bit, manhattan
from game.ui.board.board import Board
from game.ui.look import sprites
from game.ui.look.canvas import Canvas
from game.ui.look.theme import mix

DOOR_SECONDS = 0.45
GATE_SECONDS = 0.14  # a runner can be in a gate two ticks after the switch
_SWITCH_REACH = 4  # tiles; from this near, a switch shows what it will do
_MOST_WIRES = 16


class ThingsView:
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

    def draw(self, motion: float, only: str = "".join(KIND_OF)) -> None:
        gem_bits, gems, ajar = self._maze.gem_bits, self._state.gems, self._ajar
        pellet_bits, pellets = self._maze.pellet_bits, self._state.foes.pellets
        exits_open = gems == self._maze.all_gems
        for point, glyph in self._board.glyphs_in_sight():
            is_taken = glyph in ajar or gems & gem_bits.get(point, 0) or pellets & pellet_bits.get(point, 0)
            if glyph in only and not is_taken:
                self._board.draw_thing(point, glyph, motion, exits_open, ajar.get(glyph.lower(), 0), self._flipped)

    def draw_wiring(self, canvas: Canvas, motion: float) -> None:
        """Draw a wire from a nearby switch to each gate, framed if it will open and crossed if it will shut."""
        if not self._has_switches:
            return
        board, state, theme = self._board, self._state, canvas.theme
        switch = min(self._in_sight(Kind.SWITCH), key=lambda tile: manhattan(tile, state.at), default=None)
        if not switch or state.ending or not 0 < manhattan(switch, state.at) <= _SWITCH_REACH:
            return
        size = round(board.figure_size * (1.15 + 0.06 * math.sin(6 * motion)))
        for gate in sorted(self._in_sight(Kind.GATE), key=lambda tile: manhattan(tile, switch))[:_MOST_WIRES]:
            glyph = self._maze.things[gate]
            colour, opens = sprites.gate_colour(glyph, theme), is_shut(glyph, state.movement.flipped)
            wire = mix(colour, theme.background, 0.45 if opens else 0.7)
            pygame.draw.aaline(canvas.surface, wire, board.camera.pixel(switch), board.camera.pixel(gate))
            board.put(sprites.target(size, theme.good) if opens else sprites.cross(size // 2, theme), gate)

    def _in_sight(self, kind: Kind) -> list[Point]:
        return [point for point, glyph in self._board.glyphs_in_sight() if glyph in kind.value]

    def _keys_held(self) -> list[str]:
        return [key for key in Kind.KEY.value if self._state.movement.keys & key_bit(key)]
