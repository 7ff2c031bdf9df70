"""The campaign's map, and the screens of its rewards."""
