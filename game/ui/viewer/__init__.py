"""The panes of auto-solve, each of which shows an algorithm at any step."""
