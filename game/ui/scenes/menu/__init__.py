"""The main menu, and the screens on which a maze is chosen."""
