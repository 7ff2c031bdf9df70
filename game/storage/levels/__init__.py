"""Where levels come from: the campaign, packs, the player's folder and the editor's files."""
