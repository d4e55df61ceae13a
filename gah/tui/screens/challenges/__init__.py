"""The way into a challenge and out of it, and the daily game."""
