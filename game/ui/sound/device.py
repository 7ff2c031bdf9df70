"""Opening the sound device without holding up the window."""

from contextlib import suppress

import pygame

from game.ui.sdl import library
from game.ui.sound.synth import Device

RATE = 48_000
BUFFER = 512  # frames: about 11 ms from a key to its sound
_SDL_INIT_AUDIO, _AUDIO_S16 = 0x10, 0x8010


def device_answers() -> bool:
    """Open the device and close it again. With none this can take seconds, so it belongs on a thread.

    pygame keeps the interpreter's lock while it opens the mixer, which stops every thread. ctypes lets go of it.
    """
    if pygame.mixer.get_init():
        return True
    sdl, mixer = library(), library("SDL2_mixer")
    if sdl.SDL_InitSubSystem(_SDL_INIT_AUDIO):
        return False
    if answers := not mixer.Mix_OpenAudio(RATE, _AUDIO_S16, 2, BUFFER):
        mixer.Mix_CloseAudio()
    sdl.SDL_QuitSubSystem(_SDL_INIT_AUDIO)
    return answers


def open_device() -> Device | None:
    """Take the device's own rate, unless it is a studio's: a bar at that rate would take a frame to copy.

    For the same reason SDL is left to spread stereo over any further speakers.
    """
    if not pygame.mixer.get_init():
        with suppress(pygame.error):
            pygame.mixer.init(RATE, -16, 2, BUFFER, allowedchanges=pygame.AUDIO_ALLOW_FREQUENCY_CHANGE)
            if (offered := pygame.mixer.get_init()) and offered[0] > RATE:
                pygame.mixer.quit()
                pygame.mixer.init(RATE, -16, 2, BUFFER, allowedchanges=0)
    granted = pygame.mixer.get_init()
    return Device(granted[0], granted[2]) if granted else None
