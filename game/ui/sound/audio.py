"""Opens the sound device without holding up the window, and plays effects and music. With no device it is silent."""

from contextlib import suppress

import pygame

from game.ui.jobs import Job
from game.ui.sdl import library
from game.ui.sound.arrangement import Arrangement
from game.ui.sound.cues import Cue
from game.ui.sound.sampler import Sampler
from game.ui.sound.song_player import CHANNELS, SongPlayer
from game.ui.sound.songs import SONGS
from game.ui.sound.synth import Device

RATE = 48_000
BUFFER = 512  # frames: about 11 ms from a key to its sound
_SDL_INIT_AUDIO, _AUDIO_S16 = 0x10, 0x8010
MUSIC_CHANNELS = 2 * CHANNELS  # so that one song can fade while the next begins
EFFECT_CHANNELS = 16
FADE_OUT_STEPS = 12
_PROBE_TIMEOUT = 30  # seconds


class Audio:
    """Plays the game's effects and music at the volumes that the player has set."""

    def __init__(self) -> None:
        self._wanted: Arrangement | None = None
        self._urgency = 0.0
        self._music_volume = self._effects_volume = 1.0
        self._sampler: Sampler | None = None
        self._channels: list[pygame.mixer.Channel] = []
        self._probe = Job(device_answers, self._open)

    def play(self, cue: Cue, pitch: int = 0) -> None:
        """Play an effect. `pitch` is steps up a scale, from 0 to 7."""
        if self._sampler and self._effects_volume:
            self._sampler.play(cue, pitch, self._effects_volume)

    def music(self, world: int | None, urgent: float = 0) -> None:
        """Choose a world's song: 0 is the menu's, and None is silence. `urgent`, from 0 to 1, mixes in the chase."""
        self._wanted = None if world is None else Arrangement(SONGS[world])
        self._urgency = max(0, min(1, urgent))

    def set_volumes(self, music: float, effects: float) -> None:
        """Set both volumes, each from 0 to 1."""
        self._music_volume, self._effects_volume = (max(0.0, min(1.0, volume)) for volume in (music, effects))

    def update(self) -> None:
        """Keep the music fed and fading. Call it once a frame."""
        self._probe.poll(0)
        if self._sampler:
            self._crossfade()
            self._current.feed()

    def close(self) -> None:
        """Fade out whatever is sounding, which takes a tenth of a second or so, and give the device back."""
        self._probe.cancel()
        self._probe.poll(_PROBE_TIMEOUT)  # SDL must not be shut down while a thread is inside it
        if self._sampler and pygame.mixer.get_init():
            busy = [(channel, channel.get_volume()) for channel in self._channels if channel.get_busy()]
            for step in reversed(range(FADE_OUT_STEPS if busy else 0)):
                for channel, volume in busy:
                    channel.set_volume(volume * max(0, step - 1) / FADE_OUT_STEPS)
                pygame.time.wait(1000 * BUFFER // RATE + 1)
            pygame.mixer.quit()
        self._sampler = None

    def _open(self, answered: bool) -> None:
        if answered and (device := open_device()):
            pygame.mixer.set_num_channels(MUSIC_CHANNELS + EFFECT_CHANNELS)
            channels = self._channels = [pygame.mixer.Channel(i) for i in range(pygame.mixer.get_num_channels())]
            self._current = SongPlayer(channels[:CHANNELS], device)
            self._fading = SongPlayer(channels[CHANNELS:MUSIC_CHANNELS], device)
            self._sampler = Sampler(channels[MUSIC_CHANNELS:], device)

    def _crossfade(self) -> None:
        wanted = self._wanted if self._music_volume else None
        is_changing = self._current.arrangement != wanted and not self._fading.arrangement
        if is_changing:
            self._current, self._fading = self._fading, self._current
        self._fading.glide_to(0)
        volume = min(self._music_volume, 1 - self._fading.volume)  # two songs together are no louder than one
        if is_changing and wanted:
            self._current.start(wanted, volume)
        self._current.glide_to(volume if self._current.arrangement == wanted else 0, self._urgency)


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
    """Open the mixer at the device's own rate, up to `RATE`: a bar at a higher one would take a frame to copy.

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
