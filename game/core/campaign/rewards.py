"""The cosmetic rewards that medals unlock: the runner's shapes and trails."""

from collections.abc import Iterable
from typing import NamedTuple

from game.core.i18n import phrase
from game.core.run.medals import Medal


class Medals(NamedTuple):
    """A requirement of `number` levels with the medal `least` or a better one. Medals are never spent."""

    number: int
    least: Medal

    def missing(self, held: Iterable[Medal]) -> int:
        return max(0, self.number - sum(medal.value <= self.least.value for medal in held))


class Look(NamedTuple):
    """A runner's shape or a trail that the player can unlock."""

    setting: str  # the field of the settings that holds the choice
    name: str  # of its picture
    title: str
    price: Medals = Medals(0, Medal.BRONZE)


RUNNER, TRAIL = "runner", "trail_style"
RUNNER_LOOKS = [
    Look(RUNNER, "orb", phrase("Orb")),
    Look(RUNNER, "hare", phrase("Hare"), Medals(5, Medal.BRONZE)),
    Look(RUNNER, "drop", phrase("Drop"), Medals(12, Medal.SILVER)),
    Look(RUNNER, "robot", phrase("Robot"), Medals(35, Medal.BRONZE)),
    Look(RUNNER, "star", phrase("Star"), Medals(5, Medal.GOLD)),
    Look(RUNNER, "king", phrase("King"), Medals(5, Medal.PERFECT)),
]
TRAIL_LOOKS = [
    Look(TRAIL, "line", phrase("Line")),
    Look(TRAIL, "pearls", phrase("Pearls"), Medals(4, Medal.SILVER)),
    Look(TRAIL, "comet", phrase("Comet"), Medals(16, Medal.BRONZE)),
    Look(TRAIL, "stars", phrase("Stardust"), Medals(30, Medal.SILVER)),
    Look(TRAIL, "rainbow", phrase("Rainbow"), Medals(20, Medal.GOLD)),
]
LOOKS = RUNNER_LOOKS + TRAIL_LOOKS
