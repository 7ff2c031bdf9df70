"""The sound effects. Their tunes keep to the white keys, as the music does, so they never clash with it."""

from dataclasses import replace

from game.ui.sound.cues import Cue
from game.ui.sound.synth import ECHOES, LAST_FADE, Device, Note, Samples, Voice, midi_key, render
from game.ui.sound.voices import BELL, BLOCK, BRUSH, CHIME, MARIMBA, PIANO, SHAKER, THUMP, TOM

SCALE = (0, 2, 4, 7, 9, 12, 14, 16)  # pentatonic: semitones above C for each step of pitch
ECHO_GAP = 0.11

TAP = Voice(attack=0.005, decay=0.018, release=0.03, slide=1.3, settling=0.01)
BEEP = Voice(attack=0.006, decay=0.25, release=0.07, ratio=2, brightness=0.5, mellowing=0.1)
BUBBLE = Voice(attack=0.012, decay=0.06, slide=0.45, settling=0.05, brightness=0.7)
RUMBLE = Voice(attack=0.06, decay=0.25, release=0.15, slide=0.6, settling=0.2, breath=0.7)
SWIRL = Voice(attack=0.05, decay=0.2, release=0.15, slide=0.25, settling=0.09, vibrato=0.06, echo=0.35)
WHOOSH = Voice(attack=0.04, decay=0.1, release=0.12, slide=0.25, settling=0.08, breath=0.9)
FALL = Voice(attack=0.008, decay=0.3, release=0.2, slide=3.5, settling=0.15, brightness=2.0, vibrato=0.05)
SKATE = Voice(attack=0.03, decay=0.16, release=0.15, slide=1.25, settling=0.2, breath=0.25)
ZAP = Voice(attack=0.01, decay=0.14, slide=0.3, settling=0.06, ratio=2, brightness=1.4)
GROWL = Voice(attack=0.07, decay=0.5, release=0.2, slide=0.7, settling=0.2, ratio=0.5, brightness=4, mellowing=0.8)
HEART = Voice(attack=0.008, decay=0.07, slide=1.7, settling=0.03, brightness=1.3, mellowing=0.05)
QUERY = Voice(attack=0.03, decay=0.25, slide=0.7, settling=0.12, brightness=2.2, mellowing=0.4, vibrato=0.02)
BELLOW = Voice(attack=0.04, decay=0.4, release=0.15, slide=1.5, settling=0.2, brightness=5, mellowing=0.5, vibrato=0.03)
SNORT = Voice(attack=0.015, decay=0.07, release=0.06, slide=1.6, settling=0.05, breath=1.0)
WHISTLE = Voice(attack=0.012, decay=0.6, release=0.04, slide=0.85, settling=0.02, vibrato=0.015, breath=0.03)
WAIL = Voice(attack=0.25, decay=0.7, release=0.3, slide=0.7, settling=0.3, vibrato=0.035, echo=0.4)
BACKWARDS = Voice(attack=0.07, decay=1.0, release=0.015, slide=0.8, settling=0.06, ratio=2, brightness=0.8)


def _tune(voice: Voice, names: str, level: float, held: float = 0.1, gap: float = 0, start: float = 0) -> list[Note]:
    """Return notes that start `gap` seconds apart, or a chord if the gap is 0."""
    return [Note(voice, midi_key(name), start + i * gap, held, level) for i, name in enumerate(names.split())]


