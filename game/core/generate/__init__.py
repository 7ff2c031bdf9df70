"""From a recipe to a maze: its walls, its ends, and where its things go."""
