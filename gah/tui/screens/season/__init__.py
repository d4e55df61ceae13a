"""The map of the campaign, the list of puzzles, and their solutions."""
