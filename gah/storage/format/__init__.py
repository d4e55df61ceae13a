"""The text of a save, written and read."""
