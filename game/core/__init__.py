"""Mazes, rules and search. Nothing here touches pygame, a file or the clock."""
