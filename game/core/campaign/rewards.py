"""Moved to `campaign_map.py`."""

from game.core.campaign.campaign_map import LOOKS, RUNNER, RUNNER_LOOKS, TRAIL_LOOKS, Look, Medals

__all__ = ["LOOKS", "RUNNER", "RUNNER_LOOKS", "TRAIL_LOOKS", "Look", "Medals"]
