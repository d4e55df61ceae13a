"""The celebrities plugin."""
