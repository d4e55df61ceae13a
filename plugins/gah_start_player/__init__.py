"""The start_player plugin."""
