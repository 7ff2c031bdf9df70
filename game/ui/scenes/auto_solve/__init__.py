"""The searches and the generators, shown at any step."""
