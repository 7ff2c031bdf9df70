"""Tiles, mazes and `step`: the only place that knows a rule."""
