"""The official_solo plugin."""
