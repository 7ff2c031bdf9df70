"""The music as written in `assets/songs.toml`."""

import tomllib
from dataclasses import dataclass
from importlib.resources import files
from typing import Any, NamedTuple

from game.ui.sound import voices
from game.ui.sound.synth import Voice

# The bass note, then four above it, placed so that each moves little from one chord to the next.
CHORDS = {
    "C": "C3 G3 C4 E4 G4",
    "Cmaj7": "C3 G3 B3 E4 G4",
    "Dm": "D3 A3 D4 F4 A4",
    "Dm7": "D3 A3 C4 F4 A4",
    "E": "E2 G#3 B3 E4 G#4",
    "Em": "E2 G3 B3 E4 G4",
    "Em7": "E2 G3 B3 D4 G4",
    "F": "F2 A3 C4 F4 A4",
    "Fmaj7": "F2 A3 C4 E4 A4",
    "G": "G2 G3 B3 D4 G4",
    "Gsus": "G2 G3 C4 D4 G4",
    "G/F": "F2 G3 B3 D4 G4",
    "Am": "A2 A3 C4 E4 A4",
    "Am7": "A2 G3 C4 E4 A4",
}


class Drum(NamedTuple):
    """One drum's voice, loudness and place between left and right."""

    voice: Voice
    name: str
    level: float
    pan: float = 0.0


KICK = Drum(voices.THUMP, "A1", 0.1)
SNARE = Drum(voices.BRUSH, "A6", 0.05, -0.1)
HAT = Drum(voices.SHAKER, "A8", 0.022, 0.3)
WOOD = Drum(voices.BLOCK, "A5", 0.032, -0.35)
TOM = Drum(voices.TOM, "E3", 0.06, 0.25)
DRUMS = {"kick": KICK, "snare": SNARE, "hat": HAT, "wood": WOOD, "tom": TOM}
VOICES = {name.lower(): voice for name, voice in vars(voices).items() if isinstance(voice, Voice)}


@dataclass(frozen=True)
class Song:
    """One piece of music: its tempo, its chords, and the part of each instrument."""

    tempo: int  # beats a minute
    chords: str
    melody: str
    leads: tuple[Voice, Voice]  # take turns with the melody
    bass: tuple[Voice, str]
    arpeggio: tuple[Voice, str]
    drums: dict[Drum, str]
    swing: float = 0.0  # how late every second quaver falls, as a share of one


def _song(table: dict[str, Any]) -> Song:
    first, second = (VOICES[name] for name in table.pop("leads"))
    bass, arpeggio = ((VOICES[name], pattern) for name, pattern in (table.pop("bass"), table.pop("arpeggio")))
    drums = {DRUMS[name]: pattern for name, pattern in table.pop("drums").items()}
    return Song(leads=(first, second), bass=bass, arpeggio=arpeggio, drums=drums, **table)


SONGS = [*map(_song, tomllib.loads((files("game.assets") / "songs.toml").read_text("utf-8"))["song"])]  # by world
