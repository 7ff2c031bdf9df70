"""The picture of each thing. All differ in shape as well as colour."""

from game.ui.look.pen import PHASES, faded
from game.ui.look.sprites.barriers import door, gate, gate_colour, key_colour, switch
from game.ui.look.sprites.characters import RUNNERS, Mood, foe, ghost, paw, rail, runner, sentry
from game.ui.look.sprites.marks import arrow, cross, medal, medal_colour, padlock, pause_sign, spark, target, wall
from game.ui.look.sprites.tiles import portal_colour, shut_exit, thing

__all__ = [
    "PHASES",
    "RUNNERS",
    "Mood",
    "arrow",
    "cross",
    "door",
    "faded",
    "foe",
    "gate",
    "gate_colour",
    "ghost",
    "key_colour",
    "medal",
    "medal_colour",
    "padlock",
    "pause_sign",
    "paw",
    "portal_colour",
    "rail",
    "runner",
    "sentry",
    "shut_exit",
    "spark",
    "switch",
    "target",
    "thing",
    "wall",
]
