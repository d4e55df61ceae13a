"""Learning from a finished game: its review, and its replay."""
