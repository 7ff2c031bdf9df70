"""The instruments, shared by the music and the effects so that they sound like one game."""

from game.ui.sound.synth import Voice

PIANO = Voice(decay=0.9, release=0.25, brightness=1.5, mellowing=0.35, echo=0.3)
LEAD = Voice(attack=0.015, decay=1.2, release=0.14, brightness=1.4, mellowing=0.9, vibrato=0.004, echo=0.33)
REED = Voice(attack=0.02, decay=0.7, release=0.12, ratio=2, brightness=0.9, mellowing=0.8, vibrato=0.005, echo=0.28)
FLUTE = Voice(attack=0.05, decay=1.0, release=0.15, brightness=0.5, mellowing=1.0, vibrato=0.005, echo=0.25)
MARIMBA = Voice(attack=0.003, decay=0.24, release=0.3, ratio=3, brightness=1.1, mellowing=0.035, echo=0.2)
BELL = Voice(attack=0.003, decay=0.7, release=0.6, ratio=3.5, brightness=0.6, mellowing=0.25, echo=0.4)
CHIME = Voice(attack=0.003, decay=0.13, release=0.2, ratio=2, brightness=0.8, mellowing=0.07, echo=0.25)
GUITAR = Voice(attack=0.003, decay=0.45, release=0.15, brightness=2.4, mellowing=0.16, echo=0.22)
PLUCK = Voice(decay=0.14, release=0.12, brightness=1.6, mellowing=0.07, echo=0.3)

PAD = Voice(attack=0.45, decay=5.0, release=0.7, brightness=1.0, mellowing=4.0)
# Overtones carry a bass line through a laptop's speakers, which cannot play its lowest note.
ROUND_BASS = Voice(attack=0.01, decay=1.1, release=0.09, brightness=1.2, mellowing=0.6)
TIGHT_BASS = Voice(attack=0.006, decay=0.35, release=0.05, brightness=2.0, mellowing=0.14)

THUMP = Voice(attack=0.003, decay=0.08, slide=2.6, settling=0.022)
TOM = Voice(attack=0.003, decay=0.1, slide=1.4, settling=0.04, ratio=1.6, brightness=0.6, mellowing=0.04)
BLOCK = Voice(attack=0.002, decay=0.025, release=0.04, ratio=1.5, brightness=0.6, mellowing=0.012)
BRUSH = Voice(attack=0.004, decay=0.06, breath=1.4)
SHAKER = Voice(attack=0.006, decay=0.025, release=0.04, breath=0.6)
