"""The save file: the store that the game uses, its schema, its writer and its backups."""
