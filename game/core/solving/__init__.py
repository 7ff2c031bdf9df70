"""From a maze to its best route."""
