"""From keyboard, pad and mouse events to actions."""
