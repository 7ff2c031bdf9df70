"""How far the player has come in the campaign. It follows from the records, so no level need be built."""

from collections import Counter

from game.core.campaign.campaign_map import CampaignMap, Stop
from game.core.campaign.milestones import Milestone, reached
from game.core.generate.carve import walls_of
from game.core.generate.recipe import Recipe
from game.core.level import Level
from game.core.model.maze import Maze, Walls
from game.core.modes.mode import PlaylistEntry
from game.formats.level_file import LevelFile
from game.storage.levels.campaign import campaign
from game.storage.save.store import Source, Store

_LAST_PLAYED, _TOLD = "last campaign level", "milestones told"


def campaign_map(store: Store, slow: bool = False) -> CampaignMap:
    stops, places = [], Counter[int]()
    for number, (level_id, file) in enumerate(campaign().items(), 1):
        places[file.world] += 1
        won = store.has_won(source_of(file))
        rated = store.rated(source_of(file), slow) if won else None
        stops.append(Stop(level_id, number, file.world, places[file.world], won, rated.medal if rated else None))
    return CampaignMap(stops)


def source_of(file: LevelFile) -> Source:
    """What the store finds a level's wins by. No recipe need be built for it."""
    return file.source if isinstance(file.source, Recipe) else file.level()


def campaign_series(store: Store, level_id: str, slow: bool = False) -> list[PlaylistEntry]:
    """A level, and the one that it leads to. Empty if it is no campaign level."""
    if level_id not in campaign():
        return []
    chart = campaign_map(store, slow)
    stops = filter(None, (here := chart.stops[level_id], chart.onward(here)))
    return [PlaylistEntry(stop.level_id, campaign()[stop.level_id].level, True) for stop in stops]


def note_played(store: Store, level_id: str) -> None:
    if level_id in campaign():
        store.remember(_LAST_PLAYED, level_id)


def where_left_off(store: Store, chart: CampaignMap) -> Stop:
    """The level last played, or the one after it if that is new. Saves of the first release know only the wins."""
    stops = list(chart.stops.values())
    furthest = next((stop for stop in reversed(stops) if stop.won), stops[0])
    last = chart.stops.get(store.recall(_LAST_PLAYED, ""), furthest)
    after = chart.onward(last)
    return after if last.won and after and not after.won else last


def take_news(store: Store, chart: CampaignMap) -> list[Milestone]:
    """The milestones that the player has yet to be told of. Each is given once."""
    told: list[str] = store.recall(_TOLD, [])
    if news := [milestone for milestone in reached(chart) if milestone.key not in told]:
        store.remember(_TOLD, told + [milestone.key for milestone in news])
    return news


def campaign_id(level: Level) -> str:
    """Empty if it is no campaign level."""
    return next((level_id for level_id, file in campaign().items() if file.source in (level.recipe, level.maze)), "")


def bare_walls(source: Maze | Recipe) -> Walls:
    """Quick, since it places none of a recipe's things."""
    return source.walls if isinstance(source, Maze) else walls_of(source)
