"""The picture of each thing. All differ in shape as well as colour."""

from game.ui.look.pen import PHASES, faded
from game.ui.look.sprites.barriers import door, gate, gate_colour, key_colour, switch
from game.ui.look.sprites.characters import RUNNERS, ghost, rail, runner, sentry
from game.ui.look.sprites.foes import FOE_LOOKS, Mood, foe, foe_colour, foe_silhouette, footprint, impact, post
from game.ui.look.sprites.marks import arrow, cross, medal, medal_colour, padlock, pause_sign, spark, target, wall
from game.ui.look.sprites.tiles import BOLT, portal_colour, shut_exit, thing

__all__ = [
    "BOLT",
    "FOE_LOOKS",
    "PHASES",
    "RUNNERS",
    "Mood",
    "arrow",
    "cross",
    "door",
    "faded",
    "foe",
    "foe_colour",
    "foe_silhouette",
    "footprint",
    "gate",
    "gate_colour",
    "ghost",
    "impact",
    "key_colour",
    "medal",
    "medal_colour",
    "padlock",
    "pause_sign",
    "portal_colour",
    "post",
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
