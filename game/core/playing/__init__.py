"""From presses to a run, and from a run to its medal and debrief."""
