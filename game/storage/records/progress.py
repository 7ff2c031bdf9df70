"""How far the player has come in the campaign. It follows from the records, so no level need be built."""

from collections.abc import Collection

from game.core.campaign.campaign_map import CampaignMap, Milestone, Stop, reached
from game.core.generate.carve import walls_of
from game.core.generate.recipe import Recipe
from game.core.level import Level
from game.core.model.maze import Maze, Walls
from game.core.modes.mode import PlaylistEntry
from game.formats.level_file import LevelFile
from game.storage.levels.campaign import campaign, campaign_worlds
from game.storage.save.schema import FROM_AN_EARLIER_RELEASE
from game.storage.save.store import Source, Store

_LAST_PLAYED, _MILESTONES_TOLD, _KEPT_OPEN = "last campaign level", "milestones told", "levels kept open"
# The roads of version 2, by the numbers in the ids, each with the levels that opened it.
_OLD_ROADS = {
    range(1, 31): (),
    range(31, 37): (3,),
    range(37, 43): (10,),
    range(43, 49): (15,),
    range(49, 55): (21,),
    range(55, 61): (28, 33, 39, 45, 51),
}


def campaign_map(store: Store, slow: bool = False) -> CampaignMap:
    sources = {level_id: record_source(file) for level_id, file in campaign().items()}
    rated = {level_id: store.rated(source, slow) for level_id, source in sources.items() if store.has_won(source)}
    if store.recall(FROM_AN_EARLIER_RELEASE, False):
        store.remember(_KEPT_OPEN, sorted({*store.recall(_KEPT_OPEN, []), *open_in_version_2(rated)}))
        store.remember(FROM_AN_EARLIER_RELEASE, False)
    wins = {level_id: best.medal if best else None for level_id, best in rated.items()}
    return CampaignMap(campaign_worlds(), wins, store.recall(_KEPT_OPEN, []))


def open_in_version_2(won: Collection[str]) -> list[str]:
    """Return the levels that these wins opened in version 2, as if they also had the medals for its bonus levels."""
    ids = {int(level_id[:2]): level_id for level_id in campaign() if level_id[:2].isdigit()}
    furthest = {road: max((n for n in road if ids.get(n) in won), default=road[0] - 1) for road in _OLD_ROADS}
    passed = {number for road, last in furthest.items() for number in range(road[0], last + 1)}
    roads = [road for road, forks in _OLD_ROADS.items() if road[0] in passed or passed.issuperset(forks)]
    return [ids[number] for road in roads for number in road if number <= furthest[road] + 3 and number in ids]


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


def is_newcomer(store: Store) -> bool:
    """Return whether the player has never opened a campaign level, nor won one in an earlier release."""
    return not store.recall(_LAST_PLAYED, "") and not any(stop.won for stop in campaign_map(store).stops.values())


def current_campaign_stop(store: Store, level_map: CampaignMap) -> Stop:
    """Return the level last played, or the next if that is not yet won. The first release saved only the wins."""
    furthest = next((stop for stop in reversed(level_map.road) if stop.won), level_map.road[0])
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
