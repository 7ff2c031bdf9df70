"""Making a puzzle book."""
