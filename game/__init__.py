"""Maze Dash."""
