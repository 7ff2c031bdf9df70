"""The campaign: the level files in `levels/`, in the order that `levels/campaign.toml` gives them."""

import tomllib
from dataclasses import replace
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import NamedTuple

from game.core.campaign.campaign_map import World
from game.core.i18n import tr
from game.formats.level_file import LevelFile
from game.storage.levels.level_folder import read_folder

_PLAN = "campaign"


class Campaign(NamedTuple):
    """The campaign's worlds and level files, and the cause for each file that cannot be read."""

    worlds: list[World]
    levels: dict[str, LevelFile]  # by id: the main road in order, and then the side roads
    faults: dict[str, str]  # by id, an error message for each level that was left out


def read_campaign(folder: Traversable) -> Campaign:
    """Read a campaign. A level that the plan leaves out joins the side road of its own `world`, or else the last."""
    plan = tomllib.loads((folder / f"{_PLAN}.toml").read_text("utf-8"))["worlds"]
    found, faults = read_folder(folder)
    del faults[_PLAN]
    listed = [level_id for world in plan for level_id in world["road"] + world.setdefault("side", [])]
    faults |= {one: tr("{name}: there is no such level", name=one) for one in listed if one not in found | faults}
    for level_id in (level_id for level_id in found if level_id not in listed):
        next((world for world in plan if world["look"] == found[level_id].world), plan[-1])["side"].append(level_id)
    worlds = [
        World(**world | {road: tuple(one for one in world[road] if one in found) for road in ("road", "side")})
        for world in plan
    ]
    looks = {one: world.look for world in worlds for one in world.road}
    looks |= {one: world.look for world in worlds for one in world.side}
    return Campaign(worlds, {one: replace(found[one], world=look) for one, look in looks.items()}, faults)


def campaign() -> dict[str, LevelFile]:
    """Return the levels by id: the main road in order, and then the side roads."""
    return _bundled().levels


def campaign_worlds() -> list[World]:
    return _bundled().worlds


def campaign_faults() -> dict[str, str]:
    return _bundled().faults


def main_road() -> list[str]:
    """Return the ids of the main road's levels, in order. A level's number on screen is its place in this list."""
    return [level_id for world in campaign_worlds() for level_id in world.road]


@cache
def _bundled() -> Campaign:
    return read_campaign(files("game.levels"))
