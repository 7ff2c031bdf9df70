"""How far the player has come in the campaign. It follows from the records, so no level need be built."""

from collections import Counter

from game.core.campaign.campaign_map import CampaignMap, Milestone, Stop, reached
from game.core.generate.carve import walls_of
from game.core.generate.recipe import Recipe
from game.core.level import Level
from game.core.model.maze import Maze, Walls
from game.core.modes.mode import PlaylistEntry
from game.formats.level_file import LevelFile
from game.storage.levels.campaign import campaign
from game.storage.save.store import Source, Store

_LAST_PLAYED, _MILESTONES_TOLD = "last campaign level", "milestones told"


def campaign_map(store: Store, slow: bool = False) -> CampaignMap:
    stops, places = [], Counter[int]()
    for number, (level_id, file) in enumerate(campaign().items(), 1):
        places[file.world] += 1
        won = store.has_won(record_source(file))
        rated = store.rated(record_source(file), slow) if won else None
        stops.append(Stop(level_id, number, file.world, places[file.world], won, rated.medal if rated else None))
    return CampaignMap(stops)


def record_source(file: LevelFile) -> Source:
    """Return what the store finds a level's wins by, without building a recipe."""
    return file.source if isinstance(file.source, Recipe) else file.level()


def campaign_playlist(store: Store, level_id: str, slow: bool = False) -> list[PlaylistEntry]:
    """Return a playlist of a level and the one that it leads to, or [] if it is not in the campaign."""
    if level_id not in campaign():
        return []
    level_map = campaign_map(store, slow)
    stops = filter(None, (here := level_map.stops[level_id], level_map.next_stop(here)))
    return [PlaylistEntry(stop.level_id, campaign()[stop.level_id].level, True) for stop in stops]


def note_played(store: Store, level_id: str) -> None:
    if level_id in campaign():
        store.remember(_LAST_PLAYED, level_id)


def current_campaign_stop(store: Store, level_map: CampaignMap) -> Stop:
    """Return the level last played, or the next if that is not yet won. The first release saved only the wins."""
    stops = list(level_map.stops.values())
    furthest = next((stop for stop in reversed(stops) if stop.won), stops[0])
    last = level_map.stops.get(store.recall(_LAST_PLAYED, ""), furthest)
    after = level_map.next_stop(last)
    return after if last.won and after and not after.won else last


def take_new_milestones(store: Store, level_map: CampaignMap) -> list[Milestone]:
    """Return the milestones that the player has not been told of, and mark them as told."""
    told: list[str] = store.recall(_MILESTONES_TOLD, [])
    if news := [milestone for milestone in reached(level_map) if milestone.key not in told]:
        store.remember(_MILESTONES_TOLD, told + [milestone.key for milestone in news])
    return news


def campaign_id(level: Level) -> str:
    """Return the level's id in the campaign, or "" if it is not in it."""
    return next((level_id for level_id, file in campaign().items() if file.source in (level.recipe, level.maze)), "")


def bare_walls(source: Maze | Recipe) -> Walls:
    """Return the walls alone, which is quick since it places none of a recipe's things."""
    return source.walls if isinstance(source, Maze) else walls_of(source)
