"""The ballrooms plugin."""
