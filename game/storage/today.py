"""The date that the daily maze and the records go by."""

from datetime import UTC, date, datetime


def today() -> date:
    """Return the date in UTC, so that the whole world has the same daily maze."""
    return datetime.now(UTC).date()
