"""What play leaves in the save file: records, scores, progress and games to continue."""
