"""The texts and thumbnails that the campaign's screens show for prices, locks and rewards."""

from functools import lru_cache

from pygame import Surface

from game.core.campaign.campaign_map import RUNNER, CampaignMap, Look, Medals, Milestone, MilestoneKind, Stop
from game.core.generate.recipe import Recipe
from game.core.i18n import tr, tr_count
from game.core.model.maze import Maze
from game.core.run.medals import Medal
from game.storage.levels.campaign import campaign, world_name
from game.storage.records.progress import bare_walls
from game.ui.board.walls import miniature
from game.ui.look.theme import Theme


def price_text(price: Medals, progress: CampaignMap) -> str:
    """Return a text that says how many medals of a price are still missing."""
    count = price.missing(progress.medals)
    return {
        Medal.BRONZE: tr_count("{count} more medal", "{count} more medals", count),
        Medal.SILVER: tr_count("{count} more Silver or better", "{count} more Silvers or better", count),
        Medal.GOLD: tr_count("{count} more Gold or better", "{count} more Golds or better", count),
        Medal.PERFECT: tr_count("{count} more Perfect", "{count} more Perfects", count),
    }[price.least]


def lock_text(stop: Stop, progress: CampaignMap) -> str:
    """Return a text that says what would unlock a level."""
    numbers = [str(level.number) for level in progress.levels_needed(stop)]
    if not numbers and (price := progress.medals_needed(stop)):
        return tr("Opens with {medals}", medals=price_text(price, progress))
    if len(numbers) > 1:
        return tr("Opens when you win levels {numbers}", numbers=", ".join(numbers))
    return tr("Opens when you win level {number}", number=numbers[0])


def kind_and_name(milestone: Milestone) -> tuple[str, str]:
    feat, subject = milestone
    if isinstance(subject, Look):
        return tr("New runner") if subject.setting == RUNNER else tr("New trail"), tr(subject.title)
    if feat is MilestoneKind.BONUS:
        return tr("Bonus level"), tr(campaign()[subject.level_id].name)
    return tr("World cleared") if feat is MilestoneKind.CLEARED else tr("New world"), world_name(subject.world)


@lru_cache(24)
def thumbnail(source: Maze | Recipe, size: tuple[int, int], theme: Theme) -> Surface:
    return miniature(bare_walls(source), size, theme)