CUE_NOTES = {
    Cue.STEP: _tune(TAP, "G3", 0.035, held=0.03),
    Cue.BUMP: _tune(THUMP, "A2", 0.17) + _tune(BLOCK, "A3", 0.08, held=0.04),
    Cue.GEM: _tune(CHIME, "C5 C6", 0.15, gap=0.055),
    Cue.KEY: _tune(replace(BELL, decay=0.18, release=0.2), "E5 A5 E6", 0.11, held=0.15, gap=0.06),
    Cue.DOOR: _tune(BLOCK, "D4 A4", 0.14, gap=0.06)
    + _tune(RUMBLE, "G3", 0.16, held=0.2, start=0.05)
    + _tune(THUMP, "G2", 0.16, start=0.28),
    Cue.MUD: _tune(BUBBLE, "E4 A3 C4", 0.12, held=0.06, gap=0.06),
    Cue.PORTAL: _tune(SWIRL, "G5 D6", 0.12, held=0.2, gap=0.05),
    Cue.DASH: _tune(WHOOSH, "A6", 0.22, held=0.12) + _tune(TOM, "D3", 0.13),
    Cue.SLIDE: _tune(SKATE, "E7", 0.09, held=0.2) + _tune(CHIME, "E6", 0.035),
    Cue.SWITCH: _tune(BLOCK, "E5 A4", 0.15, gap=0.05) + _tune(TOM, "A2 E3", 0.12, gap=0.09, start=0.08),
    Cue.CHARGE: _tune(ZAP, "C5 G5 C6", 0.11, held=0.08, gap=0.05),
    Cue.HUNTER_WAKES: _tune(GROWL, "A2 E3", 0.11, held=0.45, gap=0.04) + _tune(THUMP, "A1", 0.14),
    Cue.HEARTBEAT: _tune(HEART, "C2", 0.24) + _tune(HEART, "A1", 0.18, start=0.15),
    Cue.HUNTER_STUMPED: _tune(QUERY, "E3 A3", 0.13, held=0.15, gap=0.19),
    Cue.MINOTAUR_BELLOWS: _tune(BELLOW, "D2 A2", 0.1, held=0.35) + _tune(TOM, "A2 A2 A2", 0.09, gap=0.09),
    Cue.MINOTAUR_SNORTS: _tune(THUMP, "D2", 0.18) + _tune(SNORT, "A4 F4", 0.17, held=0.08, gap=0.16, start=0.08),
    Cue.GUARD_WHISTLES: _tune(WHISTLE, "A6", 0.08, held=0.06) + _tune(WHISTLE, "A6", 0.08, held=0.22, start=0.13),
    Cue.WRAITH_WAILS: _tune(WAIL, "B4 F5", 0.07, held=0.6, gap=0.12),
    Cue.PELLET: _tune(ZAP, "C4 E4 G4 C5 E5 G5 C6", 0.09, held=0.05, gap=0.04) + _tune(THUMP, "C2", 0.18),
    Cue.POWER_WANES: _tune(BEEP, "A5 E5", 0.11, held=0.04, gap=0.07),
    Cue.POWER_ENDS: _tune(ZAP, "G4 E4 C4 G3", 0.1, held=0.05, gap=0.055),
    Cue.KNOCKOUT: _tune(THUMP, "C2", 0.2)
    + _tune(BRUSH, "C6", 0.1, held=0.06)
    + _tune(SWIRL, "C6", 0.07, held=0.25, start=0.05)
    + _tune(BELL, "C5 G5 C6 E6", 0.075, held=0.25, gap=0.055, start=0.07),
    Cue.NEAR_MISS: _tune(WHOOSH, "E6", 0.15, held=0.08) + _tune(CHIME, "A5 E6", 0.08, gap=0.05, start=0.07),
    Cue.REWIND: _tune(BACKWARDS, "A5 E5 C5", 0.09, held=0.07, gap=0.06),
    Cue.LIFE_LOST: _tune(PIANO, "E4 D4 C4", 0.11, gap=0.15) + _tune(PIANO, "A2 A3", 0.09, held=0.5, start=0.45),
    Cue.WORLD_CLEARED: _tune(MARIMBA, "C4 E4 G4 C5 E5 G5", 0.1, gap=0.07)
    + _tune(PIANO, "F4 A4 F5", 0.06, held=0.15, start=0.5)
    + _tune(PIANO, "G4 B4 G5", 0.06, held=0.15, start=0.75)
    + _tune(PIANO, "C3 G4 E5", 0.055, held=1.0, gap=0.012, start=1.0)
    + _tune(BELL, "C6 E6 G6", 0.05, held=0.6, gap=0.12, start=1.0),
    Cue.UNLOCK: _tune(BLOCK, "A4 E5", 0.12, gap=0.07) + _tune(BELL, "G5 C6 E6", 0.07, held=0.3, gap=0.08, start=0.16),
    Cue.HINT: _tune(CHIME, "G5 A5 D6 E6", 0.07, gap=0.075),
    Cue.COUNT: _tune(BEEP, "C5", 0.16),
    Cue.GO: _tune(BEEP, "C5 G5 C6", 0.085, held=0.35),
    Cue.CAUGHT: _tune(FALL, "A2 C3", 0.12, held=0.45) + _tune(BRUSH, "C6", 0.12, held=0.15),
    Cue.WIN: _tune(MARIMBA, "G4 C5 E5 G5", 0.13, gap=0.08)
    + _tune(PIANO, "C4 G4 E5 C6", 0.06, held=0.6, gap=0.012, start=0.34),
    Cue.MEDAL: _tune(TOM, "C3", 0.15)
    + _tune(BELL, "C5 G5 C6", 0.085, held=0.5, gap=0.09)
    + _tune(SHAKER, "C8 C8 C8", 0.03, gap=0.09),
    Cue.MOVE: _tune(BLOCK, "G5", 0.06, held=0.04),
    Cue.SELECT: _tune(MARIMBA, "C5 G5", 0.1, held=0.02, gap=0.06),
    Cue.BACK: _tune(MARIMBA, "G4 C4", 0.1, held=0.02, gap=0.06),
}


def render_effect(cue: Cue, pitch: int, device: Device) -> Samples:
    notes = [note._replace(key=note.key + SCALE[pitch]) for note in CUE_NOTES[cue]]
    seconds = max(note.start + note.length + bool(note.voice.echo) * ECHOES * ECHO_GAP for note in notes)
    return render(notes, round((seconds + LAST_FADE) * device.rate), ECHO_GAP, device)
