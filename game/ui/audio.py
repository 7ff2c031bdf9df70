"""The game's sound. With no device, everything here does nothing."""

from enum import Enum, auto

import numpy as np
import pygame


class Cue(Enum):
    STEP = auto()
    BUMP = auto()
    GEM = auto()
    KEY = auto()
    DOOR = auto()
    MUD = auto()
    PORTAL = auto()
    DASH = auto()
    HINT = auto()
    COUNT = auto()
    GO = auto()
    CAUGHT = auto()
    WIN = auto()
    MEDAL = auto()
    MOVE = auto()
    SELECT = auto()
    BACK = auto()


class Audio:
    def __init__(self) -> None:
        self._effects = 1.0
        try:
            pygame.mixer.init(allowedchanges=0)
        except pygame.error:
            self._open = False
        else:
            self._open = True

    def play(self, cue: Cue, pitch: int = 0) -> None:
        if self._open:
            time = np.linspace(0, 0.05, 2205)
            wave = np.sin(2 * np.pi * 220 * 2 ** ((cue.value + pitch) / 12) * time) * np.hanning(time.size)
            pygame.mixer.Sound(buffer=np.repeat(wave * 2000 * self._effects, 2).astype(np.int16).tobytes()).play()

    def music(self, world: int | None, urgent: bool = False) -> None:
        """World 0 is the menu, and None is silence."""

    def set_volumes(self, music: float, effects: float) -> None:
        self._effects = effects

    def update(self) -> None:
        """Call once a frame."""

    def close(self) -> None:
        self._open = False
        pygame.mixer.quit()
