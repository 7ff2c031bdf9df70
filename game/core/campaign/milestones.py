"""Moved to `campaign_map.py`."""

from game.core.campaign.campaign_map import Feat, Milestone, next_reward, reached

__all__ = ["Feat", "Milestone", "next_reward", "reached"]
