"""Scores: the sheet, and all that follows a game."""
