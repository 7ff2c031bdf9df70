"""What auto-solve shows: the algorithms at any step, and the reason for it."""
