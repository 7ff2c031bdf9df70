"""The campaign's map: which levels and rewards are open, and where each level leads. It all follows from the wins.

One main road runs through every world. A world may also have a side road, whose levels all open together.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from game.core.i18n import phrase
from game.core.run.medals import Medal

LOOK_AHEAD = 3  # open levels beyond the furthest one won, so that a player who is stuck can pass two by


class Medals(NamedTuple):
    """A requirement of `number` levels with the medal `least` or a better one. Medals are never spent."""

    number: int
    least: Medal

    def missing(self, held: Iterable[Medal]) -> int:
        return max(0, self.number - sum(medal.value <= self.least.value for medal in held))


class World(NamedTuple):
    """One world of `levels/campaign.toml`, which explains the fields."""

    name: str
    look: int
    skyline: str
    road: tuple[str, ...]
    side: tuple[str, ...] = ()
    side_opens: str = ""
    foe: str = ""


class Stop(NamedTuple):
    """A level on the map, and how the player has done in it."""

    level_id: str
    world: World
    number: int  # on the main road, from 1; 0 on a side road
    won: bool
    medal: Medal | None


class CampaignMap:
    """One player's progress. `wins` has the medal, or None, of each level won; `kept_open` levels are never locked."""

    def __init__(
        self, worlds: Sequence[World], wins: Mapping[str, Medal | None], kept_open: Collection[str] = ()
    ) -> None:
        self.worlds, self._kept_open = worlds, kept_open
        main = [(level_id, world) for world in worlds for level_id in world.road]
        self.road = [Stop(one, world, n, one in wins, wins.get(one)) for n, (one, world) in enumerate(main, 1)]
        sides = [Stop(one, world, 0, one in wins, wins.get(one)) for world in worlds for one in world.side]
        self.stops = {stop.level_id: stop for stop in self.road + sides}
        self.medals = [stop.medal for stop in self.stops.values() if stop.medal]
        self._furthest = max((stop.number for stop in self.road if stop.won), default=0)

    def is_open(self, stop: Stop) -> bool:
        return self.level_needed(stop) is None

    def level_needed(self, stop: Stop) -> Stop | None:
        """Return the level whose win would open this one, or None if it is open. A later win does as well."""
        if stop.won or stop.level_id in self._kept_open:
            return None
        fork = self.stops.get(stop.world.side_opens)
        needed = stop.number - LOOK_AHEAD if stop.number else fork.number if fork else 0
        return self.road[needed - 1] if needed > self._furthest else None

    def is_cleared(self, level_ids: Iterable[str]) -> bool:
        return all(self.stops[level_id].won for level_id in level_ids)

    def next_stop(self, stop: Stop) -> Stop | None:
        """Return the open level after this one. A side road ends at the first level not yet won on the main road."""
        if stop.number:
            later = self.road[stop.number : stop.number + 1]
        else:
            side = [self.stops[level_id] for level_id in stop.world.side]
            later = side[side.index(stop) + 1 :] + [one for one in self.road if not one.won]
        return next((one for one in later if self.is_open(one)), None)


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


class Milestone(NamedTuple):
    """Something that the player is told of once: a world cleared, or a look earned."""

    key: str  # stored, so that it is not told again
    subject: World | Look


def reached(campaign: CampaignMap) -> list[Milestone]:
    """Return every milestone that the player has reached."""
    worlds = [world for world in campaign.worlds if world.road and campaign.is_cleared(world.road)]
    looks = [look for look in LOOKS if look.price.number and not look.price.missing(campaign.medals)]
    return [
        *(Milestone(f"cleared {world.name}", world) for world in worlds),
        *(Milestone(f"look {look.name}", look) for look in looks),
    ]


def next_reward(campaign: CampaignMap) -> Look | None:
    """Return the look not yet earned that needs the fewest and easiest medals."""

    def effort(look: Look) -> int:
        """Return how hard the missing medals are to earn, taking each kind as twice as hard as the one below."""
        return look.price.missing(campaign.medals) << list(Medal).index(look.price.least)

    return min(filter(effort, LOOKS), key=effort, default=None)
