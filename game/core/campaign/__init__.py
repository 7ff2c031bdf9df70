"""The campaign's map, milestones and rewards."""
