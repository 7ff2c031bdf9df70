"""What moves during a run: the runner, the foes and the things."""
