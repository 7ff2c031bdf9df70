"""A run of one maze: its commands, its clock, rewinding, splits and medals."""
