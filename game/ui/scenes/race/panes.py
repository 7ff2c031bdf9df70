"""Draws the maze with both runners, in one view or in a split screen."""

import math
from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.core.level import Level
from game.core.model.state import State
from game.core.model.tiles import Kind, Point, key_bit
from game.core.versus.race import PLAYERS
from game.ui.actors.run_view import RunView
from game.ui.actors.runner import place_at
from game.ui.actors.warnings import draw_pointer
from game.ui.board.camera import READABLE
from game.ui.look import sprites
from game.ui.look.canvas import Canvas, disc
from game.ui.scenes.play.player_controller import PlayerController
from game.ui.scenes.race.players import colour_of, figure

_SIDESTEP = 0.34  # tiles by which each steps aside when they meet
_DIVIDER = 4


def shares_a_view(level: Level, box: FRect) -> bool:
    """Return whether one view will do: the maze fits, and has no fog, foes or gates, which each player has apart."""
    maze = level.maze
    fits = min(box.width / (maze.width + 1), box.height / (maze.height + 1)) >= READABLE + 1
    return fits and not (level.fog or maze.foes or maze.sentries or Kind.SWITCH.value in maze.things.values())


def draw_together(canvas: Canvas, box: FRect, controllers: Sequence[PlayerController]) -> None:
    views = [controller.run_view for controller in controllers]
    nearness = max(0, 1 - math.dist(*(place_at(view.run, view.clock) for view in views)) / 1.5)
    for view, side in zip(views, (-1, 1), strict=True):
        view.aside = side * _SIDESTEP * nearness

    def second() -> None:
        controllers[1].draw(canvas, box, None, partial(_mark_unshared_things, canvas, views))

    controllers[0].draw(canvas, box, None, second)


def draw_apart(canvas: Canvas, box: FRect, controllers: Sequence[PlayerController]) -> None:
    for player, pane in zip(PLAYERS, halves(box), strict=True):
        view, other = controllers[player].run_view, controllers[1 - player].run_view
        view.aside = None
        controllers[player].draw(canvas, pane, None, partial(_draw_rival, canvas, view, other, 1 - player))
    divider = FRect(box.centerx - _DIVIDER / 2, box.top, _DIVIDER, box.height)
    canvas.clear(canvas.pixels(divider))
    canvas.panel(divider.inflate(-2, -16), canvas.theme.line, radius=0)


def halves(box: FRect) -> tuple[FRect, FRect]:
    half = box.move_to(width=(box.width - _DIVIDER) / 2)
    return half, half.move_to(right=box.right)


def _draw_rival(canvas: Canvas, view: RunView, other: RunView, player: int) -> None:
    board, theme, place = view.board, canvas.theme, place_at(other.run, other.clock)
    board.put(sprites.faded(figure(player, board.figure_size, theme), 0.55), place)
    face = figure(player, 20 * canvas.scale, theme)
    draw_pointer(canvas, board.camera, place_at(view.run, view.clock), place, face, colour_of(player, theme))


def _mark_unshared_things(canvas: Canvas, views: Sequence[RunView]) -> None:
    """Put a player's face on each gem, key, shut door and open exit that concerns that player alone."""
    board, maze = views[0].board, views[0].maze

    def concerns(state: State, tile: Point, glyph: str) -> bool:
        if glyph in Kind.KEY.value + Kind.DOOR.value:
            return not state.movement.keys & key_bit(glyph.lower())
        if glyph == Kind.EXIT.value:
            return state.gems == maze.all_gems
        return glyph == Kind.GEM.value and not state.gems & maze.gem_bits[tile]

    for (x, y), glyph in board.glyphs_in_sight():
        if len(players := [player for player in PLAYERS if concerns(views[player].state, (x, y), glyph)]) == 1:
            if glyph == Kind.EXIT.value:
                board.put(disc(board.figure_size // 2, canvas.theme.background), (x, y))  # over the other's bars
                board.draw_thing((x, y), glyph, 0)
            reach = 0.5 * board.figure_size / board.camera.tile
            board.put(figure(players[0], 0.55 * board.figure_size, canvas.theme), (x + reach, y - reach))
