"""The moments of the campaign that a player is told of, and the reward that is nearest."""

from enum import Enum
from typing import NamedTuple

from game.core.campaign.campaign_map import BRANCHES, CampaignMap, Stop
from game.core.campaign.rewards import LOOKS, Look, Medals
from game.core.run.medals import Medal


class Feat(Enum):
    """The values are stored."""

    CLEARED = "cleared"
    WORLD = "world"
    BONUS = "bonus"
    LOOK = "look"


class Milestone(NamedTuple):
    feat: Feat
    subject: Stop | Look  # for a world, its first level

    @property
    def key(self) -> str:
        return f"{self.feat.value} {self.subject.name if isinstance(self.subject, Look) else self.subject.world}"


def reached(chart: CampaignMap) -> list[Milestone]:
    firsts = [stops[0] for world, stops in chart.worlds.items() if world]
    return [
        *(Milestone(Feat.CLEARED, first) for first in firsts if chart.is_cleared(first.world)),
        *(Milestone(Feat.WORLD, first) for first in firsts if first.world in BRANCHES and chart.is_open(first)),
        *(Milestone(Feat.BONUS, stop) for stop in chart.stops.values() if stop.is_bonus and chart.is_open(stop)),
        *(Milestone(Feat.LOOK, look) for look in LOOKS if look.price.number and not look.price.missing(chart.medals)),
    ]


def next_reward(chart: CampaignMap) -> tuple[Milestone, Medals] | None:
    """What the fewest and easiest medals would open, with its price."""
    bonuses = [stop for stop in chart.stops.values() if not chart.levels_needed(stop)]
    offers = [(Milestone(Feat.BONUS, stop), price) for stop in bonuses if (price := chart.medals_needed(stop))]
    offers += [(Milestone(Feat.LOOK, look), look.price) for look in LOOKS if look.price.missing(chart.medals)]

    def effort(price: Medals) -> int:
        """Each medal is taken to be twice as hard as the one below."""
        return price.missing(chart.medals) << list(Medal).index(price.least)

    return min(offers, key=lambda offer: effort(offer[1]), default=None)
