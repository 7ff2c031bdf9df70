"""The date that the daily maze and the records go by."""

from datetime import UTC, date, datetime


def today() -> date:
    """In UTC, so that the whole world has the same maze."""
    return datetime.now(UTC).date()
