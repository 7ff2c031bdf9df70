"""The parts of auto-solve: panes that show an algorithm at any step, and the transport that picks the step."""
