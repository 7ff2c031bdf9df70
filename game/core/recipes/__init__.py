"""From a recipe to a level: its ends, and where its things go."""
