"""The texts and thumbnails that the campaign's screens show for prices and levels."""

from functools import lru_cache

from pygame import Surface

from game.core.campaign.campaign_map import CampaignMap, Medals
from game.core.generate.recipe import Recipe
from game.core.i18n import tr_count
from game.core.model.foes import FoeKind
from game.core.model.maze import Maze
from game.core.run.medals import Medal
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


def foes_of(source: Maze | Recipe) -> list[FoeKind]:
    """Return the kind of each of a level's foes, without building a recipe."""
    return [foe if isinstance(foe, FoeKind) else foe.kind for foe in source.foes]


@lru_cache(24)
def thumbnail(source: Maze | Recipe, size: tuple[int, int], theme: Theme) -> Surface:
    return miniature(bare_walls(source), size, theme)
