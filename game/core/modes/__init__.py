"""The modes of play: a level, the daily maze, Hunt and Rush."""
