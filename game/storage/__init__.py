"""The bundled levels and the player's data."""
