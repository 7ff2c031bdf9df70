"""From a song to the notes of any one bar. Parts come and go, so that minutes pass before it repeats."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from game.ui.sound.songs import CHORDS, HAT, KICK, WOOD, Song
from game.ui.sound.synth import Device, Note, Samples, key_of, render
from game.ui.sound.voices import PAD, PLUCK, TIGHT_BASS
from game.ui.sound.work import Work

SECTION_BARS = 8
# Who plays in each section, over the bass and the pad. An odd count gives verse and chorus a turn at each.
SECTIONS = (
    {"first lead", "drums"},
    {"first lead", "drums", "arpeggio"},
    {"drums", "arpeggio"},
    {"second lead"},
    {"second lead", "drums", "arpeggio"},
    {"arpeggio"},
    {"drums"},
)
BASS_STEPS = {"R": 0, "F": 7, "O": 12}

URGENT_TEMPO = 1.2
URGENT_SECTION = {"first lead", "drums", "arpeggio"}
URGENT_BASS = TIGHT_BASS, "R.R.R.R.R.R.R.O."
URGENT_ARPEGGIO = PLUCK, "1343134313431343"
URGENT_DRUMS = {KICK: "X...X...X...X...", HAT: "xxXxxxXxxxXxxxXx", WOOD: "..X...X...X...X."}

LEAD_LEVEL, BASS_LEVEL, ARPEGGIO_LEVEL, PAD_LEVEL = 0.09, 0.08, 0.03, 0.016
PAD_DETUNING = 0.05  # semitones each way, which makes the left and right drift against each other


@dataclass(frozen=True)
class Arrangement:
    song: Song
    urgent: bool = False

    @property
    def bar_seconds(self) -> float:
        return 4 * 60 / self.song.tempo / (URGENT_TEMPO if self.urgent else 1)

    def bar_frames(self, device: Device) -> int:
        return round(self.bar_seconds * device.rate)

    def render(self, bar: int, device: Device) -> Work[Samples]:
        """Two bars' worth of samples: this bar, and its last notes ringing on under the next."""
        dotted_quaver = self.bar_seconds * 3 / 16
        return render(self.notes(bar), 2 * self.bar_frames(device), dotted_quaver, device)

    def notes(self, bar: int) -> list[Note]:
        parts = URGENT_SECTION if self.urgent else SECTIONS[bar // SECTION_BARS % len(SECTIONS)]
        chords = self.song.chords.split()
        root, *chord = map(key_of, CHORDS[chords[bar % len(chords)]].split())
        notes = [*self._pad(chord), *self._bass(root)]
        if "arpeggio" in parts:
            notes += self._arpeggio(chord)
        if "drums" in parts:
            notes += self._drums()
        if parts & {"first lead", "second lead"}:
            notes += self._melody(bar, second="second lead" in parts)
        return notes

    def _pad(self, chord: list[int]) -> Iterator[Note]:
        for key in chord[:3]:
            for side in -1, 1:
                yield Note(PAD, key + side * PAD_DETUNING, 0, 0.9 * self.bar_seconds, PAD_LEVEL, 0.8 * side)

    def _bass(self, root: int) -> Iterator[Note]:
        voice, pattern = URGENT_BASS if self.urgent else self.song.bass
        for sign, start, held in self._timed(pattern):
            yield Note(voice, root + BASS_STEPS[sign], start, 0.8 * held, BASS_LEVEL)

    def _arpeggio(self, chord: list[int]) -> Iterator[Note]:
        voice, pattern = URGENT_ARPEGGIO if self.urgent else self.song.arpeggio
        for sign, start, held in self._timed(pattern):
            place = int(sign) - 1
            yield Note(voice, chord[place], start, held, ARPEGGIO_LEVEL, 0.3 * (place - 1.5))

    def _drums(self) -> Iterator[Note]:
        for drum, pattern in (self.song.drums | (URGENT_DRUMS if self.urgent else {})).items():
            for sign, start, _ in self._timed(pattern):
                level = drum.level * (1 if sign == "X" else 0.55)
                yield Note(drum.voice, key_of(drum.name), start, 2 * drum.voice.decay, level, drum.pan)

    def _melody(self, bar: int, second: bool) -> Iterator[Note]:
        bars = self.song.melody.split("|")
        for name, start, held in self._timed(bars[bar % len(bars)].split()):
            # A player leans on the first and third beats.
            accent = 1 if round(8 * start / self.bar_seconds) % 4 == 0 else 0.85
            yield Note(self.song.leads[second], key_of(name), start, 0.85 * held, accent * LEAD_LEVEL)

    def _timed(self, places: Sequence[str]) -> Iterator[tuple[str, float, float]]:
        """Each note among the places of a bar, with its start and length in seconds."""
        for first, sign in enumerate(places):
            if sign not in ("-", "."):
                stop = next((i for i in range(first + 1, len(places)) if places[i] != "-"), len(places))
                start = self._seconds(first / len(places))
                yield sign, start, self._seconds(stop / len(places)) - start

    def _seconds(self, share_of_bar: float) -> float:
        beats = 4 * share_of_bar
        lateness = 0 if self.urgent else self.song.swing * abs(beats - round(beats))
        return (beats + lateness) * self.bar_seconds / 4
