"""Makes a maze from a recipe: carves its walls, chooses its ends, and places its things."""
