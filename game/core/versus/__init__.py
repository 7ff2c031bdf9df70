"""Races between two players, and the computer as a rival."""
