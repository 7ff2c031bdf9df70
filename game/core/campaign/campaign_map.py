"""The campaign's map: which levels and rewards are open, and where each level leads. It all follows from the wins.

The first five worlds are one main road. Each later world is a road of its own, which branches off it.
"""

from collections.abc import Iterable, Sequence
from enum import Enum
from typing import NamedTuple

from game.core.i18n import phrase
from game.core.run.medals import Medal

LOOK_AHEAD = 3  # open levels beyond the furthest one won on a road, so that a player who is stuck can pass two by
BONUS_PLACE = 6
MAIN_ROAD = 1


class Medals(NamedTuple):
    """A requirement of `number` levels with the medal `least` or a better one. Medals are never spent."""

    number: int
    least: Medal

    def missing(self, held: Iterable[Medal]) -> int:
        return max(0, self.number - sum(medal.value <= self.least.value for medal in held))


class Branch(NamedTuple):
    """What unlocks a side world, and its bonus level."""

    after: dict[int, int]  # by world, the place of a level; it must be won, or a later one on its road
    bonus: Medals  # the medals that unlock its bonus level


BRANCHES = {
    6: Branch({1: 3}, Medals(8, Medal.BRONZE)),
    7: Branch({2: 4}, Medals(8, Medal.SILVER)),  # that level teaches the dash
    8: Branch({3: 3}, Medals(25, Medal.BRONZE)),
    9: Branch({4: 3}, Medals(20, Medal.SILVER)),
    10: Branch({5: 4, 6: 3, 7: 3, 8: 3, 9: 3}, Medals(10, Medal.GOLD)),  # the finale mixes all their rules
}


class Stop(NamedTuple):
    """A level on the map, and how the player has done in it."""

    level_id: str
    number: int  # in the campaign, from 1
    world: int
    place: int  # in its world, from 1
    won: bool = False
    medal: Medal | None = None

    @property
    def road(self) -> int:
        return self.world if self.world in BRANCHES else MAIN_ROAD

    @property
    def is_bonus(self) -> bool:
        return self.world in BRANCHES and self.place == BONUS_PLACE


class CampaignMap:
    def __init__(self, stops: Sequence[Stop]) -> None:
        """Take the stops in the campaign's order. A world may have any number of them, or none."""
        self.stops = {stop.level_id: stop for stop in stops}
        self.medals = [stop.medal for stop in stops if stop.medal]
        self.worlds = {stop.world: [one for one in stops if one.world == stop.world] for stop in stops}
        self._roads = {stop.road: [one for one in stops if one.road == stop.road] for stop in stops}
        self._open = {stop.level_id for stop in stops if not (self.levels_needed(stop) or self.medals_needed(stop))}

    @property
    def finale(self) -> Stop:
        """The level that leads to the ending."""
        return max((stop for stop in self.stops.values() if not stop.is_bonus), key=lambda one: (one.road, one.number))

    def is_open(self, stop: Stop) -> bool:
        return stop.level_id in self._open

    def is_cleared(self, world: int) -> bool:
        return all(stop.won or stop.is_bonus for stop in self.worlds[world])

    def forks(self, world: int) -> list[Stop]:
        """Return the levels that unlock a world."""
        after = BRANCHES[world].after if world in BRANCHES else {}
        return [self.worlds[other][:place][-1] for other, place in after.items() if other in self.worlds]

    def levels_needed(self, stop: Stop) -> list[Stop]:
        """Return the levels that must still be won to unlock this one, medals aside."""
        if self._is_reached(stop):
            return []
        road = self._roads[stop.road]
        forks = [fork for fork in self.forks(stop.world) if not self._is_reached(fork)]
        if forks and not self._is_reached(road[0]):
            return forks
        behind = road.index(stop) - LOOK_AHEAD
        return [] if behind < 0 or self._is_reached(road[behind]) else [road[behind]]

    def medals_needed(self, stop: Stop) -> Medals | None:
        if stop.is_bonus and not stop.won and (price := BRANCHES[stop.world].bonus).missing(self.medals):
            return price
        return None

    def next_stop(self, stop: Stop) -> Stop | None:
        """Return the next level on this road. At the road's end, return the first not yet won, or else the next."""
        if stop == self.finale and stop.won:
            return None
        others = [one for one in self.stops.values() if one != stop and self.is_open(one)]
        later = [one for one in others if one.number > stop.number]
        along = [one for one in later if one.road == stop.road]
        elsewhere = [one for one in others if not one.won] or later or others
        return next(iter(along or (elsewhere if stop.won else [])), None)

    def _is_reached(self, stop: Stop) -> bool:
        """Return whether this level or a later one on its road is won. A later bonus level does not count."""
        road = self._roads[stop.road]
        return stop.won or any(one.won and not one.is_bonus for one in road[road.index(stop) :])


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


class MilestoneKind(Enum):
    """The kinds of milestone. The values are stored."""

    CLEARED = "cleared"
    WORLD = "world"
    BONUS = "bonus"
    LOOK = "look"


class Milestone(NamedTuple):
    feat: MilestoneKind
    subject: Stop | Look  # for a world, its first level

    @property
    def key(self) -> str:
        return f"{self.feat.value} {self.subject.name if isinstance(self.subject, Look) else self.subject.world}"


def reached(campaign: CampaignMap) -> list[Milestone]:
    """Return every milestone that the player has reached."""
    looks = [look for look in LOOKS if look.price.number and not look.price.missing(campaign.medals)]
    firsts = [stops[0] for world, stops in campaign.worlds.items() if world]
    return [
        *(Milestone(MilestoneKind.CLEARED, first) for first in firsts if campaign.is_cleared(first.world)),
        *(
            Milestone(MilestoneKind.WORLD, first)
            for first in firsts
            if first.world in BRANCHES and campaign.is_open(first)
        ),
        *(
            Milestone(MilestoneKind.BONUS, stop)
            for stop in campaign.stops.values()
            if stop.is_bonus and campaign.is_open(stop)
        ),
        *(Milestone(MilestoneKind.LOOK, look) for look in looks),
    ]


def next_reward(campaign: CampaignMap) -> tuple[Milestone, Medals] | None:
    """Return the reward that needs the fewest and easiest medals, with its price."""
    bonuses = [stop for stop in campaign.stops.values() if not campaign.levels_needed(stop)]
    offers = [
        (Milestone(MilestoneKind.BONUS, stop), price) for stop in bonuses if (price := campaign.medals_needed(stop))
    ]
    offers += [
        (Milestone(MilestoneKind.LOOK, look), look.price) for look in LOOKS if look.price.missing(campaign.medals)
    ]

    def effort(price: Medals) -> int:
        """Weigh the missing medals, taking each kind to be twice as hard as the one below."""
        return price.missing(campaign.medals) << list(Medal).index(price.least)

    return min(offers, key=lambda offer: effort(offer[1]), default=None)
