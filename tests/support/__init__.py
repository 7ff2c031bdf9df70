"""Drivers, maps and simulated players that the tests share."""
