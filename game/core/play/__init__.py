"""From presses to a run, and from a run to its rewards and its debrief."""
