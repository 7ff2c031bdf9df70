"""The sound effects that a scene can ask for."""

from enum import Enum, auto


class Cue(Enum):
    """The name of a sound effect."""

    STEP = auto()
    BUMP = auto()
    GEM = auto()
    KEY = auto()
    DOOR = auto()
    MUD = auto()
    PORTAL = auto()
    DASH = auto()
    SLIDE = auto()
    SWITCH = auto()
    CHARGE = auto()
    HUNTER_WAKES = auto()
    HEARTBEAT = auto()
    HUNTER_STUMPED = auto()
    MINOTAUR_BELLOWS = auto()
    MINOTAUR_SNORTS = auto()
    GUARD_WHISTLES = auto()
    WRAITH_WAILS = auto()
    PELLET = auto()
    POWER_WANES = auto()
    POWER_ENDS = auto()
    KNOCKOUT = auto()
    NEAR_MISS = auto()
    REWIND = auto()
    LIFE_LOST = auto()
    WORLD_CLEARED = auto()
    UNLOCK = auto()
    HINT = auto()
    COUNT = auto()
    GO = auto()
    CAUGHT = auto()
    WIN = auto()
    MEDAL = auto()
    MOVE = auto()
    SELECT = auto()
    BACK = auto()
